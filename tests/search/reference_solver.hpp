// Backtracking on the cell with the fewest digits left: slow, and plainly right.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "grid/puzzle.hpp"

namespace pigeonhole::test {

/// The digits that each cell may take, as bits.
using Options = std::array<unsigned, Cell::count>;

inline Options optionsOf(const Puzzle& puzzle) {
  const Grid filled = puzzle.filled();
  Options options{};
  for (int cell = 0; cell < Cell::count; ++cell) {
    const unsigned marked = puzzle.marks ? (*puzzle.marks)[cell].bits : 0x1ff;
    options[cell] = filled[cell] != 0 ? 1U << (filled[cell] - 1) : marked;
  }
  return options;
}

inline Options afterPlacing(Options options, int cell, int value) {
  const unsigned bit = 1U << (value - 1);
  const unsigned allowed = options[cell] & bit;
  for (int i = 0; i < 9; ++i) {
    options[(cell / 9 * 9) + i] &= ~bit;
    options[(cell % 9) + (9 * i)] &= ~bit;
    options[(cell / 27 * 27) + (cell % 9 / 3 * 3) + (i / 3 * 9) + (i % 3)] &= ~bit;
  }
  options[cell] = allowed;
  return options;
}

inline bool solves(const Grid& grid, const Puzzle& puzzle) {
  Options options = optionsOf(puzzle);
  for (int cell = 0; cell < Cell::count; ++cell) {
    if (grid[cell] < 1 || grid[cell] > 9) return false;
    options = afterPlacing(options, cell, grid[cell]);
  }
  return std::ranges::count(options, 0U) == 0;
}

inline void extend(const Options& options, Grid grid, size_t limit, std::vector<Grid>& found) {
  int chosen = -1;
  int fewest = 10;
  for (int cell = 0; cell < Cell::count && fewest > 1; ++cell) {
    if (grid[cell] != 0 || std::popcount(options[cell]) >= fewest) continue;
    chosen = cell;
    fewest = std::popcount(options[cell]);
  }
  if (chosen < 0) {
    found.push_back(grid);
    return;
  }
  for (uint8_t value = 1; value <= 9 && found.size() < limit; ++value) {
    if ((options[chosen] & (1U << (value - 1))) == 0) continue;
    grid[chosen] = value;
    extend(afterPlacing(options, chosen, value), grid, limit, found);
  }
}

/// Up to `limit` solutions, sorted.
inline std::vector<Grid> referenceSolutions(const Options& options, size_t limit) {
  std::vector<Grid> found;
  extend(options, {}, limit, found);
  std::ranges::sort(found);
  return found;
}

/// Lowers each cell of some solution in turn, for as long as a solution remains.
inline Grid referenceFirst(Options options, Grid solution) {
  for (int cell = 0; cell < Cell::count; ++cell) {
    for (;;) {
      Options lower = options;
      lower[cell] &= (1U << (solution[cell] - 1)) - 1;
      const std::vector<Grid> found = lower[cell] != 0 ? referenceSolutions(lower, 1) : std::vector<Grid>{};
      if (found.empty()) break;
      solution = found.front();
    }
    options = afterPlacing(options, cell, solution[cell]);
  }
  return solution;
}

}  // namespace pigeonhole::test
