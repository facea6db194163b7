// The frame of every command that reads puzzles: it has only to answer one.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "formats/read.hpp"

namespace pigeonhole::cli {

/// One puzzle to answer, and where the answer goes.
struct Task {
  const Entry& entry;
  /// The invocation's, with progress shown on the terminal.
  const api::Options& options;
  Printout& printout;
  std::string_view file;
  bool json;
  bool first;
  /// Whether the input holds nothing but this entry, and it is bad.
  bool loneError;
  /// What the routine's `tally` gave for this puzzle.
  uint64_t tally = 0;

  /// Sets an answer of several lines apart from the one before.
  void beginParagraph() const;
  /// A message with the puzzle's file and line.
  void warn(Error error) const;
  /// Answers with the error: as a message, and as a line that keeps the output in step with the input.
  void fail(Error error, Status status, std::string_view placeholder) const;
};

struct Routine {
  enum class Pace : uint8_t { Microseconds, Milliseconds };

  Pace pace = Pace::Milliseconds;
  ReadOptions reading;
  /// Whether an answer takes several lines.
  bool paragraphs = false;
  std::function<void(const Task&)> answer;
  /// Whether `answer` takes variants too. Otherwise they go to the variant engine.
  bool takesVariants = false;
  /// For work that is faster on many classic puzzles at once: gives a number for each, ahead of the answers.
  std::function<std::vector<uint64_t>(std::span<const Puzzle* const>)> tally;
};

/// What stands in the output for an entry that could not be read.
inline constexpr std::string_view unreadable = "unreadable";

Status forEachPuzzle(const Invocation& invocation, const Routine& routine);

}  // namespace pigeonhole::cli
