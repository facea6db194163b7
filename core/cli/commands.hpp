// The commands of docs/command-line.md.
#pragma once

#include <span>
#include <string_view>

#include "cli/command.hpp"

namespace pigeonhole::cli {

struct CommandRow {
  std::string_view name;
  /// How the operands are shown in help; empty if the command takes none.
  std::string_view operands;
  /// The flags that it takes besides `--lang`, `--help` and `--version`, with spaces between them.
  std::string_view flags;
  Command run;
  /// Lines for the end of its help, if it has any.
  std::string_view examples;

  bool takes(std::string_view flag) const;
};

std::span<const CommandRow> commandTable();

Status runSolve(const Invocation& invocation);
Status runCount(const Invocation& invocation);
Status runConvert(const Invocation& invocation);

Status runDraw(const Invocation& invocation);

Status runHint(const Invocation& invocation);
Status runExplain(const Invocation& invocation);
Status runSteps(const Invocation& invocation);
Status runWhy(const Invocation& invocation);
Status runCheck(const Invocation& invocation);
Status runVerify(const Invocation& invocation);
Status runTechniques(const Invocation& invocation);

Status runRate(const Invocation& invocation);
Status runGenerate(const Invocation& invocation);
Status runDaily(const Invocation& invocation);
Status runPractice(const Invocation& invocation);
Status runBook(const Invocation& invocation);

}  // namespace pigeonhole::cli
