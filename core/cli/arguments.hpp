// From the words of a command line to the JSON options that the API reads.
#pragma once

#include <optional>
#include <span>

#include "cli/command.hpp"

namespace pigeonhole::cli {

struct Flag {
  /// A `Wish` takes text after `generate`, and is a switch after any other command.
  enum class Kind : uint8_t { Switch, Number, OptionalNumber, Text, List, Wish };

  const char* name;
  Kind kind;
  /// How its value is shown in help.
  std::string_view placeholder;

  bool isSwitch(bool generates) const { return kind == Kind::Switch || (kind == Kind::Wish && !generates); }
};

std::span<const Flag> flagTable();

struct Arguments {
  /// A member for each flag, under its name.
  Json flags = Json::object();
  /// The command, then its operands.
  std::vector<std::string> words;
  /// The first fault. The other flags are still read, because `--lang` may follow it.
  std::optional<Error> fault;
};

Arguments readArguments(std::span<char*> words);

/// The operands are the words after the command.
Result<Invocation> invocationOf(const Arguments& arguments);

/// An error with the code `usage`, about one word of the command line.
Error usageError(std::string variant, std::string word);

}  // namespace pigeonhole::cli
