// Seeded puzzles for property tests.
#pragma once

#include "generate/generate.hpp"
#include "grid/position.hpp"
#include "grid/random.hpp"
#include "search/search.hpp"

namespace pigeonhole::test {

struct Sample {
  Puzzle puzzle;
  Grid solution;

  bool isTrue(Candidate c) const { return solution[c.cell().index] == c.digit().value(); }
};

inline Sample sampleOf(uint64_t seed) {
  const auto generated = generate({.minimal = true}, seed);
  return {{.givens = generated->givens}, generated->solution};
}

/// Gives up the givens for pencil marks, and adds up to `extra` marks that keep the solution unique. A few
/// hundred make it harder than any ordinary puzzle.
inline Sample hardSampleOf(uint64_t seed, int extra) {
  Sample sample = sampleOf(seed);
  sample.puzzle = {.marks = Position(sample.puzzle).marks()};
  auto order = all<Candidate>;
  Random(seed).shuffle(order);
  for (const Candidate c : order) {
    Puzzle wider = sample.puzzle;
    (*wider.marks)[c.cell().index].add(c.digit());
    if (extra == 0 || wider == sample.puzzle || countSolutions(wider, 2) > 1) continue;
    sample.puzzle = wider;
    --extra;
  }
  return sample;
}

}  // namespace pigeonhole::test
