#include "rating/rating.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <fstream>
#include <vector>

#include "rating/chains.hpp"
#include "rating/grade.hpp"
#include "search/search.hpp"
#include "support/puzzles.hpp"

namespace pigeonhole {
namespace {

using test::puzzleOf;

struct Rated {
  std::string givens;
  std::string rating;
};

/// The first two columns of a table with a header line.
std::vector<Rated> ratedIn(const std::string& path) {
  std::vector<Rated> rows;
  std::ifstream file(path);
  std::string rest;
  for (Rated row; std::getline(file, rest) && file >> row.givens >> row.rating;) rows.push_back(row);
  return rows;
}

const std::vector<Rated>& ownPuzzles() {
  static const std::vector<Rated> rows = ratedIn("tests/data/ratings.tsv");
  return rows;
}

}  // namespace

TEST_CASE("ratings agree with the published ones") {
  const std::vector<Rated> published = ratedIn("../shared/data/logic/se-rated.tsv");
  if (published.empty()) SKIP("the published ratings are not part of the project");
  for (size_t i = 0; i < published.size(); i += std::stod(published[i].rating) < 9 ? 17 : 131) {
    const auto& [givens, rating] = published[i];
    if (std::stod(rating) > 11) break;
    CAPTURE(givens);
    CHECK(ratingText(rate(puzzleOf(givens))->hardest) == rating);
  }
}

TEST_CASE("a puzzle of each rating keeps its ER, EP and ED") {
  REQUIRE(ownPuzzles().size() > 50);
  for (const auto& [givens, rating] : ownPuzzles()) {
    CAPTURE(givens);
    CHECK(ratingText(*rate(puzzleOf(givens))) == rating);
  }
}

TEST_CASE("the lower bound rises to the rating") {
  for (const size_t row : {size_t{3}, size_t{30}, ownPuzzles().size() - 1}) {
    std::vector<int> bounds;
    const Result<Rating> rating = rate(puzzleOf(ownPuzzles().at(row).givens), [&](int atLeast) {
      bounds.push_back(atLeast);
      return true;
    });
    CHECK(std::ranges::is_sorted(bounds));
    CHECK(bounds.back() == rating->hardest);
  }
}

TEST_CASE("rating stops when told to, and does not ask again") {
  for (const int limit : {10, 65, 90, 95}) {
    int refusals = 0;
    const Result<Rating> rating = rate(puzzleOf(ownPuzzles().back().givens), [&](int atLeast) {
      refusals += atLeast >= limit ? 1 : 0;
      return atLeast < limit;
    });
    REQUIRE_FALSE(rating);
    CHECK(rating.error().code == "stopped");
    CHECK(refusals == 1);
  }
}

TEST_CASE("only a puzzle with one solution has a rating") {
  CHECK(rate({}).error().code == "many-solutions");
  CHECK(rate(puzzleOf("11")).error().code == "no-solution");
  CHECK(rate(puzzleOf("12345678.........9")).error().code == "no-solution");
}

TEST_CASE("a full grid rates 0, and its last cell 1.0") {
  Puzzle puzzle{.givens = *firstSolution({})};
  CHECK(ratingText(*rate(puzzle)) == "0.0/0.0/0.0");
  puzzle.givens[40] = 0;
  CHECK(ratingText(*rate(puzzle)) == "1.0/1.0/1.0");
}

TEST_CASE("marks count as part of the puzzle") {
  const Puzzle hard = puzzleOf(ownPuzzles().back().givens);
  const Marks solved = Position(Puzzle{.givens = *firstSolution(hard)}).marks();
  CHECK(ratingText(*rate({.marks = solved})) == "1.2/1.2/1.2");
}

TEST_CASE("chains at every depth remove only false candidates, and the best comes first") {
  using scale::ChainRule;
  const Puzzle puzzle = puzzleOf(ownPuzzles().back().givens);
  const Grid solution = *firstSolution(puzzle);
  const scale::Board board{Position(puzzle)};
  scale::Chains chains(board, [] { return true; });
  for (const ChainRule rule : {ChainRule::Level1, ChainRule::Level2, ChainRule::Level3, ChainRule::Level4}) {
    const scale::Deductions each = chains.find(board.open(), rule, scale::Wanted::Each);
    REQUIRE_FALSE(each.empty());
    CHECK(std::ranges::is_sorted(each, {}, [](const scale::Deduction& chain) { return chain.rank.size; }));
    CHECK(chains.find(board.open(), rule, scale::Wanted::Best).at(0).removals == each.front().removals);
    for (const scale::Deduction& chain : each) {
      for (const Candidate gone : chain.removals) CHECK(solution[gone.cell().index] != gone.digit().value());
    }
  }
}

TEST_CASE("the supplement for length steps up at the scale's thresholds") {
  const std::array largestSizes = {6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026};
  for (int tenths = 0; tenths < std::ssize(largestSizes); ++tenths) {
    const int size = largestSizes.at(tenths);
    CHECK(scale::tenthsOf(scale::valueOf(8.5, size)) == 85 + tenths);
    CHECK(scale::tenthsOf(scale::valueOf(8.5, size + 1)) == 86 + tenths);
    CHECK(scale::largestSizeWithin(8.5, scale::valueOf(8.5, size)) == size);
  }
  CHECK(scale::valueOf(6.6, 8) < scale::valueOf(6.5, 10));
}

// They once did, and a nested chain then took one grid's results for another's and never ended.
TEST_CASE("small numbers do not cancel in a hash") { CHECK(scale::mixIn(1, 3) != scale::mixIn(3, 1)); }

TEST_CASE("the grades divide the scale") {
  for (int rating = 0; rating <= topRating; ++rating) CHECK(rangeOf(gradeOf(rating)).holds(rating));
  CHECK(rangeOf(Grade::Medium) == RatingRange{16, 28});
  CHECK(gradeOf(75) == Grade::Expert);
  CHECK(gradeOf(76) == Grade::Extreme);
  CHECK(gradeWithId("hard") == Grade::Hard);
  CHECK_FALSE(gradeWithId("Hard"));
}

TEST_CASE("ranges of ratings are read") {
  CHECK(ratingRangeOf("3.0-4.5") == RatingRange{30, 45});
  CHECK(ratingRangeOf("7.2") == RatingRange{72, 72});
  CHECK(ratingRangeOf("8-") == RatingRange{80, topRating});
  CHECK(ratingRangeOf("-2.5") == RatingRange{0, 25});
  for (const char* bad : {"", "-", "4-3", "3.25", "3.", ".5", "x", "1-2-3", "1e1", "100"}) {
    CAPTURE(bad);
    CHECK_FALSE(ratingRangeOf(bad));
  }
}

}  // namespace pigeonhole
