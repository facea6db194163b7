#include <catch2/catch_test_macros.hpp>

#include "logic/general/refuter.hpp"
#include "logic/outlook.hpp"
#include "logic/path.hpp"
#include "proof/checker.hpp"
#include "support/samples.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;

TEST_CASE("only false candidates fail at once, and where singles solve a puzzle they all do") {
  int solvedBySingles = 0;
  for (uint64_t seed = 0; seed < 12; ++seed) {
    const Sample sample = sampleOf(seed);
    const Position position(sample.puzzle);
    const Marks failing = failingAtOnce(position.marks());
    for (const Cell cell : all<Cell>)
      CHECK_FALSE(failing[cell.index].has(Digit::ofValue(sample.solution[cell.index])));
    if (explain(sample.puzzle).steps.size() != static_cast<size_t>(position.emptyCells().size())) continue;
    ++solvedBySingles;
    for (const Candidate c : Outlook(sample.puzzle).falseIn(position))
      CHECK(failing[c.cell().index].has(c.digit()));
  }
  CHECK(solvedBySingles > 0);
}

TEST_CASE("a narrow search refutes what a full one does, at about the same size") {
  const Sample sample = hardSampleOf(2, 170);
  const std::vector<Candidate> targets = Outlook(sample.puzzle).falseIn(Position(sample.puzzle));
  int fullSize = 0;
  int narrowSize = 0;
  for (size_t i = 0; i < targets.size(); i += 25) {
    Position position(sample.puzzle);
    position.place(targets[i]);
    const auto full = refuteByCases(Board(position), {});
    const auto narrow = refuteByCases(Board(position), {}, Probing::Narrow);
    REQUIRE((full && narrow));
    CHECK_FALSE(faultInRefutation(position, *narrow));
    fullSize += sizeOf(*full);
    narrowSize += sizeOf(*narrow);
  }
  CHECK(narrowSize * 5 <= fullSize * 6);
}
