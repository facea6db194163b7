#include "formats/variants/other_sizes.hpp"

#include <algorithm>
#include <cmath>

#include "formats/reading/cells.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/tokens.hpp"
#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/fragments.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;
using Cells = std::vector<std::string>;

constexpr size_t widestRow = 36;
constexpr size_t longestLine = 4 * widestRow * widestRow;
constexpr std::string_view gaps = " \t|!:;,/\"'[]";

bool isCell(std::string_view text) {
  if (isBlankText(text)) return true;
  if (text.size() == 1) return isDigit(text[0]) || isAsciiLetter(text[0]);
  return text.size() == 2 && numberIn(text).value_or(99) <= static_cast<int>(widestRow);
}

/// 0 for a blank; A is 10.
int numberOf(std::string_view cell) {
  return isBlankText(cell) ? 0 : numberIn(cell, cell.size() == 1 ? 36 : 10).value_or(0);
}

size_t sideOf(size_t cells) {
  const auto side = static_cast<size_t>(std::lround(std::sqrt(cells)));
  // 27 by 27 is a line of candidates.
  return side * side == cells && isOtherWidth(side) && cells != Candidate::count ? side : 0;
}

/// Each token is a cell if that makes a row or a grid, and otherwise each character is.
Texts cellsOfTokens(const Texts& tokens) {
  if (tokens.size() >= smallestSize && std::ranges::all_of(tokens, isCell)) return tokens;
  Texts cells;
  for (const std::string_view token : tokens) {
    for (size_t at = 0; at < token.size(); ++at) cells.push_back(token.substr(at, 1));
  }
  return cells;
}

size_t boxWidthIn(std::string_view line, size_t cells) {
  const size_t boxes = tokensOf(trim(line), "|").size();
  return boxes > 1 && boxes < cells && cells % boxes == 0 ? cells / boxes : 0;
}

/// Large grids are also written from 0, or in letters alone. Gives the first symbol, if it is not 1.
std::string_view renumber(const Cells& cells, Numbers& numbers, size_t size) {
  if (size <= Digit::count) return {};
  const auto has = [&](auto test) { return std::ranges::any_of(cells, test); };
  const int largest = std::ranges::max(numbers);
  if (largest > static_cast<int>(size) && !has([](const std::string& cell) { return isNumeral(cell[0]); })) {
    for (int& number : numbers) number = std::max(number - 9, 0);
    return "A";
  }
  const bool hasOtherBlank = has([](const std::string& cell) { return cell != "0" && isBlankText(cell); });
  if (!hasOtherBlank || std::ranges::count(cells, "0") == 0 || largest >= static_cast<int>(size)) return {};
  for (size_t at = 0; at < cells.size(); ++at) numbers[at] += cells[at] == "0" || numbers[at] > 0 ? 1 : 0;
  return "0";
}

/// A classic grid with labels or margins is wider than nine too, but has few cells above 9 or none.
bool isSurelyLarge(const Cells& cells, size_t size) {
  const auto large = std::ranges::count_if(cells, [](const std::string& cell) { return numberOf(cell) > 9; });
  const auto blanks = std::ranges::count_if(cells, isBlankText);
  return size > 11 && large > 11 && blanks * 8 > std::ssize(cells);
}

/// Whether a fault in these cells is better told as a fault in a grid of this size than in a classic one.
bool isSurelyOther(const Cells& cells, size_t size) {
  return size > Digit::count ? isSurelyLarge(cells, size)
                             : size <= 6 && std::ranges::any_of(cells, isBlankText);
}

Import entryOfCells(const Cells& cells, size_t size, size_t boxWidth, bool oneLine) {
  if (size > largestSize)
    return isSurelyLarge(cells, size) ? Import(*faultInSize(static_cast<int64_t>(size))) : std::nullopt;
  Sketch sketch(size);
  if (boxWidth != 0) sketch.regions = boxesOf(size, size / boxWidth);
  std::ranges::transform(cells, sketch.givens.begin(), numberOf);
  const std::string_view firstSymbol = renumber(cells, sketch.givens, size);
  const auto stray =
      std::ranges::find_if(sketch.givens, [&](int number) { return number > static_cast<int>(size); });
  if (stray != sketch.givens.end()) {
    if (!isSurelyOther(cells, size) || (oneLine && size < Digit::count)) return std::nullopt;
    const auto at = static_cast<size_t>(stray - sketch.givens.begin());
    Error error =
        problem("bad-value.sized", {{"value", cells[at]}, {"cell", placeOf(at, size)}, {"side", size}});
    error.line = oneLine ? 0 : static_cast<int64_t>(at / size) + 1;
    return error;
  }
  if (size < Digit::count) {
    // Without a blank, the rows may be those of a classic frame whose blanks are spaces.
    if (mayBeClassicFragment(sketch, oneLine || std::ranges::none_of(cells, isBlankText)))
      return std::nullopt;
  } else if (const int largest = std::ranges::max(sketch.givens);
             largest <= Digit::count && (largest > 0 || size < 12)) {
    // These may be a classic grid with margins, or so many short lines.
    return std::nullopt;
  }
  std::vector<Error> warnings;
  if (!firstSymbol.empty()) warnings.push_back(problem("renumbered", {{"first", firstSymbol}}));
  return entryOfFPuzzle(sketch.toFPuzzle(), std::move(warnings));
}

Import entryOfLine(const Cells& cells) {
  const size_t size = sideOf(cells.size());
  // Dots or dashes alone are a rule across the page.
  const auto isMark = [](const std::string& cell) { return cell != "0" && isBlankText(cell); };
  if (size == 0 || std::ranges::all_of(cells, isMark)) return std::nullopt;
  return entryOfCells(cells, size, 0, true);
}

