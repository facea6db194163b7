#include "formats/variants/game_strings.hpp"

#include <algorithm>
#include <utility>

#include "formats/reading/cells.hpp"
#include "formats/reading/links.hpp"
#include "formats/reading/struck.hpp"
#include "formats/reading/variant_signs.hpp"
#include "grid/position.hpp"

namespace pigeonhole {

using namespace reading;

namespace {

/// SudokuWiki's older form: the candidates as bits, above one that marks a given. Nothing if they are not.
Attempt puzzleOfShiftedBits(std::string_view text) {
  const auto numbers = numbersOfPairs(text, 32, 2 << Digit::count);
  if (!numbers) return std::nullopt;
  Marks marks;
  CellSet givens;
  for (const Cell cell : all<Cell>) {
    marks[cell.index] = DigitSet::ofBits((*numbers)[cell.index] >> 1);
    if ((*numbers)[cell.index] % 2 == 0) continue;
    if (marks[cell.index].size() != 1) return std::nullopt;
    givens.add(cell);
  }
  // Without a given, lone digits are taken as in any other list of candidates.
  Puzzle puzzle = puzzleOfCandidates(marks, givens);
  if (givens.empty()) std::swap(puzzle.givens, puzzle.placed);
  return puzzle;
}

}  // namespace

Import importing::readPackedBoard(std::string_view line) {
  const std::string_view board = packedBoardIn(line);
  Attempt puzzle =
      board.starts_with("S9B") ? readLink("bd=" + std::string(board)) : puzzleOfShiftedBits(board);
  if (!puzzle) return std::nullopt;
  return *puzzle ? Result<Entry>(Entry{**puzzle}) : std::move(puzzle->error());
}

// Spaces at either end are cells too, and so only the field's length says that it is whole.
Attempt reading::importSpacedField(std::string_view field, std::string_view line) {
  const size_t start = field.data() - line.data();
  const bool followsSign = start > 0 && isOneOf(line[start - 1], ",;:=");
  if (followsSign && field.size() == Cell::count + 1 && field[0] == ' ') field.remove_prefix(1);
  // Its solution may follow after one more space.
  if (field.size() == (2 * Cell::count) + 1 && field.rfind(' ') == Cell::count) field.remove_suffix(82);
  std::string cells(field);
  if (cells.size() == Cell::count + 8) std::erase(cells, '/');
  const Texts groups = tokensOf(cells, " ");
  const int digits = countOf(cells, isNumeral);
  const bool isRowOfMarks = groups.size() <= 10 && std::ranges::all_of(groups, isAscending);
  if (isRowOfMarks || digits >= Cell::count || cells.size() > 100) return std::nullopt;
  const std::string dotted = withDotsForSpaces(cells, cells.size());
  if (contains(cells, "  ") || obeysRules(charactersOf(dotted))) return puzzleOfCharacters(dotted);
  return std::nullopt;
}

Result<Puzzle> reading::importTriples(const Puzzle& puzzle, std::string_view numbers) {
  const Texts tokens = tokensOf(numbers, " ,");
  size_t triples = 0;
  for (const std::string_view token : tokens) triples += token.size() == 3 ? 1 : 0;
  // A solution in groups has 27 of them too.
  const bool isSolution = triples == 27 && countOf(numbers, '1') == 9 && countOf(numbers, '9') == 9;
  if (triples * 2 < tokens.size() || isSolution) return puzzle;
  Puzzle struck = puzzle;
  if (!struck.marks) struck.marks = Position(puzzle).marks();
  const Marks before = *struck.marks;
  std::optional<Error> fault = strikeTriples(struck, numbers);
  // A number that stands alone and strikes nothing is a score or an id.
  if (triples == 1 && (fault || before == *struck.marks)) return puzzle;
  if (fault) return std::move(*fault);
  return struck;
}

}  // namespace pigeonhole
