// Grids that are wrapped in something, written again as plain rows for the readers of text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reading/text.hpp"

namespace pigeonhole::importing {

using RowCells = std::vector<std::string>;

/// Of nine cells or fewer, none can be a label, so an empty one is written as a dot. Bars around seven cells
/// would make nine fields.
inline std::string plainRowOf(const RowCells& cells) {
  const char edge = cells.size() == 7 ? ' ' : '|';
  std::string row(1, edge);
  for (const std::string& cell : cells) row += (cell.empty() && cells.size() <= 9 ? "." : cell) + edge;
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

/// The text with spaces in place of its style sheets.
std::string withoutStyles(std::string html);

/// The text, with a line for each of a grid's rows that `br`, `p`, `div` or the like set apart.
std::string withRowsOfBlocks(std::string_view html);

/// Without Markdown's escapes, its emphasis on cells and rows, or the bullet before a row.
std::string withoutMarkdown(std::string_view line);

/// Whether the line may be a row whose blanks are spaces. Once one `hasBegun`, so may a full row or a rule.
bool mayBeInSpacedGrid(std::string_view line, bool hasBegun);

/// Among such lines, each nine in which only its place tells a digit's column.
std::vector<WrappedGrid> gridsInSpacedLines(std::string_view text);

}  // namespace pigeonhole::importing
