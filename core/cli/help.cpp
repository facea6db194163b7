#include "cli/help.hpp"

#include "cli/arguments.hpp"
#include "cli/text.hpp"
#include "logic/fewest/fewest.hpp"

namespace pigeonhole::cli {
namespace {

std::string synopsisOf(const Flag& flag, const CommandRow& command) {
  std::string name = std::string("--") + flag.name;
  const std::string placeholder(flag.placeholder);
  if (flag.isSwitch(command.name == "generate")) return name;
  return flag.kind == Flag::Kind::OptionalNumber ? name + "[=" + placeholder + "]" : name + " " + placeholder;
}

std::string summaryOf(const CommandRow& command, Language language) {
  return say(language, std::string("help.command.").append(command.name));
}

std::vector<Fact> choices() {
  std::vector<std::string_view> formats;
  for (const Format& format : allFormats()) formats.push_back(format.id);
  return {{"formats", api::listOf(formats)},
          {"grades", api::listOf(gradeIds)},
          {"symmetries", api::listOf(symmetryIds)},
          {"limit", std::to_string(api::defaultCountLimit)},
          {"size", std::to_string(defaultFewestLimit)},
          {"budget", std::to_string(defaultBudget)}};
}

}  // namespace

std::string generalHelp(Language language) {
  std::string text = say(language, "help.title") + "\n\n";
  text += say(language, "help.usage", {{"synopsis", "pigeonhole COMMAND [FLAG...] [FILE...]"}}) + "\n\n";
  for (const CommandRow& command : commandTable()) {
    text += "  " + padded(command.name, 12) + summaryOf(command, language) + "\n";
  }
  for (const char* key : {"help.input", "help.status", "help.more"}) text += "\n" + say(language, key);
  return text + "\n";
}

std::string helpOn(const CommandRow& command, Language language) {
  std::string synopsis = std::string("pigeonhole ").append(command.name).append(" [FLAG...]");
  if (!command.operands.empty()) synopsis.append(" ").append(command.operands);
  std::string text = say(language, "help.usage", {{"synopsis", synopsis}}) + "\n\n";
  text += summaryOf(command, language) + "\n\n";
  for (const Flag& flag : flagTable()) {
    if (!command.takes(flag.name)) continue;
    const std::string key = std::string("help.flag.") + flag.name;
    const std::string keyHere = std::string(key).append(".").append(command.name);
    const std::string meaning = say(language, phrase(language, keyHere).empty() ? key : keyHere, choices());
    text += "  " + padded(synopsisOf(flag, command), 27) + meaning + "\n";
  }
  if (!command.examples.empty()) {
    text += "\n" + say(language, std::string("help.examples.").append(command.name)) + "\n";
    text += command.examples;
  }
  return text;
}

}  // namespace pigeonhole::cli
