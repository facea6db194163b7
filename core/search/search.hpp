// Solving by search. Digits that conflict simply have no solution.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "grid/puzzle.hpp"

namespace pigeonhole {

enum class Solutions : uint8_t { None, One, Many };

struct Solved {
  Solutions count = Solutions::None;
  /// The first is set unless there is none; the second, which differs from it, if there are many.
  std::array<Grid, 2> grids{};
};

// Each takes the givens, the player's digits and the marks all as binding.

Solved solve(const Puzzle& puzzle);

/// As `solve`, but among many solutions the first is `firstSolution`.
Solved solveLowestFirst(const Puzzle& puzzle);

/// The number of solutions, or `limit` once that many are found.
uint64_t countSolutions(const Puzzle& puzzle, uint64_t limit);

/// The same, telling `onProgress` how many are found so far. Nothing if it stops the count by returning
/// false.
std::optional<uint64_t> countSolutions(const Puzzle& puzzle, uint64_t limit,
                                       const std::function<bool(uint64_t found)>& onProgress);

/// The solution that comes first as a line of 81 digits.
std::optional<Grid> firstSolution(const Puzzle& puzzle);

/// Calls `visit` with each solution until it returns false.
void listSolutions(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit);

/// The candidates that, once placed, lead to a contradiction without a guess: by singles, intersections and
/// the subsets that lie where a box and a line cross.
Marks failingAtOnce(const Marks& candidates);

}  // namespace pigeonhole
