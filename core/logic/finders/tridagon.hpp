// A tridagon is twelve cells: a diagonal of three in each of four boxes that form a rectangle, with one
// diagonal slanting the other way from the rest. Read downwards, each diagonal holds its three digits in one
// of two cyclic orders, and boxes that share lines fix each other's order. Round the four boxes the order
// comes back reversed, so three digits cannot fill the cells, and one of their other candidates, a guardian,
// is true.
#pragma once

#include <optional>
#include <vector>

#include "proof/board.hpp"

namespace pigeonhole {

struct Tridagon {
  CellSet cells;
  DigitSet digits;
  std::vector<Candidate> guardians;
  /// How many of the 36 candidates are gone. A cell filled with one of the digits has lost two.
  int missing = 0;
};

/// The tridagons within these limits, those with the fewest guardians first and then the most complete.
std::vector<Tridagon> tridagonsIn(const Position& position, int maxGuardians, int maxMissing);

/// Nodes that reach a contradiction on a board where every guardian is gone. On any other there may be none.
std::optional<Proof> refuteTridagon(const Tridagon& tridagon, const Board& board);

}  // namespace pigeonhole
