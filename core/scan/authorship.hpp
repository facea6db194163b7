// Tells the givens from the player's digits by their colour, weight and background.
#pragma once

#include "grid/masks.hpp"
#include "scan/cells.hpp"

namespace pigeonhole::scan {

struct Authorship {
  /// The player's digits.
  CellSet placed;
  /// Digits that might as well be the other's.
  CellSet unclear;
};

/// Where nothing sets two kinds of digit apart, all are givens.
Authorship authorshipOf(const Image& straight, const Guesses& guesses, bool hasCages);

}  // namespace pigeonhole::scan