/// For rows that would be a grid of another size, if there were as many as they are wide.
Import wrongRowCount(std::span<const WrittenCells> rows, const Cells& cells) {
  const size_t width = rows[0].cells.size();
  const bool isEven =
      std::ranges::all_of(rows, [&](const WrittenCells& row) { return row.cells.size() == width; });
  const bool isNear = rows.size() + 1 >= width && rows.size() <= width + 1;
  const auto fits = [&](const std::string& cell) { return numberOf(cell) <= static_cast<int>(width); };
  if (!isEven || !isNear || !isOtherWidth(width) || !isSurelyOther(cells, width) ||
      !std::ranges::all_of(cells, fits))
    return std::nullopt;
  return problem("row-count.sized", {{"count", rows.size()}, {"side", width}});
}

/// Letters are cells only in a large grid, which uses no more of the alphabet than it is wide.
bool spellsWords(const Texts& cells) {
  const int largest =
      cells.size() > Digit::count ? Digit::count + static_cast<int>(cells.size()) : Digit::count;
  return std::ranges::any_of(
      cells, [&](std::string_view cell) { return cell.size() == 1 && numberOf(cell) > largest; });
}

WrittenCells cellsOfList(const Json::Array& items) {
  WrittenCells written;
  for (const Json& item : items) {
    if (item.isArray() || item.isObject()) return {};
    written.cells.push_back(item.isString() ? std::string(item.string()) : item.dump());
    if (!isCell(written.cells.back())) return {};
  }
  return written;
}

}  // namespace

bool WrittenCells::repeats() const {
  return std::ranges::any_of(cells, [&](const std::string& cell) {
    return !isBlankText(cell) && std::ranges::count(cells, cell) > 1;
  });
}

bool isOtherWidth(size_t cells) {
  return cells >= smallestSize && cells <= widestRow && cells != Digit::count;
}

WrittenCells cellsWrittenIn(std::string_view line) {
  if (line.size() > longestLine) return {};
  line = withoutComment(line);
  const char delimiter = delimiterOf(line, smallestSize - 1);
  const bool isBordered = delimiter == '|' && trim(line).starts_with('|') && trim(line).ends_with('|');
  Texts cells;
  if (delimiter != 0)
    cells = sheetFieldsOf(isBordered ? trim(line).substr(1, trim(line).size() - 2) : line, delimiter);
  const bool isSheet = cells.size() >= smallestSize && std::ranges::all_of(cells, isCell);
  if (!isSheet) cells = cellsOfTokens(tokensOf(line, gaps));
  if (!std::ranges::all_of(cells, isCell) || spellsWords(cells)) return {};
  return {Cells(cells.begin(), cells.end()), isSheet ? 0 : boxWidthIn(line, cells.size())};
}

Import readOtherLine(std::string_view line) {
  if (line.size() < smallestSize * smallestSize || line.size() > longestLine) return std::nullopt;
  const Texts tokens = tokensOf(withoutComment(line), gaps);
  const std::string_view longest =
      tokens.empty() ? "" : std::ranges::max(tokens, {}, &std::string_view::size);
  if (sideOf(longest.size()) != 0) {
    if (Import whole = entryOfLine(cellsWrittenIn(longest).cells)) return whole;
  }
  return entryOfLine(cellsWrittenIn(line).cells);
}

Import readOtherGrid(std::span<const WrittenCells> rows) {
  Cells cells;
  for (const WrittenCells& row : rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  const size_t size = rows.size();
  const auto fits = [&](const WrittenCells& row) { return row.cells.size() == size; };
  if (!isOtherWidth(size) || static_cast<size_t>(std::ranges::count_if(rows, fits)) * 2 <= size)
    return wrongRowCount(rows, cells);
  const auto ragged = std::ranges::find_if_not(rows, fits);
  if (ragged == rows.end()) return entryOfCells(cells, size, rows[0].boxWidth, false);
  if (!isSurelyOther(cells, size)) return std::nullopt;
  const auto row = static_cast<size_t>(ragged - rows.begin()) + 1;
  Error error = problem("row-length.sized", {{"row", row}, {"count", ragged->cells.size()}, {"side", size}});
  error.line = static_cast<int64_t>(row);
  return error;
}

std::string givensOf(const Entry& entry) {
  std::string givens;
  for (const Json& row : entry.imported->record["puzzle"]["grid"].items()) {
    for (const Json& cell : row.items()) givens += static_cast<char>(cell["value"].integer());
  }
  return givens;
}

bool completes(std::string_view solution, std::string_view givens) {
  const size_t size = sideOf(givens.size());
  const auto blanks = static_cast<size_t>(countOf(givens, '\0'));
  // With fewer givens than digits, a grid could fit by chance.
  if (size == 0 || solution.size() != givens.size() || blanks == 0 || givens.size() - blanks < size)
    return false;
  for (size_t at = 0; at < givens.size(); ++at) {
    if (solution[at] == 0 || (givens[at] != 0 && givens[at] != solution[at])) return false;
    for (size_t other = 0; other < at; ++other) {
      if (solution[other] == solution[at] && (other / size == at / size || other % size == at % size))
        return false;
    }
  }
  return true;
}

Import readOtherList(const Json::Array& items) {
  if (sideOf(items.size()) != 0) {
    if (Import line = entryOfLine(cellsOfList(items).cells)) return line;
  }
  if (!isOtherWidth(items.size())) return std::nullopt;
  std::vector<WrittenCells> rows;
  for (const Json& item : items) {
    rows.push_back(item.isString() ? cellsWrittenIn(item.string()) : cellsOfList(item.items()));
    if (rows.back().cells.empty()) return std::nullopt;
  }
  return readOtherGrid(rows);
}

}  // namespace pigeonhole::importing
