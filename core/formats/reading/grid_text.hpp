// The cells of a grid, once its rows are known.
#pragma once

#include <span>

#include "formats/reading/rows.hpp"
#include "grid/error.hpp"
#include "grid/puzzle.hpp"

namespace pigeonhole::reading {

/// Reads a spreadsheet, a frame whose blanks are spaces, or rows that write out every cell. An error has the
/// line of the row at fault.
Result<Puzzle> puzzleOfGrid(std::span<const Row> rows);

}  // namespace pigeonhole::reading
