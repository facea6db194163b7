// Hardly any random puzzle rates above 9.1. Harder ones come from varying a puzzle again and again, and
// keeping the variations in which less follows from an assumption. That is a hundred times quicker to measure
// than a rating. Published seeds depend on every constant of the climb.
#pragma once

#include "generate/generate.hpp"
#include "grid/random.hpp"
#include "rating/trail.hpp"

namespace pigeonhole {

class Climb {
 public:
  explicit Climb(Symmetry symmetry) : symmetry_(symmetry) {}

  /// Tries one variation, and returns it if it promises to be the hardest of this climb so far.
  std::optional<Generated> step(Random& random);
  /// The next step starts from a new puzzle.
  void abandon() { stepsLeft_ = 0; }

 private:
  int loosenessOf(const Grid& givens);

  Symmetry symmetry_;
  Generated current_;
  int currentLooseness_ = 0;
  int leastLooseness_ = 0;
  int stepsLeft_ = 0;
  scale::Graph graph_;
  scale::Trail trail_;
};

}  // namespace pigeonhole
