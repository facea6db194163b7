#include "grid/position.hpp"

#include <cassert>

#include "grid/eight.hpp"

namespace pigeonhole {

Position::Position(const Puzzle& puzzle) : values_(puzzle.filled()) {
  for (const Cell cell : all<Cell>) {
    const bool empty = values_[cell.index] == 0;
    emptyCells_.addIf(empty, cell);
    givenCells_.addIf(puzzle.givens[cell.index] != 0, cell);
    candidates_[cell.index] = empty ? DigitSet::full() : DigitSet{};
  }
  places_.fill(emptyCells_);
  for (const Cell cell : CellSet::full() - emptyCells_) clearPeers(cell, digitAt(cell));
  if (!puzzle.marks) return;
  for (const Cell cell : emptyCells_) {
    for (const Digit digit : candidates(cell) - (*puzzle.marks)[cell.index]) remove({cell, digit});
  }
}

void Position::clearPeers(Cell cell, Digit digit) {
  // Going over the whole grid, eight cells at a time, is quicker than visiting twenty peers.
  const Marks& peers = peerMarksOf(cell);
  const DigitSet cleared{digit};
  for (size_t at = 0; at + 8 <= Cell::count; at += 8)
    (Eight::at(&candidates_[at]) - (Eight::at(&peers[at]) & Eight::copiesOf(cleared)))
        .storeAt(&candidates_[at]);
  candidates_.back() -= peers.back() & cleared;
  places_[digit.index] -= peersOf(cell);
  filled_[digit.index].add(cell);
}

void Position::place(Candidate candidate) {
  const Cell cell = candidate.cell();
  const Digit digit = candidate.digit();
  assert(emptyCells_.has(cell));
  emptyCells_.remove(cell);
  for (CellSet& places : places_) places &= emptyCells_;
  clearPeers(cell, digit);
  candidates_[cell.index] = {};
  values_[cell.index] = static_cast<uint8_t>(digit.value());
}

Marks Position::marks() const {
  Marks marks = candidates_;
  for (const Cell cell : CellSet::full() - emptyCells_) marks[cell.index] = {digitAt(cell)};
  return marks;
}

Puzzle Position::puzzle() const {
  Puzzle puzzle{.marks = marks()};
  for (const Cell cell : all<Cell>) {
    (givenCells_.has(cell) ? puzzle.givens : puzzle.placed)[cell.index] = values_[cell.index];
  }
  return puzzle;
}

}  // namespace pigeonhole
