// Plain lines and grids that are not 9×9.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reading/importer.hpp"

namespace pigeonhole::importing {

/// The cells that a line spells out.
struct WrittenCells {
  /// Each is a blank, a letter or a number.
  std::vector<std::string> cells;
  /// How many cells stand between two bars, if bars part them evenly; otherwise 0.
  size_t boxWidth = 0;

  /// Whether a digit is there twice, as it never is in a row.
  bool repeats() const;
};

/// No cells if the line holds anything else. It must have been folded.
WrittenCells cellsWrittenIn(std::string_view line);

/// Whether so many cells may be a row of another size. Rows above the largest size are gathered, to be
/// refused.
bool isOtherWidth(size_t cells);

/// A whole puzzle on one line, with perhaps a title or a comment. It must have been folded.
reading::Import readOtherLine(std::string_view line);

/// Nothing unless the rows are one grid, beyond doubt not a classic one. The `line` of an error counts the
/// rows.
reading::Import readOtherGrid(std::span<const WrittenCells> rows);

/// A byte for each cell of a variant: its given, or 0.
std::string givensOf(const Entry& entry);

/// Whether the first of two such grids is full, has no digit twice in a line, and fills in the second.
bool completes(std::string_view solution, std::string_view givens);

/// A list of rows, or of all the cells.
reading::Import readOtherList(const Json::Array& items);

}  // namespace pigeonhole::importing
