// Changes that leave a puzzle's logic as it is, and make it hard to recognise.
#pragma once

#include "grid/puzzle.hpp"
#include "grid/random.hpp"

namespace pigeonhole {

/// A random order of the digits, of the bands and stacks and of the lines in each, and perhaps a
/// transposition.
class Relabelling {
 public:
  explicit Relabelling(Random& random);

  Grid of(const Grid& grid) const;
  Puzzle of(const Puzzle& puzzle) const;

 private:
  std::array<Cell, Cell::count> cells_;
  std::array<Digit, Digit::count> digits_ = all<Digit>;
};

}  // namespace pigeonhole
