// solve, count and convert. A puzzle takes about a microsecond here, so the usual path allocates nothing.
#include <array>

#include "api/solving.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/each_puzzle.hpp"
#include "formats/variants/writers.hpp"
#include "search/batch.hpp"

namespace pigeonhole::cli {
namespace {

// Conflicts are looked for only once the search has found no solution.
constexpr ReadOptions conflictsLater{.allowConflicts = true};

bool failedOnConflict(const Task& task) {
  std::optional<Error> conflict = conflictAmong(task.entry.puzzle.givens);
  if (conflict) task.fail(std::move(*conflict), Status::BadInput, "no solution");
  return conflict.has_value();
}

void appendLine(std::string& out, const Grid& solution) {
  std::array<char, Cell::count + 1> line;
  for (int i = 0; i < Cell::count; ++i) line[i] = static_cast<char>('0' + solution[i]);
  line.back() = '\n';
  out.append(line.data(), line.size());
}

/// Only the first puzzle gets the cause, which can cost more than the solution.
void warnUnlessUnique(const Task& task, Solutions count) {
  const Puzzle& puzzle = task.entry.puzzle;
  if (count == Solutions::None) {
    task.warn(task.first ? api::whyNoSolution(puzzle) : Error{.code = "no-solution", .variant = "brief"});
    task.printout.raise(Status::Trouble);
  } else if (count == Solutions::Many) {
    task.warn(task.first ? api::whyManySolutions(puzzle)
                         : Error{.code = "many-solutions", .variant = "brief"});
  }
}

void solveOne(const Task& task) {
  const Solved solved = solveLowestFirst(task.entry.puzzle);
  if (task.entry.nineRows) task.beginParagraph();
  if (solved.count == Solutions::None && failedOnConflict(task)) return;
  warnUnlessUnique(task, solved.count);
  std::string& out = task.printout.results;
  if (task.json) {
    task.printout.addJson(api::jsonOf(solved));
  } else if (solved.count == Solutions::None) {
    out += "no solution\n";
  } else if (task.entry.nineRows) {
    out += spacedRowsOf(solved.grids[0]);
  } else {
    appendLine(out, solved.grids[0]);
  }
}

uint64_t limitIn(const api::Options& options) { return options.limit.value_or(api::defaultCountLimit); }

void countOne(const Task& task) {
  const uint64_t limit = limitIn(task.options);
  const uint64_t count = task.tally;
  if (count == 0) {
    if (std::optional<Error> conflict = conflictAmong(task.entry.puzzle.givens))
      task.warn(std::move(*conflict));
  } else if (count == limit && !task.options.limit) {
    task.warn({.code = "count-limit", .facts = {{"limit", std::to_string(limit)}}});
  }
  if (task.json) {
    task.printout.addJson(Json::object({{"count", count}, {"limitReached", count == limit}}));
  } else {
    task.printout.results.append(std::to_string(count)).push_back('\n');
  }
}

}  // namespace

Status runSolve(const Invocation& invocation) {
  return forEachPuzzle(invocation,
                       {.pace = Routine::Pace::Microseconds, .reading = conflictsLater, .answer = solveOne});
}

Status runCount(const Invocation& invocation) {
  const auto countAll = [&](std::span<const Puzzle* const> puzzles) {
    return countEach(puzzles, limitIn(invocation.options));
  };
  return forEachPuzzle(invocation, {.pace = Routine::Pace::Microseconds,
                                    .reading = conflictsLater,
                                    .answer = countOne,
                                    .tally = countAll});
}

Status runConvert(const Invocation& invocation) {
  const Format* const json = formatNamed("json");
  const Format* format = invocation.options.format;
  if (format == nullptr && invocation.json) format = json;
  if (format == nullptr) return refuse(usageError("needs-flag", "--to FORMAT"), invocation.options.language);
  if (format != json && invocation.json)
    return refuse(usageError("json-and-to", ""), invocation.options.language);

  Invocation converting = invocation;
  converting.json = format == json;
  const auto write = [format](const Task& task) {
    Result<std::string> text = convertEntry(task.entry, *format);
    if (text) {
      task.printout.results += *text;
    } else if (task.entry.isVariant()) {
      task.fail(std::move(text.error()), Status::BadInput, "variant");
    } else {
      task.fail(std::move(text.error()), Status::Trouble, "no solution");
    }
  };
  return forEachPuzzle(converting, {.pace = Routine::Pace::Microseconds,
                                    .paragraphs = !format->oneLine,
                                    .answer = write,
                                    .takesVariants = true});
}

}  // namespace pigeonhole::cli
