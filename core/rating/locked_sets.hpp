// Intersections, subsets and fish, in the scale's scan order. They serve as steps and inside nested chains.
#pragma once

#include "rating/board.hpp"
#include "rating/deduction.hpp"

namespace pigeonhole::scale {

/// Nine lines of nine places: the cells of a house by digit, its digits by cell, or a digit's rows by column.
using Matrix = std::array<Places, 9>;

struct Subset {
  Places lines;
  Places cover;
};

/// Each way to choose `count` lines among `from` that, together with `covered`, cover exactly `size` places.
/// They ascend by the binary number of their lines.
std::vector<Subset> subsetsOf(const Matrix& matrix, Places from, int count, int size, Places covered = {});

/// The empty cells of a house, but for some that the uniqueness rules merge into one.
class HouseCells {
 public:
  HouseCells(const Board& board, House house, CellSet merged);

  Places places() const { return places_; }
  /// The naked sets that `size` - 1 of the cells make with one more that holds `digits`.
  std::vector<Subset> nakedSetsWith(DigitSet digits, int size) const {
    return subsetsOf(candidates_, places_, size - 1, size, Places::ofBits(digits.bits));
  }
  CellSet outside(Places places) const;

 private:
  House house_;
  Places places_;
  Matrix candidates_;
};

// Each finds the patterns that remove something in `open`. The limits on how full a house may be, or how
// often a digit placed, are taken from `real`.

Deductions findIntersections(const OpenSets& open);
Deductions findNakedSets(const OpenSets& open, const Board& real, int size);
Deductions findHiddenSets(const OpenSets& open, const Board& real, int size, int fewestEmptyCells);
Deductions findFish(const OpenSets& open, const Board& real, int size);

}  // namespace pigeonhole::scale
