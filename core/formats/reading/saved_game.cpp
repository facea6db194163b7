#include "formats/reading/saved_game.hpp"

#include <utility>

#include "formats/reading/cells.hpp"
#include "formats/reading/problems.hpp"

namespace pigeonhole::reading {
namespace {

/// `Innd` places d in cell nn, and `Enn00d` strikes it.
bool isMove(std::string_view line) {
  const bool shaped = (line.size() == 4 && line[0] == 'I') || (line.size() == 6 && line[0] == 'E');
  return shaped && madeOf(line.substr(1), "0123456789");
}

std::string headingOf(std::string_view line) {
  if (line.size() > 16 || !line.starts_with('[') || !line.ends_with(']')) return {};
  return lowerCase(trim(line, "[] "));
}

/// The first cell of `grid` that `fuller` changes or leaves blank.
std::optional<Cell> firstChange(const Grid& grid, const Grid& fuller) {
  for (const Cell cell : all<Cell>) {
    if (grid[cell.index] != 0 && grid[cell.index] != fuller[cell.index]) return cell;
  }
  return std::nullopt;
}

Result<Marks> notesOfLines(const std::vector<std::string>& lines) {
  std::vector<Texts> rows;
  for (const std::string& line : lines) {
    rows.push_back(fieldsOf(line, contains(line, ";") ? ';' : ','));
    if (rows.back().size() == 10 && trim(rows.back().back()).empty()) rows.back().pop_back();
  }
  if (auto fault = faultInShape(rows)) return std::move(*fault);
  Marks notes;
  for (const Cell cell : all<Cell>) {
    const std::string_view text = trim(rows[cell.row()][cell.column()]);
    if (!madeOf(text, "123456789") && !isBlankText(text)) return badCell(text, cell);
    notes[cell.index] = isBlankText(text) ? DigitSet() : digitsIn(text);
  }
  return notes;
}

}  // namespace

bool SavedGame::isDirective(std::string_view line) const {
  const std::string heading = headingOf(line);
  for (const std::string_view known : {"puzzle", "state", "pencilmarks", "colours", "colors"}) {
    if (heading == known) return true;
  }
  // Among moves, a garbled one must not pass for a title and be lost.
  return isMove(line) ||
         (hasMoves_ && line.size() < 8 && countOf(line, isDigit) >= 2 && !contains(line, " "));
}

void SavedGame::addDirective(std::string_view line, int64_t number) {
  endSection();
  const std::string heading = headingOf(line);
  if (heading.empty()) {
    addMove(line, number);
  } else if (heading == "puzzle") {
    flush();
  } else if (heading == "state") {
    section_ = Section::State;
  } else {
    section_ = heading == "pencilmarks" ? Section::PencilMarks : Section::Colours;
    marksLine_ = number;
  }
}

bool SavedGame::addLine(std::string_view line, int64_t number) {
  if (section_ != Section::PencilMarks) return takesLines();
  if (markLines_.size() < 9) {
    markLines_.emplace_back(line);
    return true;
  }
  if (countOf(line, ',') == 8) fail(problem("row-count", {{"count", size_t{10}}}), number);
  endSection();
  return false;
}

void SavedGame::addGrid(Result<Entry> grid, bool inClipboardFrame) {
  const bool isState = std::exchange(section_, Section::None) == Section::State;
  if (isState && game_) {
    setState(std::move(grid));
    return;
  }
  if (grid && stack(*grid, inClipboardFrame)) return;
  flush();
  game_ = std::move(grid);
}

void SavedGame::flush() {
  endSection();
  hasMoves_ = false;
  if (!game_) return;
  for (const Cell cell : all<Cell>) {
    for (const Digit digit : std::exchange(struck_[cell.index], {})) {
      if (puzzle() != nullptr) strike(*puzzle(), Candidate(cell, digit));
    }
  }
  sink_(*game_);
  game_.reset();
  if (!fuller_) return;
  Result<Entry> next = std::move(*fuller_);
  fuller_.reset();
  sink_(next);
}

void SavedGame::fail(Error error, int64_t line) {
  error.line = line;
  if (puzzle() != nullptr) game_ = std::move(error);
}

void SavedGame::addMove(std::string_view move, int64_t number) {
  if (puzzle() == nullptr) return;
  hasMoves_ = true;
  const int index = isMove(move) ? numberIn(move.substr(1, 2)).value_or(0) : Cell::count;
  const int value = isMove(move) ? numberIn(move.substr(3)).value_or(0) : 0;
  const bool strikes = move[0] == 'E';
  if (index >= Cell::count || value > 9 || (strikes && value == 0)) {
    fail(problem("bad-value.move", {{"value", move}}), number);
    return;
  }
  const int given = puzzle()->givens[index];
  if (strikes) {
    struck_[index].add(Digit::ofValue(value));
  } else if (given == 0) {
    puzzle()->placed[index] = value;
  } else if (given != value) {
    fail(problem("state-conflict", {{"cell", Cell(index)}}), number);
  }
}

void SavedGame::setState(Result<Entry> state) {
  if (puzzle() == nullptr) return;
  if (!state) {
    fail(state.error(), state.error().line);
    return;
  }
  const Grid filled = state->puzzle.filled();
  if (const auto cell = firstChange(puzzle()->givens, filled)) {
    fail(problem("state-conflict.section", {{"cell", *cell}}), state->line);
    return;
  }
  setPlaced(*puzzle(), filled);
}

bool SavedGame::stack(const Entry& grid, bool inClipboardFrame) {
  if (puzzle() == nullptr || puzzle()->marks) return false;
  const Grid known = (fuller_ ? fuller_->puzzle : *puzzle()).filled();
  const Grid filled = grid.puzzle.filled();
  if (firstChange(known, filled)) return false;
  const bool hasDigits = fuller_ || known != puzzle()->givens;
  if (grid.puzzle.marks) {
    // Where the player's digits were listed apart, any other lone digit is a single that is yet to be placed.
    setPlaced(*puzzle(), hasDigits ? known : filled);
    puzzle()->marks = grid.puzzle.marks;
    fuller_.reset();
    return true;
  }
  if (hasDigits) return false;
  if (inClipboardFrame && filled != known) {
    setPlaced(*puzzle(), filled);
  } else {
    fuller_ = grid;
  }
  return true;
}

void SavedGame::endSection() {
  const bool hasMarks = std::exchange(section_, Section::None) == Section::PencilMarks;
  const std::vector<std::string> lines = std::exchange(markLines_, {});
  if (!hasMarks || lines.empty() || puzzle() == nullptr) return;
  const Result<Marks> notes = notesOfLines(lines);
  if (!notes) {
    fail(notes.error(), marksLine_);
    return;
  }
  setNotes(*puzzle(), *notes);
}

}  // namespace pigeonhole::reading
