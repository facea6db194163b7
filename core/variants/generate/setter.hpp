// New variants, and plain puzzles of other sizes. docs/generator.md says how they are made.
#pragma once

#include "generate/generate.hpp"
#include "variants/generate/draft.hpp"

namespace pigeonhole::making {

struct Order {
  Kind kind = Kind::Classic;
  int size = 9;
  Grade grade = Grade::Medium;
  /// Of the givens. A killer has too few to show any.
  Symmetry symmetry = Symmetry::Rotate180;
  int budget = defaultBudget;
};

struct Made {
  /// The f-puzzles object.
  Json puzzle;
  /// As `solve` prints it.
  std::string solution;
};

/// Puzzle number `index` of a seed, for an order that `hardestGradeOf` allows. It has one solution, has
/// several without its rule, and `rate` gives it the grade. Errors: `out-of-reach`, `stopped`.
Result<Made> setPuzzle(const Order& order, uint64_t seed, uint64_t index, const GenerateProgress& onProgress);

}  // namespace pigeonhole::making
