// How far the digits that were read can be trusted.
#pragma once

#include "scan/cells.hpp"
#include "search/search.hpp"

namespace pigeonhole::scan {

/// The cells that may be misread. `solved` is of the givens alone.
CellSet unsureCells(const Puzzle& puzzle, const Solved& solved, const Guesses& guesses);

/// Letters, numbers in a table and grids of other sizes read as unclear digits, or as many that clash.
bool isSudoku(const Puzzle& puzzle, const Guesses& guesses);

}  // namespace pigeonhole::scan
