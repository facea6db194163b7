// Grids that are wrapped in something, written again as plain rows for the readers of text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reading/text.hpp"

namespace pigeonhole::importing {

using RowCells = std::vector<std::string>;

/// A line with bars around each cell. Of nine cells, none can be a label, so an empty one is written as a
/// dot.
inline std::string plainRowOf(const RowCells& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) row += (cell.empty() && cells.size() == 9 ? "." : cell) + '|';
  return row + '\n';
}

/// A part of a text, and the rows that it stands for.
struct WrappedGrid {
  size_t begin = 0;
  size_t end = 0;
  std::string rows;
};

/// Tables, tables of boxes, and runs of 81 elements with a cell in each. Forums' `[table]` counts too.
std::vector<WrappedGrid> gridsInHtml(std::string_view text);

/// The rows and rules on a line of an array, a tabular or `\setrow`. Nothing if it holds anything else.
std::optional<std::string> rowsOfLatex(std::string_view line);

/// Without Markdown's bold type on cells and whole rows, or its italics on the cells of a table.
std::string withoutEmphasis(std::string_view line);

/// Nine lines of digits and spaces, in which only its place tells a digit's column.
std::optional<std::string> rowsOfSpacedLines(const reading::Texts& lines);

}  // namespace pigeonhole::importing
