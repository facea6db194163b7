#include "cli/variants.hpp"

#include "api/imports.hpp"
#include "search/search.hpp"
#include "variants/engine.hpp"

namespace pigeonhole::cli {
namespace {

Json parsedOrNull(std::string_view text) {
  Result<Json> json = parseJson(text);
  return json ? std::move(*json) : Json();
}

std::string argumentsOf(const Invocation& invocation) {
  Json arguments = invocation.flags;
  return arguments.set("candidatesShown", invocation.options.candidatesShown)
      .set("unique", invocation.options.unique)
      .dump();
}

/// The engine's error, or null.
Json faultInRules(const Entry& entry, Language language) {
  const Json arguments = Json::object({{"lang", languageTags[static_cast<size_t>(language)]}});
  return parsedOrNull(
      pigeonhole_variants::call("read", entry.imported->record.dump(), arguments.dump()))["error"];
}

std::string withLine(const Task& task, std::string_view sentence) {
  return say(task.options.language, "place.line",
             {{"line", std::to_string(task.entry.line)}, {"sentence", std::string(sentence)}});
}

void tell(const Task& task, std::string_view sentence) {
  task.printout.messages += messageOf(withLine(task, sentence), task.file);
}

/// The line that keeps the output in step with the input, as `Task::fail` prints it.
void printFailure(const Task& task, Json error) {
  const std::string code(error["code"].string());
  const std::string sentence = withLine(task, error["message"].string());
  std::string& out = task.printout.results;
  if (task.json) {
    task.printout.addJson(
        Json::object({{"error", error.set("message", sentence).set("line", task.entry.line)}}));
  } else if (code == "wrong-proof") {
    out.append(error["message"].string()).push_back('\n');
  } else if (code == "no-solution" || code == "many-solutions") {
    out += code == "no-solution" ? "no solution\n" : "many solutions\n";
  } else if (!task.loneError && code != "option" && code != "classic-only" && code != "no-such-step") {
    out.append(unreadable).push_back('\n');
  }
}

pigeonhole_variants::OnProgress progressOf(const Task& task) {
  if (!task.options.onHeadway) return {};
  return [&task](std::string_view text) {
    const Json json = parsedOrNull(text);
    if (!json.has("steps")) return true;
    return task.options.onHeadway(
        PathProgress{.steps = static_cast<int>(json["steps"].integer()),
                     .candidatesLeft = static_cast<int>(json["candidatesLeft"].integer())});
  };
}

/// Returns whether the puzzle proved to have several solutions.
bool runVariantEngine(const Task& task, const Invocation& invocation) {
  task.options.onLongWork();
  const pigeonhole_variants::Printed printed = pigeonhole_variants::run(
      invocation.command, api::variantRecordOf(task.entry), argumentsOf(invocation), progressOf(task));
  task.printout.results += printed.results;
  if (!printed.error.empty()) printFailure(task, parsedOrNull(printed.error));
  for (const std::string& sentence : printed.messages) tell(task, sentence);
  task.printout.raise(static_cast<Status>(printed.status));
  task.printout.prompt = true;
  return printed.severalSolutions;
}

void answerIfLawful(const Task& task, const Routine& routine) {
  const Json fault = faultInRules(task.entry, task.options.language);
  if (fault.isNull()) {
    routine.answer(task);
    return;
  }
  printFailure(task, fault);
  tell(task, fault["message"].string());
  task.printout.raise(Status::BadInput);
}

}  // namespace

void answerImported(const Task& task, const Routine& routine, const Invocation& invocation) {
  const Imported& imported = *task.entry.imported;
  for (const Error& warning : imported.warnings) task.warn(warning);
  bool hasSeveralSolutions = false;
  if (!imported.isVariant) {
    routine.answer(task);
    hasSeveralSolutions = imported.mayLackRule() && countSolutions(task.entry.puzzle, 2) == 2;
  } else if (routine.takesVariants) {
    answerIfLawful(task, routine);
  } else {
    hasSeveralSolutions = runVariantEngine(task, invocation);
  }
  if (hasSeveralSolutions && imported.mayLackRule()) task.warn({.code = "unread-rule"});
}

bool hasBadRules(const Entry& entry) {
  return entry.isVariant() && !faultInRules(entry, Language::English).isNull();
}

}  // namespace pigeonhole::cli
