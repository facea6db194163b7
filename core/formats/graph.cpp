#include "formats/graph.hpp"

#include "formats/limits.hpp"
#include "formats/read.hpp"
#include "formats/reading/cells.hpp"
#include "formats/reading/decoder.hpp"
#include "formats/reading/fold.hpp"
#include "formats/reading/problems.hpp"
#include "grid/position.hpp"

namespace pigeonhole {
namespace {

using namespace reading;

struct Word {
  std::string text;
  int64_t line;
};

std::vector<Word> wordsOf(std::string_view bytes) {
  Decoder decoder;
  const std::string_view text = decoder.decode(bytes, true);
  std::vector<Word> words;
  int64_t number = 0;
  for (const std::string_view line : fieldsOf(text, contains(text, "\n") ? '\n' : '\r')) {
    ++number;
    const std::string folded = fold(line);
    for (const std::string_view word : tokensOf(folded, " \t\r"))
      words.push_back({std::string(word), number});
  }
  return words;
}

Result<Puzzle> puzzleOf(std::string_view bytes, const std::vector<Word>& words) {
  Texts cells;
  for (const Word& word : words) cells.emplace_back(word.text);
  if (cells.size() == Cell::count) return puzzleOfCells(cells);
  Result<Entry> entry = readOne(bytes);
  if (entry) return entry->puzzle;
  // A space inside brackets makes two cells of one: that is the cause, and not the count.
  for (size_t at = 0; entry.error().code == "row-length" && at < cells.size() && at < Cell::count; ++at) {
    if (countOf(cells[at], '[') == countOf(cells[at], ']') && countOf(cells[at], '[') <= 1) continue;
    Error error = problem("bad-value.graph", {{"value", cells[at]}, {"cell", Cell(static_cast<int>(at))}});
    error.line = words[at].line;
    return error;
  }
  return std::move(entry.error());
}

std::optional<Error> faultIn(const Puzzle& puzzle) {
  if (std::optional<Error> conflict = conflictAmong(puzzle.filled())) return conflict;
  const Position position(puzzle);
  for (const Cell cell : position.emptyCells()) {
    if (position.candidates(cell).empty()) return problem("no-candidates.ruled-out", {{"cell", cell}});
  }
  return std::nullopt;
}

}  // namespace

Result<Puzzle> readGraph(std::string_view bytes) {
  if (bytes.size() > maxPuzzleBytes) return puzzleTooLarge(0);
  const std::vector<Word> words = wordsOf(bytes);
  Result<Puzzle> puzzle = puzzleOf(bytes, words);
  std::optional<Error> fault = puzzle ? faultIn(*puzzle) : puzzle.error();
  if (!fault) return puzzle;
  if (words.size() == Cell::count && !fault->cells.empty()) {
    // Of two cells that clash, the one that is not a given is the likelier edit.
    const Cell first = fault->cells.front();
    const bool blamesFirst = puzzle && puzzle->givens[first.index] == 0;
    fault->line = words[(blamesFirst ? first : fault->cells.back()).index].line;
  }
  return std::move(*fault);
}

}  // namespace pigeonhole
