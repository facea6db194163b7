// What search deduces between guesses. No rule branches on the board's content: a mispredicted jump
// costs as much as running a rule on the whole grid.
//
// A triad is the three cells that a box shares with a row or a column.
#pragma once

#include "search/board.hpp"

namespace pigeonhole::search {

template <class Vector>
using CellsIn = std::array<Vector, placesInBox>;
using Cells = CellsIn<Boxes>;
/// The digits of each box's three triads in one direction.
template <class Vector>
using TriadsIn = std::array<Vector, 3>;
using Triads = TriadsIn<Boxes>;

template <class Vector>
PIGEONHOLE_INLINE TriadsIn<Vector> rowTriads(const CellsIn<Vector>& c) {
  return {c[0] | c[1] | c[2], c[3] | c[4] | c[5], c[6] | c[7] | c[8]};
}

template <class Vector>
PIGEONHOLE_INLINE TriadsIn<Vector> columnTriads(const CellsIn<Vector>& c) {
  return {c[0] | c[3] | c[6], c[1] | c[4] | c[7], c[2] | c[5] | c[8]};
}

template <class Vector>
PIGEONHOLE_INLINE void keepOnly(CellsIn<Vector>& cells, const TriadsIn<Vector>& inRows,
                                const TriadsIn<Vector>& inColumns) {
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) cells[place] &= inRows[place / 3] & inColumns[place % 3];
}

/// In a band a digit takes three triads, one in each row and box. So it may stay in a triad only if the
/// other two rows can hold it in the other two boxes, one way round or the other. Likewise in a stack.
template <auto FromNext, class Vector>
PIGEONHOLE_INLINE TriadsIn<Vector> completable(const TriadsIn<Vector>& own) {
  const TriadsIn<Vector> next = {FromNext(own[0]), FromNext(own[1]), FromNext(own[2])};
  return {FromNext((own[1] & next[2]) | (next[1] & own[2])),
          FromNext((own[2] & next[0]) | (next[2] & own[0])),
          FromNext((own[0] & next[1]) | (next[0] & own[1]))};
}

/// This is all that rows and columns need: it clears a solved cell's digit from its lines, finds every
/// locked candidate, and turns a hidden single in a line into one in a box.
template <class Vector>
PIGEONHOLE_INLINE void lockCandidates(CellsIn<Vector>& cells) {
  keepOnly(cells, completable<fromRight<Vector>>(rowTriads(cells)),
           completable<fromBelow<Vector>>(columnTriads(cells)));
}

/// A digit with one place in a box takes that cell. Returns the digits with no place.
template <class Vector>
PIGEONHOLE_INLINE Vector placeHiddenSingles(CellsIn<Vector>& cells) {
  const TriadsIn<Vector> rows = rowTriads(cells);
  const TriadsIn<Vector> columns = columnTriads(cells);
  const Vector repeated =
      inSeveral(rows[0], rows[1], rows[2]) | inSeveral(columns[0], columns[1], columns[2]);
  PIGEONHOLE_UNROLL
  for (Vector& cell : cells) cell &= ~(whereOccupied(cell & ~repeated) & repeated);
  return allDigitsOf<Vector> ^ (rows[0] | rows[1] | rows[2]);
}

/// Clears each solved cell's digit from the rest of its box. Returns zero unless a cell is empty or two
/// cells of a box are solved with the same digit, in which case their sum differs from their union.
template <class Vector>
PIGEONHOLE_INLINE Vector clearNakedSingles(BoardsIn<Vector>& board) {
  CellsIn<Vector> singles;
  Vector solved{};
  Vector sum{};
  Vector occupied = spareBitsOf<Vector>;
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) {
    const Vector cell = board.cells[place];
    occupied &= cell + allDigitsOf<Vector>;
    singles[place] = cell & ~whereOccupied(withoutLowest(cell));
    solved |= singles[place];
    sum += singles[place];
  }
  PIGEONHOLE_UNROLL
  for (int place = 0; place < placesInBox; ++place) {
    board.cells[place] = (board.cells[place] & ~solved) | singles[place];
  }
  board.solved = solved;
  return (occupied ^ spareBitsOf<Vector>) | (sum ^ solved);
}

/// One round of the cheap rules. Returns zero for a board that meets no contradiction.
template <class Vector>
PIGEONHOLE_INLINE Vector runRound(BoardsIn<Vector>& board) {
  lockCandidates(board.cells);
  const Vector homeless = placeHiddenSingles(board.cells);
  return homeless | clearNakedSingles(board);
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
    if (any(runRound(board))) return Outcome::Contradiction;
    if (!any(board.solved ^ solvedBefore))
      return any(board.solved ^ allDigits) ? Outcome::Stalled : Outcome::Solved;
  }
}

}  // namespace pigeonhole::search
