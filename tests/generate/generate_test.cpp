#include "generate/generate.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "generate/practice.hpp"
#include "generate/relabelling.hpp"
#include "generate/stock.hpp"
#include "logic/path.hpp"
#include "proof/checker.hpp"
#include "search/search.hpp"
#include "support/puzzles.hpp"
#include "words/errors.hpp"

namespace pigeonhole {
namespace {

uint64_t solutionsOf(const Grid& givens) { return countSolutions({.givens = givens}, 2); }

Grid madeFor(const PuzzleRequest& request, uint64_t seed, uint64_t index = 0) {
  const Result<Generated> puzzle = generate(request, seed, index);
  REQUIRE(puzzle);
  REQUIRE(solutionsOf(puzzle->givens) == 1);
  CHECK(firstSolution({.givens = puzzle->givens}) == puzzle->solution);
  return puzzle->givens;
}

int ratingOf(const Grid& givens) { return rate({.givens = givens})->hardest; }

bool needsEveryGiven(const Grid& givens) {
  return std::ranges::all_of(all<Cell>, [&](Cell cell) {
    Grid fewer = givens;
    fewer[cell.index] = 0;
    return fewer == givens || solutionsOf(fewer) == 2;
  });
}

bool patternSurvives(const Grid& givens, Cell (*move)(int row, int column)) {
  return std::ranges::all_of(all<Cell>, [&](Cell cell) {
    return (givens[cell.index] == 0) == (givens[move(cell.row(), cell.column()).index] == 0);
  });
}

Technique hardestOf(const Path& path) {
  Technique hardest = Technique::FullHouse;
  for (const Step& step : path.steps) hardest = std::max(hardest, *techniqueWithId(step.technique));
  return hardest;
}

}  // namespace

// If one of these fails, seeds and daily puzzles that people have shared would change. Mend the code, not the
// test.
TEST_CASE("a seed gives the same puzzles in every release") {
  const auto line = [](const PuzzleRequest& request, uint64_t seed, uint64_t index) {
    return lineOf(madeFor(request, seed, index));
  };
  CHECK(line({}, 1, 0) ==
        "79..2........3..68..2.4..3.3..........1..54..9..1.6.7......71..21........8......7");
  CHECK(line({}, UINT64_MAX, uint64_t{1} << 40) ==
        ".84.....5...3.9...6...8..7.8.9...4...4.8.....7...6..3..9.....2.....5.....5213....");
  CHECK(line({.rating = rangeOf(Grade::Easy)}, 2, 0) ==
        "..546...94.6.893.....5.1...98..4......715..9......814.2..9..475.59.....3...21598.");
  CHECK(line({.rating = {30, 45}, .symmetry = Symmetry::Rotate90}, 3, 1) ==
        ".6...81.....2....91.8.6.4..3...9..8...78.69...8..4...7..1.8.3.69....5.....36...4.");
  CHECK(line({.symmetry = Symmetry::Mirror, .minimal = true}, 4, 0) ==
        ".4..6..8...2.1.9..1.......3.5.8.4.7.3.7...2.4....7......46.38...9.....3.....5....");
  CHECK(line({.rating = {90, topRating}}, 1, 3) ==
        "...2...6..14.6.........5.....8.....669...47..1....3.299..5....2.8..7..1...1...8..");
  CHECK(line({.technique = Technique::XyWing}, 5, 0) ==
        "3.2..........6.53..9........4.38..6..3.54..71..9.7.2....8..5...9....8..2....2...7");
  CHECK(line({.technique = Technique::Jellyfish}, 6, 0) ==
        "9...16...1......3...5.8...6.5132.......4.......3.518....2...6.9..9...5.....7...1.");
  CHECK(lineOf(dailyPuzzle("2026-12-25")->givens) ==
        "..2...68.6..1...757..8....2...78..14....6....91..53...8....5..724...7..9.79...3..");
}

TEST_CASE("neighbouring seeds and numbers give different puzzles") {
  std::set<Grid> solutions;
  for (uint64_t i = 0; i < 100; ++i) solutions.insert(generate({}, i / 10, i % 10)->solution);
  CHECK(solutions.size() == 100);
}

TEST_CASE("puzzles have the rating asked for") {
  for (size_t grade = 0; grade < gradeIds.size(); ++grade) {
    const auto wanted = static_cast<Grade>(grade);
    for (uint64_t index = 0; index < 4; ++index) {
      CHECK(gradeOf(ratingOf(madeFor({.rating = rangeOf(wanted)}, 11, index))) == wanted);
    }
  }
  for (const int rating : {10, 12, 23, 42, 56, 66})
    CHECK(ratingOf(madeFor({.rating = {rating, rating}}, 12)) == rating);
}

TEST_CASE("puzzles have the symmetry asked for") {
  const auto made = [](std::string_view id) { return madeFor({.symmetry = symmetryWithId(id).value()}, 13); };
  const auto quarterTurn = [](int down, int across) { return Cell::at(across, 8 - down); };
  const auto mirror = [](int down, int across) { return Cell::at(down, 8 - across); };
  CHECK(patternSurvives(made("rotate180"),
                        [](int down, int across) { return Cell::at(8 - down, 8 - across); }));
  CHECK(patternSurvives(made("rotate90"), quarterTurn));
  CHECK(patternSurvives(made("mirror"), mirror));
  CHECK(patternSurvives(made("flip"), [](int down, int across) { return Cell::at(8 - down, across); }));
  CHECK(patternSurvives(made("diagonal"), [](int down, int across) { return Cell::at(across, down); }));
  CHECK(patternSurvives(made("antidiagonal"),
                        [](int down, int across) { return Cell::at(8 - across, 8 - down); }));
  CHECK(patternSurvives(made("full"), quarterTurn));
  CHECK(patternSurvives(made("full"), mirror));
  CHECK_FALSE(patternSurvives(made("none"), mirror));
  CHECK_FALSE(symmetryWithId("spiral"));
}

TEST_CASE("a minimal puzzle needs every given, whatever else is asked") {
  CHECK(needsEveryGiven(madeFor({.rating = rangeOf(Grade::Easy), .minimal = true}, 14)));
  CHECK(needsEveryGiven(madeFor({.symmetry = Symmetry::Rotate180, .minimal = true}, 14)));
  CHECK_FALSE(needsEveryGiven(madeFor({.rating = rangeOf(Grade::Easy)}, 14)));
}

TEST_CASE("a puzzle for a technique needs it and nothing harder") {
  for (const Technique technique : {Technique::HiddenSingle, Technique::NakedSingle, Technique::Pointing,
                                    Technique::Skyscraper, Technique::UniqueRectangle1, Technique::XyChain}) {
    CHECK(hardestOf(explain({.givens = madeFor({.technique = technique}, 15)})) == technique);
  }
}

TEST_CASE("a rare technique is on the path of its puzzle, and so is a full house") {
  for (const Technique technique : {Technique::FullHouse, Technique::HiddenQuad, Technique::Exocet}) {
    const Path path = explain({.givens = madeFor({.technique = technique}, 15)});
    CHECK(std::ranges::count(path.steps, rowOf(technique).id, &Step::technique) > 0);
  }
}

TEST_CASE("a technique can be asked for together with a higher rating") {
  const Grid givens = madeFor({.rating = {71, 73}, .technique = Technique::NakedPair}, 16);
  CHECK(RatingRange{71, 73}.holds(ratingOf(givens)));
  const Path path = explain({.givens = givens});
  CHECK(std::ranges::count(path.steps, "naked-pair", &Step::technique) > 0);
}

TEST_CASE("a request out of reach ends within its budget, and says why") {
  int spent = 0;
  const Result<Generated> puzzle = generate({.rating = {115, 119}, .budget = 300}, 17, 0, [&](int soFar) {
    CHECK(soFar >= spent);
    spent = soFar;
    return true;
  });
  REQUIRE_FALSE(puzzle);
  CHECK(spent < 300);
  CHECK(describe(puzzle.error(), Language::English)
            .starts_with("No such puzzle was found within the budget of 300"));
  CHECK(generate({.rating = {63, 64}}, 17).error().variant == "scale");
  CHECK(generate({.rating = {120, topRating}}, 17).error().variant == "scale");
  CHECK(generate({.technique = Technique::MultiColoring}, 17).error().variant == "masked");
}

TEST_CASE("the budget has no effect on a puzzle that is found") {
  CHECK(madeFor({.rating = {42, 44}, .budget = 500}, 18) == madeFor({.rating = {42, 44}}, 18));
}

TEST_CASE("generating stops when told to") {
  CHECK(generate({.rating = {115, 119}}, 19, 0, [](int spent) { return spent < 5; }).error().code ==
        "stopped");
}

TEST_CASE("the daily puzzle follows the week unless a grade is given") {
  CHECK(gradeOf(ratingOf(dailyPuzzle("2024-02-26")->givens)) == Grade::Easy);
  CHECK(gradeOf(ratingOf(dailyPuzzle("2024-02-29")->givens)) == Grade::Hard);
  CHECK(gradeOf(ratingOf(dailyPuzzle("2024-03-03")->givens)) == Grade::Extreme);
  CHECK(gradeOf(ratingOf(dailyPuzzle("2024-03-03", Grade::Medium)->givens)) == Grade::Medium);
  CHECK(dailyPuzzle("2024-03-03", Grade::Easy)->solution !=
        dailyPuzzle("2024-03-03", Grade::Medium)->solution);
  for (const char* bad :
       {"", "2023-02-29", "2024-13-01", "2024-00-10", "2024-1-1", "2024/01/01", "20x4-01-01"}) {
    CAPTURE(bad);
    CHECK(dailyPuzzle(bad).error().code == "date");
  }
}

TEST_CASE("relabelling keeps a position's marks with its solution") {
  Random random(20);
  const Generated original = *generate({}, 20);
  const Relabelling relabelling(random);
  const Puzzle changed = relabelling.of(Position(Puzzle{.givens = original.givens}).puzzle());
  CHECK(changed.givens != original.givens);
  CHECK(changed.marks == Position(Puzzle{.givens = changed.givens}).marks());
  CHECK(firstSolution(changed) == relabelling.of(original.solution));
}

TEST_CASE("every technique can be practised, and is then the hint") {
  for (const TechniqueRow& row : techniqueTable()) {
    CAPTURE(row.id);
    const Result<Practice> practice = practise(row.technique, 21);
    CHECK(practice);
    if (!practice) continue;
    CHECK(solutionsOf(practice->puzzle.givens) == 1);
    CHECK(countSolutions(practice->puzzle, 2) == 1);
    CHECK_FALSE(faultInStep(Position(practice->puzzle), practice->step));
    CHECK((practice->leftAside.empty() || stockFor(row.technique).rarity == Rarity::Masked));
    PathOptions options;
    for (const Technique simpler : practice->leftAside) options.allowed.remove(simpler);
    CHECK(hint(practice->puzzle, options).steps.at(0).technique == row.id);
  }
}

TEST_CASE("practice from the stock looks different each time") {
  CHECK(practise(Technique::Jellyfish, 1)->puzzle != practise(Technique::Jellyfish, 2)->puzzle);
  CHECK(practise(Technique::Jellyfish, 1)->puzzle == practise(Technique::Jellyfish, 1)->puzzle);
}

}  // namespace pigeonhole
