#include "scan/doubt.hpp"

#include "grid/geometry.hpp"
#include "scan/spelling.hpp"

namespace pigeonhole::scan {
namespace {

// The margins, as logarithms of odds, below which a cell is doubtful.
constexpr float marginIfConfirmed = 1.5F;
constexpr float marginIfUnchecked = 4;
constexpr float marginIfWrong = 7;
constexpr float marginOfMistake = 12;

CellSet clashingCells(const Grid& values) {
  CellSet clashing;
  for (const Cell cell : all<Cell>) {
    for (const Cell peer : peersOf(cell)) {
      if (values[cell.index] != 0 && values[cell.index] == values[peer.index]) clashing.add(cell);
    }
  }
  return clashing;
}

/// `right` is the cell's digit in the one solution. A digit that fits it is confirmed; nothing confirms a
/// blank.
bool isUnsure(const Guess& seen, int value, int right, bool placed) {
  const bool handwritten = placed && seen.mayBeHandwritten();
  if (value == right) return (handwritten ? seen.costs[0] : seen.margin()) < marginIfConfirmed;
  // An odd hand is likelier than a mistake, so a mistake must be very plain to pass without a look.
  if (handwritten && seen.costs[right] < marginOfMistake) return true;
  return seen.margin() < marginIfUnchecked || seen.turned > 0;
}

}  // namespace

CellSet unsureCells(const Puzzle& puzzle, const Solved& solved, const Guesses& guesses) {
  const Grid values = puzzle.filled();
  CellSet unsure = clashingCells(values);
  if (solved.count == Solutions::One) {
    CellSet unclear = cellsWhere(CellSet::full(), [&](Cell cell) {
      const size_t at = cell.index;
      return isUnsure(guesses[at], values[at], solved.grids[0][at], puzzle.placed[at] != 0);
    });
    // The solver tries the other readings of one given at a time, which settles one but not two.
    if (const CellSet givens = unclear & filledCells(puzzle.givens); !givens.several()) unclear -= givens;
    return unsure | unclear | ambiguousCells(puzzle.givens, guesses);
  }
  Cell leastSure;
  for (const Cell cell : all<Cell>) {
    const Guess& seen = guesses[cell.index];
    if (seen.margin() < marginIfWrong || seen.turned > 0) unsure.add(cell);
    if (seen.margin() < guesses[leastSure.index].margin()) leastSure = cell;
  }
  if (unsure.empty()) unsure.add(leastSure);
  return unsure;
}

bool isSudoku(const Puzzle& puzzle, const Guesses& guesses) {
  const CellSet givens = filledCells(puzzle.givens);
  const CellSet clear = cellsWhere(givens, [&](Cell cell) {
    return guesses[cell.index].margin() >= marginIfUnchecked && guesses[cell.index].turned < 0;
  });
  return clear.size() >= 4 && 2 * clear.size() > givens.size() &&
         3 * clashingCells(puzzle.givens).size() <= givens.size();
}

}  // namespace pigeonhole::scan
