#include "logic/classic/classic.hpp"

#include <catch2/catch_test_macros.hpp>

#include "proof/checker.hpp"
#include "support/samples.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;

namespace {

int openIn(const Position& position) {
  int open = 0;
  for (const Cell cell : all<Cell>) open += position.candidates(cell).size();
  return open;
}

void checkOutcome(const Sample& sample, const Position& before, const classic::Outcome& outcome) {
  int gone = 0;
  for (const Step& step : outcome.steps) gone += static_cast<int>(step.place.size());
  for (const classic::Removal& removal : outcome.log) {
    for (const Candidate candidate : removal.removed) REQUIRE_FALSE(sample.isTrue(candidate));
    gone += static_cast<int>(removal.removed.size());
  }
  REQUIRE(gone == openIn(before) - openIn(outcome.position));
}

}  // namespace

TEST_CASE("The classic operations are sound, and their log is complete") {
  int paths = 0;
  int trials = 0;
  for (uint64_t seed = 1; seed <= 15; ++seed) {
    INFO("seed " << seed);
    const Sample sample = sampleOf(seed);
    const Position start(sample.puzzle);
    for (const Step& step : classic::closedPathsIn(start, 8)) {
      REQUIRE_FALSE(faultInStep(start, step));
      REQUIRE(step.pattern.links.size() <= 9);
      ++paths;
    }
    checkOutcome(sample, start, classic::roundOfSingles(start));
    checkOutcome(sample, start, classic::paths(start, 8));
    const classic::Outcome tried = classic::trial(start);
    checkOutcome(sample, start, tried);
    if (!tried.trail) continue;
    REQUIRE_FALSE(tried.position.isOpen(tried.trail->supposed));
    ++trials;
  }
  CHECK(paths > 100);
  CHECK(trials > 10);
}
