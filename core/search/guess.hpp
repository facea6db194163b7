// Where to guess, and what a guess does to the board.
#pragma once

#include <bit>

#include "search/rules.hpp"

namespace pigeonhole::search {

/// Copies a board, leaving these digits in one cell. If that solves the cell it also clears the box,
/// which saves propagation a round.
PIGEONHOLE_INLINE void narrow(const Board& from, Address at, Boxes digits, Board& to) {
  const Boxes cell = (from.cells[at.place] & ~at.box()) | digits;
  const Boxes single = digits & ~whereOccupied(withoutLowest(digits));
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) to.cells[place] = from.cells[place] & ~single;
  to.cells[at.place] = cell;
  to.solved = from.solved | single;
}

/// `guessed` becomes the board with the cell's lowest digit placed, and `board` keeps its other digits.
PIGEONHOLE_INLINE void split(Board& board, Address at, Board& guessed) {
  const Boxes digits = board.cells[at.place] & at.box();
  const Boxes others = withoutLowest(digits);
  narrow(board, at, digits ^ others, guessed);
  narrow(board, at, others, board);
}

PIGEONHOLE_INLINE Boxes larger(Boxes a, Boxes b) {
  using Signed = int32_t __attribute__((vector_size(16)));
  return __builtin_bit_cast(Signed, a) > __builtin_bit_cast(Signed, b) ? a : b;
}

/// For each cell, how far a digit placed there would reach: its open peers outside its two triads, with
/// those in its box counted twice.
PIGEONHOLE_INLINE Cells reach(const Cells& open) {
  Triads rows;
  Triads columns;
  PIGEONHOLE_UNROLL
  for (int i = 0; i < 3; ++i) {
    rows[i] = open[3 * i] + open[(3 * i) + 1] + open[(3 * i) + 2];
    columns[i] = open[i] + open[i + 3] + open[i + 6];
  }
  const Boxes inBox = rows[0] + rows[1] + rows[2] + inEveryBox(1);
  PIGEONHOLE_UNROLL
  for (int i = 0; i < 3; ++i) {
    const Boxes right = fromRight(rows[i]) & allDigits;
    const Boxes below = fromBelow(columns[i]);
    rows[i] = right + (fromRight(right) & allDigits) + ((inBox - rows[i]) * 2);
    columns[i] = below + fromBelow(below) - (columns[i] * 2);
  }
  Cells scores;
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) scores[place] = rows[place / 3] + columns[place % 3];
  return scores;
}

/// The flagged cell with the highest score, which must be under 32.
PIGEONHOLE_INLINE Address best(const Cells& flags, const Cells& scores) {
  // A key is the score, the place and the box, so that the greatest key also says where it came from.
  Triads byStack{};
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) {
    const Boxes keys = ((scores[place] << 4) + inEveryBox(place + 1)) & whereFlagged(flags[place]);
    byStack[0] = larger(byStack[0], keys & nineDigits);
    byStack[1] = larger(byStack[1], keys & (nineDigits << fieldWidth));
    byStack[2] = larger(byStack[2], keys);
  }
  Boxes keys{};
  PIGEONHOLE_UNROLL
  for (uint32_t stack = 0; stack < 3; ++stack) {
    keys = larger(keys, (byStack[stack] >> (stack * fieldWidth) << 4) + Boxes{0, 4, 8, 0} + stack);
  }
  const int key = static_cast<int>(larger(larger(keys, fromBelow(keys)), fromBelow(fromBelow(keys)))[0]);
  return {((key >> 4) & 15) - 1, (key >> 2) & 3, key & 3};
}

/// Among the open cells with the fewest candidates, the one that reaches furthest. On hard puzzles that
/// takes less than half the guesses of taking the first.
PIGEONHOLE_INLINE Address chooseCell(const Board& board) {
  Cells rest;
  Cells open;
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) {
    rest[place] = withoutLowest(board.cells[place]);
    open[place] = flagOccupied(rest[place]) >> 9;
  }
  Cells fewest;
  Boxes found{};
  while (!any(found)) {
    PIGEONHOLE_UNROLL
    for (int place = 0; place < placesInBox; ++place) {
      const Boxes before = flagOccupied(rest[place]);
      rest[place] = withoutLowest(rest[place]);
      fewest[place] = before & ~(rest[place] + allDigits);
      found |= fewest[place];
    }
  }
  return best(fewest, reach(open));
}

/// In reading order: the first band, then its first row, then the first box. Here a field holds places.
PIGEONHOLE_INLINE Address firstOpenCell(const Board& board) {
  Boxes open{};
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place)
    open |= flagOccupied(withoutLowest(board.cells[place])) >> (9 - place);
  int band = open[0] != 0 ? 0 : 1;
  band += (open[0] | open[1]) == 0 ? 1 : 0;
  const uint32_t cells = open[band];
  const int row = std::countr_zero(cells | (cells >> fieldWidth) | (cells >> (2 * fieldWidth))) / 3;
  const int bit = std::countr_zero(cells & (inEveryBox(7)[0] << (3 * row)));
  return {bit % fieldWidth, band, bit / fieldWidth};
}

}  // namespace pigeonhole::search
