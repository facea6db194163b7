// Rows whose blanks are spaces, with no frame to show where a cell is.
#include <algorithm>
#include <bit>
#include <span>

#include "formats/reading/fold.hpp"
#include "formats/variants/markup.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// Each place in a row is one bit of a word.
constexpr size_t widestSpacedRow = 64;

/// The line with spaces for the quotes, brackets or bars around its cells, so that they keep their places.
std::string spacedRowOf(std::string_view line) {
  std::string row = fold(line);
  if (const size_t last = row.find_last_not_of(" ,;+"); last != nowhere && isOneOf(row[last], "\"'"))
    row.resize(last);
  const bool hasEdges = row.starts_with('|') && row.ends_with('|') && countOf(row, '|') == 2;
  std::ranges::replace_if(row, [&](char c) { return isOneOf(c, "\"'[]") || (hasEdges && c == '|'); }, ' ');
  return row;
}

/// An empty row must keep its spaces.
bool isBetweenRows(std::string_view row) { return madeOf(row, " ") ? row.size() < 9 : madeOf(row, " -+=|"); }

/// An empty column leaves no trace, so then the columns must be evenly spaced, and either start at the margin
/// or have digits in the first and the last. Their boxes may stand apart if only one is missing.
uint64_t withEmptyColumns(uint64_t filled, std::span<const std::string> lines) {
  const size_t longest = std::ranges::max(lines, {}, &std::string::size).size();
  const int indent = std::countr_zero(filled);
  for (int gap = 0; gap <= (std::popcount(filled) == 8 ? 4 : 0); ++gap) {
    for (int step = 1; step <= 4; ++step) {
      uint64_t columns = 0;
      for (int column = 0; column < 9; ++column)
        columns |= uint64_t{1} << ((column * step) + (column / 3 * gap));
      const bool hasBothEnds = std::bit_width(filled >> indent) == std::bit_width(columns);
      if (hasBothEnds && ((filled >> indent) & ~columns) == 0) return columns << indent;
      // Longer rows may be indented, and then it is their last column that is empty.
      const bool isAtMargin = indent == 0 || longest <= static_cast<size_t>(std::bit_width(columns));
      if (isAtMargin && step <= 2 && (filled & ~columns) == 0) return columns;
    }
  }
  return filled;
}

std::optional<std::string> rowsInLine(std::span<const std::string> lines) {
  uint64_t columns = 0;
  int digits = 0;
  for (const std::string_view line : lines) {
    digits += countOf(line, isNumeral);
    for (size_t at = 0; at < line.size(); ++at) columns |= line[at] == ' ' ? 0 : uint64_t{1} << at;
  }
  const auto hasGap = [](std::string_view line) { return contains(trim(line), "  "); };
  if (digits < 17 || digits > 64 || std::ranges::none_of(lines, hasGap)) return std::nullopt;
  if (std::popcount(columns) < 9) columns = withEmptyColumns(columns, lines);
  if (std::popcount(columns) != 9) return std::nullopt;
  std::string rows;
  for (const std::string_view line : lines) {
    RowCells cells;
    for (uint64_t left = columns; left != 0; left &= left - 1)
      cells.emplace_back(trim(line.substr(std::min<size_t>(std::countr_zero(left), line.size()), 1)));
    rows += plainRowOf(cells);
  }
  return rows;
}

/// Lines that follow one another with nothing between them, from `first` up to `end`.
struct Block {
  size_t first;
  size_t end;

  size_t size() const { return end - first; }
};

std::vector<Block> blocksOf(const std::vector<std::string>& rows) {
  std::vector<Block> blocks;
  for (size_t at = 0; at < rows.size(); ++at) {
    if (isBetweenRows(rows[at])) continue;
    if (blocks.empty() || blocks.back().end != at) blocks.push_back({at, at});
    ++blocks.back().end;
  }
  return blocks;
}

}  // namespace

bool mayBeInSpacedGrid(std::string_view line, bool hasBegun) {
  if (line.size() > 4 * widestSpacedRow || line.find_first_of(".0") != nowhere) return false;
  const std::string row = spacedRowOf(line);
  if (isBetweenRows(row)) return hasBegun;
  return row.size() <= widestSpacedRow && madeOf(row, " 123456789") &&
         countOf(row, isNumeral) <= (hasBegun ? 9 : 8);
}

std::vector<WrappedGrid> gridsInSpacedLines(std::string_view text) {
  const Texts lines = fieldsOf(text, '\n');
  std::vector<std::string> rows;
  for (const std::string_view line : lines) rows.push_back(spacedRowOf(line));
  std::vector<WrappedGrid> grids;
  const auto addGrid = [&](size_t first, size_t end) {
    std::vector<std::string> nine;
    for (size_t at = first; at < end; ++at) {
      if (!isBetweenRows(rows[at])) nine.push_back(rows[at]);
    }
    const auto offsetOf = [&](size_t line) { return static_cast<size_t>(lines[line].data() - text.data()); };
    if (const auto plain = rowsInLine(nine)) grids.push_back({offsetOf(first), offsetOf(end), *plain});
  };
  const std::vector<Block> blocks = blocksOf(rows);
  for (size_t at = 0; at < blocks.size(); ++at) {
    Block block = blocks[at];
    const auto isBand = [&](size_t next) { return next < blocks.size() && blocks[next].size() == 3; };
    if (isBand(at) && isBand(at + 1) && isBand(at + 2)) {
      at += 2;
      addGrid(block.first, blocks[at].end);
      continue;
    }
    // The puzzle's number may stand above it.
    if (block.size() == 10 && numberIn(rows[block.first])) ++block.first;
    for (; block.size() > 0 && block.size() % 9 == 0; block.first += 9) addGrid(block.first, block.first + 9);
  }
  return grids;
}

}  // namespace pigeonhole::importing
