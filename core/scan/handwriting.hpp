// Tells handwriting from print.
#pragma once

#include "grid/masks.hpp"
#include "scan/cells.hpp"

namespace pigeonhole::scan {

struct Handwriting {
  /// Every digit that may be handwritten.
  CellSet suspected;
  /// Those that the printed puzzle does not need. None, if the puzzle itself was copied out by hand.
  CellSet added;
};

Handwriting findHandwriting(const Image& straight, const Guesses& guesses);

}  // namespace pigeonhole::scan
