#include "search/search.hpp"

#include "grid/geometry.hpp"

namespace pigeonhole {
namespace {

using Visit = std::function<bool(const Grid&)>;

struct Board {
  std::array<CellSet, Digit::count> places;
  CellSet open = CellSet::full();

  void place(Cell cell, Digit digit) {
    const bool allowed = places[digit.index].has(cell);
    for (CellSet& cells : places) cells.remove(cell);
    if (!allowed) return;
    places[digit.index] -= peersOf(cell);
    places[digit.index].add(cell);
    open.remove(cell);
  }

  DigitSet digitsOf(Cell cell) const {
    DigitSet digits;
    for (const Digit digit : all<Digit>) {
      if (places[digit.index].has(cell)) digits.add(digit);
    }
    return digits;
  }
};

bool placeNakedSingles(Board& board) {
  for (;;) {
    CellSet once;
    CellSet twice;
    for (const CellSet cells : board.places) {
      twice |= once & cells;
      once |= cells;
    }
    if (once != CellSet::full()) return false;
    const CellSet singles = board.open - twice;
    if (singles.empty()) return true;
    for (const Digit digit : all<Digit>) {
      for (const Cell cell : singles & board.places[digit.index]) board.place(cell, digit);
    }
  }
}

/// A candidate of the smallest open set, or nothing if some set is empty.
std::optional<Candidate> chooseBranch(const Board& board) {
  std::optional<Candidate> best;
  int fewest = Digit::count + 1;
  for (const Digit digit : all<Digit>) {
    for (const House house : all<House>) {
      const CellSet cells = board.places[digit.index] & cellsOf(house);
      if (cells.empty()) return std::nullopt;
      if ((cells & board.open).empty() || cells.size() >= fewest) continue;
      fewest = cells.size();
      best = Candidate(cells.first(), digit);
      if (fewest == 1) return best;
    }
  }
  return best;
}

bool search(Board board, const Visit& visit) {
  while (placeNakedSingles(board)) {
    if (board.open.empty()) {
      Grid grid{};
      for (const Digit digit : all<Digit>) {
        for (const Cell cell : board.places[digit.index]) grid[cell.index] = digit.value();
      }
      return visit(grid);
    }
    const auto branch = chooseBranch(board);
    if (!branch) break;
    Board child = board;
    child.place(branch->cell(), branch->digit());
    if (!search(child, visit)) return false;
    board.places[branch->digit().index].remove(branch->cell());
  }
  return true;
}

}  // namespace

void listSolutions(const Puzzle& puzzle, const Visit& visit) {
  Board board;
  for (const Candidate c : all<Candidate>) {
    const bool blank = puzzle.givens[c.cell().index] == 0 && puzzle.placed[c.cell().index] == 0;
    if (!blank || !puzzle.marks || (*puzzle.marks)[c.cell().index].has(c.digit())) {
      board.places[c.digit().index].add(c.cell());
    }
  }
  const Grid filled = puzzle.filled();
  for (const Cell cell : all<Cell>) {
    if (filled[cell.index] != 0) board.place(cell, Digit::ofValue(filled[cell.index]));
  }
  search(board, visit);
}

Solved solve(const Puzzle& puzzle) {
  Solved solved;
  int found = 0;
  listSolutions(puzzle, [&](const Grid& grid) {
    solved.grids[found++] = grid;
    return found < 2;
  });
  solved.count = static_cast<Solutions>(found);
  return solved;
}

uint64_t countSolutions(const Puzzle& puzzle, uint64_t limit) {
  uint64_t found = 0;
  if (limit > 0) listSolutions(puzzle, [&](const Grid& /*grid*/) { return ++found < limit; });
  return found;
}

std::optional<Grid> firstSolution(const Puzzle& puzzle) {
  const Solved solved = solve(puzzle);
  if (solved.count == Solutions::None) return std::nullopt;
  Grid best = solved.grids[0];
  if (solved.count == Solutions::One) return best;
  Puzzle trial = puzzle;
  const Grid filled = puzzle.filled();
  for (int cell = 0; cell < Cell::count; ++cell) {
    if (filled[cell] != 0) continue;
    for (int value = 1; value < best[cell]; ++value) {
      if (puzzle.marks && !(*puzzle.marks)[cell].has(Digit::ofValue(value))) continue;
      trial.placed[cell] = value;
      listSolutions(trial, [&](const Grid& grid) { return best = grid, false; });
    }
    trial.placed[cell] = best[cell];
  }
  return best;
}

}  // namespace pigeonhole
