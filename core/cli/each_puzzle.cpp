#include "cli/each_puzzle.hpp"

#include <unistd.h>

#include "api/plain.hpp"
#include "cli/descriptors.hpp"
#include "cli/in_order.hpp"
#include "cli/puzzle_source.hpp"
#include "cli/variants.hpp"

namespace pigeonhole::cli {
namespace {

// Enough quick puzzles to dwarf the cost of taking turns, and few enough to share out evenly.
constexpr size_t quickBatchSize = 256;

/// One for each classic puzzle of the batch.
std::vector<uint64_t> talliesOf(const Batch& batch, const Routine& routine) {
  if (!routine.tally) return {};
  std::vector<const Puzzle*> puzzles;
  puzzles.reserve(batch.entries.size());
  for (const Result<Entry>& entry : batch.entries) {
    if (entry && !entry->isVariant()) puzzles.push_back(&entry->puzzle);
  }
  return routine.tally(puzzles);
}

void answerBatch(Batch& batch, const Routine& routine, const api::Options& options,
                 const Invocation& invocation, Printout& printout) {
  static const Entry none;
  bool first = batch.before == 0;
  printout.prompt = routine.pace == Routine::Pace::Milliseconds;
  const std::vector<uint64_t> tallies = talliesOf(batch, routine);
  auto tally = tallies.begin();
  for (Result<Entry>& entry : batch.entries) {
    Task task{entry ? *entry : none,       options,        printout, batch.file, invocation.json,
              std::exchange(first, false), batch.loneError};
    if (tally != tallies.end() && entry && !entry->isVariant()) task.tally = *tally++;
    if (routine.paragraphs) task.beginParagraph();
    if (!entry) {
      task.fail(std::move(entry.error()), Status::BadInput, batch.loneError ? "" : unreadable);
    } else if (entry->imported) {
      answerImported(task, routine, invocation);
    } else {
      routine.answer(task);
    }
  }
  printout.puzzles = std::ssize(batch.entries);
}

}  // namespace

void Task::beginParagraph() const {
  if (!first && !json) printout.results += '\n';
}

void Task::warn(Error error) const {
  if (error.line == 0) error.line = entry.line;
  printout.messages += messageOf(error, options.language, file);
}

void Task::fail(Error error, Status status, std::string_view placeholder) const {
  if (error.line == 0) error.line = entry.line;
  if (json) {
    printout.addJson(Json::object({{"error", api::jsonOf(error, options.language)}}));
  } else if (!placeholder.empty()) {
    printout.results.append(placeholder).append("\n");
  }
  printout.raise(status);
  warn(std::move(error));
}

Status forEachPuzzle(const Invocation& invocation, const Routine& routine) {
  const Language language = invocation.options.language;
  if (invocation.operands.empty() && isTerminal(STDIN_FILENO))
    printMessage(say(language, "cli.type-in") + "\n");

  Console console(language);
  api::Options options = invocation.options;
  options.onHeadway = console.progressOfOne();
  options.onLongWork = [&] { console.release(); };
  ReadOptions reading = routine.reading;
  reading.variants = true;
  PuzzleSource source(invocation.operands, reading,
                      routine.pace == Routine::Pace::Microseconds ? quickBatchSize : 1,
                      [&](bool waiting) { console.setWaiting(waiting); });
  const auto take = [&](Batch& batch) {
    console.setShareRead(source.shareRead());
    return source.take(batch);
  };
  return runInOrder<Batch>(console, invocation.threads, take, [&](Batch& batch, Printout& printout) {
    answerBatch(batch, routine, options, invocation, printout);
  });
}

}  // namespace pigeonhole::cli
