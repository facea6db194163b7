// draw.
#include "api/drawing.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/each_puzzle.hpp"

namespace pigeonhole::cli {
namespace {

/// The flags as the options of the JavaScript API.
Json pictureOptionsOf(Json flags) {
  if (flags.has("no-candidates")) flags.set("candidates", false);
  if (flags.has("no-labels")) flags.set("labels", false);
  // A whole step, as `hint --json` prints it.
  if (Result<Json> step = parseJson(flags["step"].string()); step && step->isObject())
    flags.set("step", std::move(*step));
  return flags;
}

/// What is wrong whatever the puzzle, and so is said once and of no line.
std::optional<Error> faultInFlags(const Json& flags) {
  for (const std::string name : {"candidates", "labels"}) {
    if (flags.has(name) && flags.has("no-" + name)) return usageError("opposites", name);
  }
  return api::faultInLooks(flags);
}

void drawOne(const Task& task, const Json& arguments) {
  const Puzzle& puzzle = task.entry.puzzle;
  const Json source = task.entry.imported ? task.entry.imported->record["puzzle"] : Json();
  const auto explain = [&] { return api::wholePath(puzzle, task.options); };
  Result<Json> board = task.options.faultIfClassic
                           ? Result<Json>(*task.options.faultIfClassic)
                           : api::boardJson({puzzle, source, arguments, task.options, explain});
  if (!board) {
    const std::string code = board.error().code;
    const bool isMisuse = code == "option" || code == "no-such-step";
    const char* const placeholder = code == "no-solution"      ? "no solution"
                                    : code == "many-solutions" ? "many solutions"
                                                               : "";
    task.fail(std::move(board.error()), isMisuse ? Status::BadInput : Status::Trouble, placeholder);
  } else if (task.json) {
    task.printout.addJson(api::fileOf(*board));
  } else {
    task.printout.results.append(api::fileOf(*board)["svg"].string()).push_back('\n');
  }
}

}  // namespace

Status runDraw(const Invocation& invocation) {
  if (const std::optional<Error> fault = faultInFlags(invocation.flags))
    return refuse(*fault, invocation.options.language);
  Invocation drawing = invocation;
  drawing.flags = pictureOptionsOf(invocation.flags);
  return forEachPuzzle(drawing, {.reading = {.allowConflicts = true},
                                 .answer = [&](const Task& task) { drawOne(task, drawing.flags); }});
}

}  // namespace pigeonhole::cli
