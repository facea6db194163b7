#include "formats/reading/cells.hpp"

#include <algorithm>

#include "formats/reading/problems.hpp"
#include "grid/position.hpp"

namespace pigeonhole::reading {
namespace {

bool isBracketed(std::string_view text) { return text.starts_with('[') && text.ends_with(']'); }
bool isPlayersDigit(std::string_view text) {
  return text.size() == 2 && text[0] == 'u' && isNumeral(text[1]);
}
uint8_t valueOf(DigitSet lone) { return static_cast<uint8_t>(lone.first().value()); }

Result<Puzzle> puzzleOfDigits(const Texts& cells) {
  Puzzle puzzle;
  for (const Cell cell : all<Cell>) {
    const std::string_view text = cells[cell.index];
    if (text.size() == 1 && isNumeral(text[0])) {
      puzzle.givens[cell.index] = text[0] - '0';
    } else if (!isBlankText(text)) {
      return badCell(text, cell);
    }
  }
  return puzzle;
}

/// A lone digit fills its cell unless a peer still lists it: then it is a single that is yet to be placed.
CellSet settledCells(const Marks& marks) {
  std::array<CellSet, Digit::count> listed{};
  CellSet lone;
  for (const Cell cell : all<Cell>) {
    if (marks[cell.index].size() == 1) lone.add(cell);
    if (!marks[cell.index].several()) continue;
    for (const Digit digit : marks[cell.index]) listed[digit.index].add(cell);
  }
  CellSet settled;
  for (const Cell cell : lone) {
    if ((peersOf(cell) & listed[marks[cell.index].first().index]).empty()) settled.add(cell);
  }
  return settled;
}

Puzzle puzzleOfMarks(const Marks& marks, CellSet givens, CellSet placed) {
  Puzzle puzzle;
  for (const Cell cell : givens) puzzle.givens[cell.index] = valueOf(marks[cell.index]);
  for (const Cell cell : placed) puzzle.placed[cell.index] = valueOf(marks[cell.index]);
  Marks notes = marks;
  for (const Cell cell : givens | placed) notes[cell.index] = {};
  setNotes(puzzle, notes);
  return puzzle;
}

Error noCandidates(Cell cell) { return problem("no-candidates", {{"cell", cell}}); }

/// Forums decorate candidates with letters and signs, which say nothing about the position.
Result<Puzzle> puzzleOfPencilMarks(const Texts& cells) {
  Marks marks;
  CellSet placed;
  for (const Cell cell : all<Cell>) {
    const std::string_view text = cells[cell.index];
    marks[cell.index] = digitsIn(text);
    if (isBlankText(text)) return noCandidates(cell);
    if (marks[cell.index].empty() || contains(text, "0")) return badCell(text, cell);
    if (isPlayersDigit(text)) placed.add(cell);
  }
  return puzzleOfMarks(marks, settledCells(marks) - placed, placed);
}

Result<Puzzle> puzzleOfGraph(const Texts& cells) {
  Marks marks;
  CellSet givens;
  for (const Cell cell : all<Cell>) {
    const std::string_view text = cells[cell.index];
    if (isBlankText(text)) continue;
    const std::string_view digits = isBracketed(text) ? text.substr(1, text.size() - 2) : text;
    if (digits.empty()) return noCandidates(cell);
    if (!madeOf(digits, "123456789") || (!isBracketed(text) && text.size() > 1)) {
      return problem("bad-value.graph", {{"value", text}, {"cell", cell}});
    }
    marks[cell.index] = digitsIn(digits);
    if (!isBracketed(text)) givens.add(cell);
  }
  return puzzleOfCandidates(marks, givens);
}

Result<Puzzle> puzzleOfCandidateLine(std::string_view text) {
  const Result<Marks> marks = marksOfCharacters(text);
  if (!marks) return marks.error();
  for (const Cell cell : all<Cell>) {
    if ((*marks)[cell.index].empty()) return noCandidates(cell);
  }
  return puzzleOfMarks(*marks, settledCells(*marks), {});
}

}  // namespace

std::string_view bareField(std::string_view field) {
  field = trim(field, " \t\"'");
  if (field.size() < 3 || !isDigit(field[0])) return field;
  const bool scientific = field.ends_with("e+00") || field.ends_with("E+00");
  const std::string_view decimals = field.substr(1, field.size() - (scientific ? 5 : 1));
  const bool zeros = decimals.empty() || (isOneOf(decimals[0], ".,") && madeOf(decimals.substr(1), "0"));
  return zeros && (scientific || decimals.size() <= 3) ? field.substr(0, 1) : field;
}

bool isBlankText(std::string_view text) {
  if (text.size() <= 1) return text.empty() || isBlankMark(text[0]);
  return text == "-1" || text == "null" || text == "None" || text == "nil" || text == "NULL";
}

std::string withDotsForSpaces(std::string_view text, size_t length) {
  std::string dotted(text);
  if (text.size() == length && madeOf(text, " 123456789")) std::ranges::replace(dotted, ' ', '.');
  return dotted;
}

DigitSet digitsIn(std::string_view text) {
  DigitSet digits;
  for (const char c : text) {
    if (isNumeral(c)) digits.add(Digit(c - '1'));
  }
  return digits;
}

Result<Puzzle> puzzleOfCells(const Texts& cells) {
  if (cells.size() != Cell::count) return wrongCellCount(cells);
  int bracketed = 0;
  int groups = 0;
  int blanks = 0;
  for (const std::string_view text : cells) {
    if (isBlankText(text)) {
      ++blanks;
    } else if (isBracketed(text)) {
      ++bracketed;
    } else if (digitsIn(text).several() || isPlayersDigit(text)) {
      ++groups;
    }
  }
  // The majority decides, so that one slip is reported as a slip and does not change the format.
  if (bracketed > groups) return puzzleOfGraph(cells);
  return groups > blanks ? puzzleOfPencilMarks(cells) : puzzleOfDigits(cells);
}

Result<Puzzle> puzzleOfRows(const std::vector<Texts>& rows) {
  if (auto fault = faultInShape(rows)) return std::move(*fault);
  Texts cells;
  for (const Texts& row : rows) cells.insert(cells.end(), row.begin(), row.end());
  return puzzleOfCells(cells);
}

Puzzle puzzleOfCandidates(const Marks& marks, CellSet givens) {
  return puzzleOfMarks(marks, givens, settledCells(marks) - givens);
}

Result<Puzzle> puzzleOfCharacters(std::string_view text) {
  if (lengthInCharacters(text) == Candidate::count) return puzzleOfCandidateLine(text);
  Texts cells;
  std::vector<size_t> placed;
  for (const std::string_view character : charactersOf(text)) {
    if (!cells.empty() && cells.back() == "+" && isNumeral(character[0])) {
      cells.pop_back();
      placed.push_back(cells.size());
    }
    cells.push_back(character);
  }
  if (cells.size() != Cell::count) return wrongCellCount(cells);
  Result<Puzzle> puzzle = puzzleOfDigits(cells);
  if (!puzzle) return puzzle;
  for (const size_t at : placed) std::swap(puzzle->givens[at], puzzle->placed[at]);
  return puzzle;
}

Result<Marks> marksOfCharacters(std::string_view text) {
  const Texts characters = charactersOf(text.substr(0, size_t{4} * Candidate::count));
  const auto count = static_cast<size_t>(lengthInCharacters(text));
  if (count != Candidate::count || characters.size() != count) {
    return problem("cell-count.candidates", {{"count", count}});
  }
  Marks marks;
  for (int at = 0; at < Candidate::count; ++at) {
    const Candidate candidate(at);
    const char mark = characters[at][0];
    if (mark == '1' + candidate.digit().index) {
      marks[candidate.cell().index].add(candidate.digit());
    } else if (!isBlankMark(mark)) {
      return problem("bad-character.candidates", {{"character", characters[at]},
                                                  {"cell", candidate.cell()},
                                                  {"digit", static_cast<size_t>(candidate.digit().value())}});
    }
  }
  return marks;
}

void setNotes(Puzzle& puzzle, const Marks& notes) {
  puzzle.marks.reset();
  const Position position(puzzle);
  Marks marks = position.marks();
  bool noted = false;
  for (const Cell cell : position.emptyCells()) {
    if (notes[cell.index].empty()) continue;
    marks[cell.index] = notes[cell.index];
    noted = true;
  }
  if (noted) puzzle.marks = marks;
}

void strike(Puzzle& puzzle, Candidate candidate) {
  if (!puzzle.marks) puzzle.marks = Position(puzzle).marks();
  const size_t at = candidate.cell().index;
  if (puzzle.givens[at] == 0 && puzzle.placed[at] == 0) (*puzzle.marks)[at].remove(candidate.digit());
}

std::optional<Error> setPlaced(Puzzle& puzzle, const Grid& digits) {
  for (const Cell cell : all<Cell>) {
    const uint8_t given = puzzle.givens[cell.index];
    const uint8_t digit = digits[cell.index];
    if (given != 0 && digit != 0 && digit != given) return problem("state-conflict", {{"cell", cell}});
    puzzle.placed[cell.index] = given == 0 ? digit : 0;
  }
  return std::nullopt;
}

}  // namespace pigeonhole::reading
