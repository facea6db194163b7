#include "search/batch.hpp"

#include <catch2/catch_test_macros.hpp>

#include "search/search.hpp"
#include "support/samples.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;
using search::Instructions;

namespace {

/// With one solution, several, a great many and none, as givens and as marks.
std::vector<Puzzle> mixedPuzzles() {
  std::vector<Puzzle> puzzles(1);
  for (uint64_t seed = 0; seed < 12; ++seed) {
    const Sample sample = sampleOf(seed);
    puzzles.push_back({.givens = sample.solution});
    puzzles.push_back({.marks = Position(sample.puzzle).marks()});
    Random random(seed);
    Puzzle changed = sample.puzzle;
    for (int change = 0; change < 40; ++change) {
      puzzles.push_back(changed);
      puzzles.back().givens[random.below(Cell::count)] = static_cast<uint8_t>(random.below(10));
      changed.givens[random.below(Cell::count)] = 0;
    }
  }
  return puzzles;
}

}  // namespace

TEST_CASE("puzzles counted side by side have the counts that they have alone") {
  const std::vector<Puzzle> puzzles = mixedPuzzles();
  for (const uint64_t limit : {0, 1, 2, 100}) {
    for (const size_t many : {size_t{0}, size_t{1}, size_t{3}, puzzles.size()}) {
      std::vector<const Puzzle*> some;
      std::vector<uint64_t> alone;
      for (size_t i = 0; i < many; ++i) {
        some.push_back(&puzzles[i]);
        alone.push_back(countSolutions(puzzles[i], limit));
      }
      for (const auto instructions : {Instructions::Baseline, Instructions::Avx2, Instructions::Avx512}) {
        if (instructions <= search::bestInstructions()) CHECK(countEach(some, limit, instructions) == alone);
      }
    }
  }
}
