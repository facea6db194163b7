// What search deduces between guesses. No rule branches on the board's content: a mispredicted jump
// costs as much as running a rule on the whole grid.
//
// A triad is the three cells that a box shares with a row or a column.
#pragma once

#include "search/board.hpp"

namespace pigeonhole::search {

using Cells = std::array<Boxes, placesInBox>;
/// The digits of each box's three triads in one direction.
using Triads = std::array<Boxes, 3>;

PIGEONHOLE_INLINE Triads rowTriads(const Cells& c) {
  return {c[0] | c[1] | c[2], c[3] | c[4] | c[5], c[6] | c[7] | c[8]};
}

PIGEONHOLE_INLINE Triads columnTriads(const Cells& c) {
  return {c[0] | c[3] | c[6], c[1] | c[4] | c[7], c[2] | c[5] | c[8]};
}

PIGEONHOLE_INLINE void keepOnly(Cells& cells, const Triads& inRows, const Triads& inColumns) {
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) cells[place] &= inRows[place / 3] & inColumns[place % 3];
}

/// In a band a digit takes three triads, one in each row and box. So it may stay in a triad only if the
/// other two rows can hold it in the other two boxes, one way round or the other. Likewise in a stack.
template <Boxes (*FromNext)(Boxes)>
PIGEONHOLE_INLINE Triads completable(const Triads& own) {
  const Triads next = {FromNext(own[0]), FromNext(own[1]), FromNext(own[2])};
  return {FromNext((own[1] & next[2]) | (next[1] & own[2])),
          FromNext((own[2] & next[0]) | (next[2] & own[0])),
          FromNext((own[0] & next[1]) | (next[0] & own[1]))};
}

/// This is all that rows and columns need: it clears a solved cell's digit from its lines, finds every
/// locked candidate, and turns a hidden single in a line into one in a box.
PIGEONHOLE_INLINE void lockCandidates(Cells& cells) {
  keepOnly(cells, completable<fromRight>(rowTriads(cells)), completable<fromBelow>(columnTriads(cells)));
}

/// A digit with one place in a box takes that cell. Returns the digits with no place.
PIGEONHOLE_INLINE Boxes placeHiddenSingles(Cells& cells) {
  const Triads rows = rowTriads(cells);
  const Triads columns = columnTriads(cells);
  const Boxes repeated = inSeveral(rows[0], rows[1], rows[2]) | inSeveral(columns[0], columns[1], columns[2]);
  PIGEONHOLE_UNROLL
  for (Boxes& cell : cells) cell &= ~(whereOccupied(cell & ~repeated) & repeated);
  return allDigits ^ (rows[0] | rows[1] | rows[2]);
}

/// Clears each solved cell's digit from the rest of its box. Returns zero unless a cell is empty or two
/// cells of a box are solved with the same digit, in which case their sum differs from their union.
PIGEONHOLE_INLINE Boxes clearNakedSingles(Board& board) {
  Cells singles;
  Boxes solved{};
  Boxes sum{};
  Boxes occupied = spareBits;
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) {
    const Boxes cell = board.cells[place];
    occupied &= cell + allDigits;
    singles[place] = cell & ~whereOccupied(withoutLowest(cell));
    solved |= singles[place];
    sum += singles[place];
  }
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) {
    board.cells[place] = (board.cells[place] & ~solved) | singles[place];
  }
  board.solved = solved;
  return (occupied ^ spareBits) | (sum ^ solved);
}

/// A triad holds exactly three digits. If three can go nowhere else in the box it has no others, and if
/// it has only three they go nowhere else. If it must hold four, or can hold only two, it is emptied.
PIGEONHOLE_INLINE Triads allowedByTriples(const Triads& triads) {
  Triads allowed = triads;
  PIGEONHOLE_UNROLL
  for (int i = 0; i < 3; ++i) {
    const int second = (i + 1) % 3;
    const int third = (i + 2) % 3;
    const Boxes elsewhere = triads[second] | triads[third];
    const Boxes neededPastTwo = withoutLowest(withoutLowest(triads[i] & ~elsewhere));
    const Boxes possiblePastTwo = withoutLowest(withoutLowest(triads[i]));
    const Boxes naked = triads[i] & ~whereOccupied(withoutLowest(possiblePastTwo));
    allowed[i] &= ~(whereOccupied(neededPastTwo) & elsewhere);
    allowed[i] &= whereOccupied(possiblePastTwo) & ~whereOccupied(withoutLowest(neededPastTwo));
    allowed[second] &= ~naked;
    allowed[third] &= ~naked;
  }
  return allowed;
}

/// Returns whether that removed anything.
PIGEONHOLE_INLINE bool applyTriples(Cells& cells) {
  const Triads rows = rowTriads(cells);
  const Triads columns = columnTriads(cells);
  const Triads inRows = allowedByTriples(rows);
  const Triads inColumns = allowedByTriples(columns);
  keepOnly(cells, inRows, inColumns);
  Boxes removed{};
  PIGEONHOLE_UNROLL
  for (int i = 0; i < 3; ++i) removed |= (rows[i] ^ inRows[i]) | (columns[i] ^ inColumns[i]);
  return any(removed);
}

enum class Outcome : uint8_t { Contradiction, Stalled, Solved };

/// Runs the cheap rules until a round solves no cell. A full board has by then been through one more
/// round, which would have emptied a cell had a digit stood twice in a line.
PIGEONHOLE_INLINE Outcome propagate(Board& board) {
  for (;;) {
    const Boxes solvedBefore = board.solved;
    lockCandidates(board.cells);
    const Boxes homeless = placeHiddenSingles(board.cells);
    if (any(homeless | clearNakedSingles(board))) return Outcome::Contradiction;
    if (!any(board.solved ^ solvedBefore))
      return any(board.solved ^ allDigits) ? Outcome::Stalled : Outcome::Solved;
  }
}

}  // namespace pigeonhole::search
