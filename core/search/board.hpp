// The candidates of a whole grid in nine vectors, one for each place within a box.
//
// Every rule then runs on all nine boxes and all nine digits at once. Combining the cells of a box
// takes no shuffle at all, because they sit at the same bits of different vectors.
#pragma once

#include <array>

#include "grid/puzzle.hpp"
#include "search/boxes.hpp"

namespace pigeonhole::search {

inline constexpr int placesInBox = 9;

template <class Vector>
struct BoardsIn {
  /// By place in reading order. A solved cell keeps its one digit.
  std::array<Vector, placesInBox> cells;
  /// The digits of the solved cells, as far as they have been cleared from the rest of their boxes.
  Vector solved;
};

using Board = BoardsIn<Boxes>;

/// Where a cell lives in a Board.
struct Address {
  int place;
  int band;
  int stack;

  static constexpr Address of(Cell cell) {
    return {(cell.row() % 3 * 3) + (cell.column() % 3), cell.row() / 3, cell.column() / 3};
  }
  constexpr Cell cell() const { return Cell::at((band * 3) + (place / 3), (stack * 3) + (place % 3)); }

  /// All nine digits in this cell's box, and none elsewhere.
  PIGEONHOLE_INLINE Boxes box() const {
    const auto inBand = __builtin_bit_cast(Boxes, Boxes{0, 1, 2, 3} == static_cast<uint32_t>(band));
    return inBand & (nineDigits << (stack * fieldWidth));
  }
};

PIGEONHOLE_INLINE DigitSet candidatesAt(const Board& board, Address at) {
  return DigitSet::ofBits((board.cells[at.place][at.band] >> (at.stack * fieldWidth)) & nineDigits);
}

Board boardOf(const Puzzle& puzzle);

/// The digits of a board on which every cell is solved.
Grid gridOf(const Board& board);

}  // namespace pigeonhole::search
