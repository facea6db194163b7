#include "formats/variants/game_strings.hpp"

#include <algorithm>
#include <utility>

#include "formats/reading/cells.hpp"
#include "formats/reading/links.hpp"
#include "formats/reading/problems.hpp"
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

/// Version 1 lists the notes; later ones give a mask.
std::optional<DigitSet> notesIn(std::string_view text, int version) {
  if (version == 1 || text == "-")
    return madeOf(text, "123456789,-") ? std::optional(digitsIn(text)) : std::nullopt;
  const std::optional<int> mask = numberIn(text);
  if (!mask || *mask > DigitSet::full().bits) return std::nullopt;
  return DigitSet::ofBits(*mask);
}

/// For each cell `value|notes|editable|`; version 4 has two sets of notes, and 5 a colour after them.
Result<Puzzle> puzzleOfProgress(std::string_view text, int version) {
  const size_t stride = std::max(version, 3);
  Texts fields = fieldsOf(trim(text, " \t\n|"), '|');
  if (fields.size() != stride * Cell::count) {
    return problem("cell-count",
                   {{"count", (fields.size() + (fields.size() > stride * 81 ? stride - 1 : 0)) / stride}});
  }
  for (std::string_view& field : fields) field = trim(field, " \t\n");
  Puzzle puzzle;
  Marks notes;
  for (const Cell cell : all<Cell>) {
    const size_t first = cell.index * stride;
    const std::string_view value = fields[first];
    const std::string_view editable = fields[first + stride - 1];
    if (value.size() != 1 || !isDigit(value[0])) return badCell(value, cell);
    if (editable != "0" && editable != "1")
      return problem("bad-value.code", {{"value", editable}, {"cell", cell}});
    (editable == "1" ? puzzle.placed : puzzle.givens)[cell.index] = value[0] - '0';
    for (size_t at = first + 1; at <= first + (version < 4 ? 1 : 2); ++at) {
      const std::optional<DigitSet> digits = notesIn(fields[at], version);
      if (!digits) return problem("bad-value.code", {{"value", fields[at]}, {"cell", cell}});
      notes[cell.index] |= *digits;
    }
  }
  setNotes(puzzle, notes);
  return puzzle;
}

}  // namespace

Import importing::readOpenSudokuGame(std::string_view data) {
  data = trim(data.substr(data.find(':') + 1));
  const std::string_view version = upTo(data, " \t\n");
  if (version.size() != 1 || !isOneOf(version[0], "12345"))
    return problem("unknown-version", {{"version", version}});
  return entryOf(puzzleOfProgress(data.substr(1), version[0] - '0'));
}

Import importing::readPackedBoard(std::string_view line) {
  const std::string_view board = packedBoardIn(line);
  Attempt puzzle =
      board.starts_with("S9B") ? readLink("bd=" + std::string(board)) : puzzleOfShiftedBits(board);
  if (!puzzle) return std::nullopt;
  return entryOf(std::move(*puzzle));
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
