#include "grid/position.hpp"

#include <cassert>

namespace pigeonhole {

Position::Position(const Puzzle& puzzle) : values_(puzzle.filled()) {
  std::array<CellSet, Digit::count> ruledOut{};
  for (const Cell cell : all<Cell>) {
    if (puzzle.givens[cell.index] != 0) givenCells_.add(cell);
    if (values_[cell.index] == 0) {
      emptyCells_.add(cell);
    } else {
      ruledOut[digitAt(cell).index] |= peersOf(cell);
    }
  }
  for (const Digit digit : all<Digit>) {
    for (const Cell cell : emptyCells_ - ruledOut[digit.index]) {
      if (puzzle.marks && !(*puzzle.marks)[cell.index].has(digit)) continue;
      candidates_[cell.index].add(digit);
      places_[digit.index].add(cell);
    }
  }
}

void Position::place(Candidate candidate) {
  const Cell cell = candidate.cell();
  const Digit digit = candidate.digit();
  assert(emptyCells_.has(cell));
  for (const Digit other : candidates(cell)) places_[other.index].remove(cell);
  for (const Cell peer : places(digit) & peersOf(cell)) candidates_[peer.index].remove(digit);
  places_[digit.index] -= peersOf(cell);
  candidates_[cell.index] = {};
  values_[cell.index] = static_cast<uint8_t>(digit.value());
  emptyCells_.remove(cell);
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
