#include "formats/reading/grid_text.hpp"

#include <algorithm>
#include <bit>

#include "formats/reading/cells.hpp"
#include "formats/reading/one_line.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/tokens.hpp"

namespace pigeonhole::reading {
namespace {

using Table = std::vector<Texts>;

char commonDelimiter(const Texts& lines) {
  for (const char delimiter : {'\t', ';', '|', ','}) {
    const auto uses = [&](std::string_view line) { return delimiterOf(line, 7) == delimiter; };
    if (std::ranges::count_if(lines, uses) * 2 > std::ssize(lines)) return delimiter;
  }
  return 0;
}

size_t commonWidth(const Table& table) {
  std::vector<size_t> widths;
  for (const Texts& row : table) widths.push_back(row.size());
  size_t common = widths[0];
  for (const size_t width : widths) {
    if (std::ranges::count(widths, width) > std::ranges::count(widths, common)) common = width;
  }
  return common;
}

bool holdsCells(const Table& table, size_t column) {
  return std::ranges::any_of(table,
                             [&](const Texts& row) { return !row[column].empty() && !isWord(row[column]); });
}

void eraseColumn(Table& table, size_t column) {
  for (Texts& row : table) row.erase(row.begin() + static_cast<ptrdiff_t>(column));
}

bool holdsWords(const Table& table, size_t column) {
  return !holdsCells(table, column) &&
         std::ranges::any_of(table, [&](const Texts& row) { return !row[column].empty(); });
}

/// Cuts a wider sheet down to the grid's nine columns, by dropping notes, margins and gaps between boxes.
std::optional<Error> cropColumns(Table& table) {
  const auto width = [&] { return table[0].size(); };
  while (width() > 9 && holdsWords(table, width() - 1)) eraseColumn(table, width() - 1);
  while (width() > 9 && holdsWords(table, 0)) eraseColumn(table, 0);
  size_t first = 0;
  size_t end = width();
  while (first < end && !holdsCells(table, first)) ++first;
  while (first < end && !holdsCells(table, end - 1)) --end;
  if (end - first == 11 && !holdsCells(table, first + 3) && !holdsCells(table, first + 7)) {
    eraseColumn(table, first + 7);
    eraseColumn(table, first + 3);
    end -= 2;
  }
  if (width() <= 9 || end - first > 9) return std::nullopt;
  const size_t leftmost = end > 9 ? end - 9 : 0;
  const size_t rightmost = first == end ? 0 : std::min(first, width() - 9);
  if (leftmost != rightmost) {
    return problem("ambiguous.columns", {{"first", leftmost + 1}, {"second", rightmost + 1}});
  }
  for (Texts& row : table) {
    row.erase(row.begin(), row.begin() + static_cast<ptrdiff_t>(leftmost));
    row.resize(9);
  }
  return std::nullopt;
}

Result<Puzzle> puzzleOfSheet(const Texts& lines, char delimiter) {
  const bool framed = delimiter == '|' && std::ranges::all_of(lines, [](std::string_view line) {
                        return trim(line).starts_with('|') && countOf(line, '|') >= 9;
                      });
  Table table;
  for (std::string_view line : lines) {
    if (framed) line = line.substr(line.find('|') + 1, line.rfind('|') - line.find('|') - 1);
    table.push_back(sheetFieldsOf(withoutComment(line), delimiter));
  }
  const size_t width = commonWidth(table);
  for (Texts& row : table) {
    if (row.size() > width && isWord(row[width])) row.resize(width);
  }
  if (std::ranges::all_of(table, [&](const Texts& row) { return row.size() == width; })) {
    if (auto fault = cropColumns(table)) return std::move(*fault);
  } else if (width > 9) {
    // Take the margin off every row, so that the error names the row that differs.
    for (Texts& row : table) row.resize(row.size() - std::min(row.size(), width - 9));
  }
  return puzzleOfRows(table);
}

/// A digit in a frame, and how far it stands from the left bar of its box.
struct Placing {
  size_t row;
  size_t box;
  size_t offset;
  std::string_view digit;
};

/// Adds a row's digits. Fails unless its boxes are `width` wide, which the first row sets.
bool placeRow(std::string_view line, size_t row, size_t& width, std::vector<Placing>& placings) {
  Texts boxes = fieldsOf(withoutComment(line), '|');
  if (boxes.size() == 5) boxes = {boxes[1], boxes[2], boxes[3]};
  if (row == 0 && boxes.size() == 3) width = boxes[1].size();
  if (boxes.size() != 3 || boxes[1].size() != width || width > 31) return false;
  for (size_t box = 0; box < 3; ++box) {
    for (size_t at = 0; at < boxes[box].size(); ++at) {
      if (boxes[box][at] == ' ') continue;
      // The first box may lack its left bar, so it is measured from the right.
      const size_t offset = box == 0 ? at + width - boxes[box].size() : at;
      if (!isNumeral(boxes[box][at]) || offset >= width) return false;
      placings.push_back({row, box, offset, boxes[box].substr(at, 1)});
    }
  }
  return true;
}

/// Where blanks are spaces, the digits must stand in three columns of each box.
Attempt puzzleOfSpacedFrame(const Texts& lines) {
  size_t width = 0;
  std::vector<Placing> placings;
  for (size_t row = 0; row < lines.size(); ++row) {
    if (!placeRow(lines[row], row, width, placings)) return std::nullopt;
  }
  uint32_t offsets = 0;
  for (const Placing& placing : placings) offsets |= 1U << placing.offset;
  if (std::popcount(offsets) > 3) return std::nullopt;
  Table table(lines.size(), Texts(9));
  for (const auto& [row, box, offset, digit] : placings) {
    const size_t rank = std::popcount(offsets & ((1U << offset) - 1));
    std::string_view& cell =
        table[row][(box * 3) + (std::popcount(offsets) == 3 ? rank : offset * 3 / width)];
    if (!cell.empty()) return std::nullopt;
    cell = digit;
  }
  return puzzleOfRows(table);
}

/// Nine cells, but not three between each pair of bars.
bool hasUnevenBoxes(std::string_view line, const Texts& cells) {
  std::vector<size_t> breaks;
  for (size_t at = 1; at < cells.size(); ++at) {
    const size_t start = cells[at - 1].data() - line.data();
    if (contains(line.substr(start, cells[at].data() - cells[at - 1].data()), "|")) breaks.push_back(at);
  }
  return cells.size() == 9 && breaks.size() == 2 && (breaks[0] != 3 || breaks[1] != 6);
}

Result<Puzzle> puzzleOfWrittenCells(const Texts& lines) {
  Table table;
  for (const std::string_view line : lines) {
    table.push_back(writtenCellsOf(line));
    if (hasUnevenBoxes(line, table.back())) return problem("row-length.boxes", {{"row", table.size()}});
  }
  return puzzleOfRows(table);
}

Result<Puzzle> puzzleOfLines(const Texts& lines) {
  if (Attempt spaced = puzzleOfSpacedFrame(lines)) return std::move(*spaced);
  Result<Puzzle> written = puzzleOfWrittenCells(lines);
  const char delimiter = commonDelimiter(lines);
  if (delimiter == 0) return written;
  // Delimiters may also be mere spacing, where every blank is written out.
  Result<Puzzle> sheet = puzzleOfSheet(lines, delimiter);
  const bool bracketed = contains(lines[0], "[") || contains(lines[0], "{");
  return !sheet && (written || bracketed) ? written : sheet;
}

/// The lines without their numbers, if they are numbered from `first`.
Texts withoutNumbers(const Texts& lines, char first) {
  Texts rests;
  for (std::string_view line : lines) {
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" |\"")));
    if (line.size() < 3 || line[0] != first + std::ssize(rests)) return {};
    line.remove_prefix(isOneOf(line[1], ".\"") ? 2 : 1);
    if (!isOneOf(line[0], " |,;\t")) return {};
    rests.push_back(line[0] == '|' ? line : line.substr(1));
  }
  return rests;
}

size_t rowAtFault(const Error& error) {
  if (!error.cells.empty()) return error.cells[0].row();
  if (error.code != "row-length") return 0;
  return numberIn(error.facts[0].value).value_or(1) - 1;
}

}  // namespace

Result<Puzzle> puzzleOfGrid(std::span<const Row> rows) {
  Texts lines;
  for (const Row& row : rows) lines.emplace_back(row.text);
  Result<Puzzle> puzzle = puzzleOfLines(lines);
  for (const char first : {'0', '1'}) {
    const Texts rests = withoutNumbers(lines, first);
    if (rests.empty()) continue;
    Result<Puzzle> numbered = puzzleOfLines(rests);
    if (numbered || !puzzle) puzzle = std::move(numbered);
  }
  if (!puzzle) puzzle.error().line = rows[rowAtFault(puzzle.error())].line;
  return puzzle;
}

}  // namespace pigeonhole::reading
