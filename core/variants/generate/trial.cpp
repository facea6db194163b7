#include "variants/generate/trial.hpp"

#include "logic/finders/singles.hpp"
#include "logic/path.hpp"
#include "search/search.hpp"
#include "variants/generate/cells.hpp"
#include "variants/generate/reach.hpp"
#include "variants/rating/step_grade.hpp"
#include "variants/ties/work.hpp"

namespace pigeonhole::making {
namespace {

// These three are for each cell of the grid.
constexpr uint64_t workOfReadingRules = 120;
constexpr uint64_t workOfShortSearch = 8;
constexpr uint64_t workOfPlainPath = 200;

/// A search asks whether to go on after so much work, and is given up after so many questions.
constexpr uint64_t workOfQuestion = 8000;
constexpr int questionsForEachSearch = 12;

/// A path that takes more than this is a slog, whatever the size of its steps.
constexpr uint64_t mostWorkOfPath = 2'000'000;
constexpr uint64_t mostWorkOfExtremePath = 45'000'000;

Finding ambiguityOf(const std::vector<Grid>& solutions) {
  Finding finding{.distance = Candidate::count};
  for (const Cell cell : all<Cell>)
    finding.trouble.addIf(solutions.size() < 2 || solutions[0][cell.index] != solutions[1][cell.index], cell);
  finding.distance += finding.trouble.size();
  return finding;
}

}  // namespace

int candidatesLeftIn(const Position& position) {
  int count = 0;
  for (const Digit digit : all<Digit>) count += position.places(digit).size();
  return count;
}

Trial::Trial(const Draft& draft, Meter& meter)
    : meter_(meter),
      rules_(std::move(*readRules(draft.toFPuzzle()))),
      inForce_(*rules_, [this] { return searchMayGoOn(); }) {
  meter_.spend(workOfReadingRules * cellCount());
}

bool Trial::searchMayGoOn() {
  meter_.spend(workOfQuestion);
  patience_ = meter_.mayGoOn() ? std::max(patience_ - 1, 0) : 0;
  return !hasGivenUp();
}

std::vector<Grid> Trial::solutionsOf(const Puzzle& puzzle, size_t wanted) {
  patience_ = questionsForEachSearch;
  meter_.spend(workOfShortSearch * cellCount());
  std::vector<Grid> found;
  listSolutions(puzzle, [&](const Grid& solution) {
    found.push_back(solution);
    return found.size() < wanted;
  });
  return found;
}

// Each cell in turn gets the first of its shuffled digits that leaves a solution. The one at hand only saves
// asking, so the result does not depend on which solutions the search meets first.
std::optional<Grid> Trial::randomSolution(Random& random) {
  std::vector<Grid> atHand = solutionsOf({}, 1);
  if (atHand.empty()) return std::nullopt;
  Position position;
  for (const Cell cell : shuffledCells(random)) {
    for (DigitSet untried = position.candidates(cell); untried.any();) {
      const Digit digit = pickFrom(untried, random);
      untried.remove(digit);
      if (atHand[0][cell.index] != digit.value()) {
        Puzzle puzzle{.givens = position.values()};
        puzzle.givens[cell.index] = static_cast<uint8_t>(digit.value());
        std::vector<Grid> other = solutionsOf(puzzle, 1);
        if (other.empty()) continue;
        atHand = std::move(other);
      }
      position.place({cell, digit});
      placeSingles(position);
      break;
    }
  }
  return atHand[0];
}

Grade Trial::advance(Position& position, Grade ceiling) {
  const uint64_t before = workSpent();
  const Grade hardest = making::advance(position, ceiling);
  meter_.spend(workSpent() - before);
  return hardest;
}

Finding Trial::compare(const Grid& givens, Grade wanted, int toBeat) {
  Position position({.givens = givens});
  Grade grade = advance(position, Grade::Easy);
  if (!position.isFull()) {
    if (wanted == Grade::Easy) return {};
    // Search shows a second solution much sooner than the harder techniques give out.
    const std::vector<Grid> solutions = solutionsOf(position.puzzle(), 2);
    if (solutions.size() == 2 || hasGivenUp()) return ambiguityOf(solutions);
    grade = advance(position, wanted);
  }
  if (position.isFull()) return {grade == wanted ? Fit::Right : Fit::TooEasy};
  Finding finding{Fit::TooHard, position.emptyCells(), candidatesLeftIn(position)};
  if (wanted <= Grade::Hard) return finding;
  const std::optional<Grade> byPath = finding.distance > toBeat ? gradeOfPath(givens, wanted) : Grade::Hard;
  if (byPath && *byPath <= wanted) finding.fit = *byPath == wanted ? Fit::Right : Fit::TooEasy;
  return finding;
}

std::optional<Grade> Trial::gradeOfPath(const Grid& givens, Grade wanted) {
  // A path depends on the work spent before it, so it starts afresh, as that of `rate` does.
  const InForce afresh(*rules_, [this] { return meter_.mayGoOn(); });
  const uint64_t mostWork =
      wanted == Grade::Extreme ? mostWorkOfExtremePath : mostWorkOfPath * std::max(1, cellCount() / 32);
  uint64_t metered = 0;
  const auto onProgress = [&](const PathProgress& /*progress*/) {
    meter_.spend(workSpent() - metered);
    metered = workSpent();
    return metered <= mostWork && meter_.mayGoOn();
  };
  meter_.spend(workOfPlainPath * cellCount());
  const Path path = explain({.givens = givens}, {.onProgress = onProgress});
  if (path.ending != Ending::Solved) return std::nullopt;
  Grade hardest = Grade::Easy;
  for (const Step& step : path.steps) hardest = std::max(hardest, gradeOf(step));
  return hardest;
}

}  // namespace pigeonhole::making
