#include "search/search.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "grid/geometry.hpp"
#include "grid/random.hpp"
#include "search/reference_solver.hpp"
#include "search/walk.hpp"
#include "support/puzzles.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;

namespace {

constexpr size_t listLimit = 40;

Grid randomSolution(Random& random) {
  Puzzle diagonal;
  for (const int box : {0, 4, 8}) {
    std::array<uint8_t, 9> values = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(values);
    int next = 0;
    for (const Cell cell : cellsOf(House::box(box))) diagonal.givens[cell.index] = values[next++];
  }
  return referenceSolutions(optionsOf(diagonal), 1).front();
}

/// Part of a solution, split between givens and the player's digits. One in three has a cell overwritten.
Puzzle randomDigits(Random& random) {
  const Grid solution = randomSolution(random);
  const int percent = 32 + random.below(28);
  Puzzle puzzle;
  for (int cell = 0; cell < Cell::count; ++cell) {
    if (random.below(100) < percent)
      (random.below(4) == 0 ? puzzle.placed : puzzle.givens)[cell] = solution[cell];
  }
  if (random.below(3) == 0) {
    const int cell = random.below(Cell::count);
    puzzle.placed[cell] = 0;
    puzzle.givens[cell] = 1 + random.below(9);
  }
  return puzzle;
}

/// No digits, only marks. Now and then a cell lacks its digit of the solution.
Puzzle randomMarks(Random& random) {
  const Grid solution = randomSolution(random);
  const int percent = 22 + random.below(20);
  Marks marks{};
  for (const Candidate c : all<Candidate>) {
    const bool right = solution[c.cell().index] == c.digit().value();
    if (random.below(100) < (right ? 99 : percent)) marks[c.cell().index].add(c.digit());
  }
  return {.marks = marks};
}

std::vector<Grid> listed(const Puzzle& puzzle, size_t limit) {
  std::vector<Grid> grids;
  listSolutions(puzzle, [&](const Grid& grid) {
    grids.push_back(grid);
    return grids.size() < limit;
  });
  return grids;
}

/// Checks every entry point, and returns what `solve` said.
Solutions checkAgainstReference(const Puzzle& puzzle) {
  const std::vector<Grid> expected = referenceSolutions(optionsOf(puzzle), listLimit);
  REQUIRE(countSolutions(puzzle, listLimit) == expected.size());
  const std::optional<Grid> first = firstSolution(puzzle);
  REQUIRE(first.has_value() == !expected.empty());
  if (first) REQUIRE(*first == referenceFirst(optionsOf(puzzle), expected.front()));

  std::vector<Grid> grids = listed(puzzle, listLimit);
  std::ranges::sort(grids);
  REQUIRE(std::ranges::adjacent_find(grids) == grids.end());
  REQUIRE(std::ranges::all_of(grids, [&](const Grid& grid) { return solves(grid, puzzle); }));
  if (expected.size() < listLimit) REQUIRE(grids == expected);

  const Solved ordered = solveLowestFirst(puzzle);
  REQUIRE(ordered.grids[0] == first.value_or(Grid{}));
  REQUIRE((expected.size() < 2 || (solves(ordered.grids[1], puzzle) && ordered.grids[1] != first)));

  const Solved solved = solve(puzzle);
  REQUIRE(ordered.count == solved.count);
  REQUIRE(static_cast<size_t>(solved.count) == std::min<size_t>(expected.size(), 2));
  if (solved.count != Solutions::None) REQUIRE(solves(solved.grids[0], puzzle));
  if (solved.count == Solutions::Many) {
    REQUIRE(solves(solved.grids[1], puzzle));
    REQUIRE(solved.grids[0] != solved.grids[1]);
  }
  return solved.count;
}

void checkRandomPuzzles(Puzzle (*make)(Random&), int count) {
  Random random(2);
  std::array<int, 3> seen{};
  for (int round = 0; round < count; ++round) {
    CAPTURE(round);
    ++seen[static_cast<int>(checkAgainstReference(make(random)))];
  }
  CHECK(std::ranges::min(seen) > count / 20);
}

}  // namespace

TEST_CASE("search agrees with a plain solver on random digits") { checkRandomPuzzles(randomDigits, 1000); }

TEST_CASE("search agrees with a plain solver on random pencil marks") {
  checkRandomPuzzles(randomMarks, 300);
}

TEST_CASE("the empty grid has the well-known first solution") {
  CHECK(firstSolution({}) ==
        gridOf("123456789456789123789123456214365897365897214897214365531642978642978531978531642"));
  CHECK(countSolutions({}, 5000) == 5000);
  CHECK(countSolutions({}, 0) == 0);
}

TEST_CASE("two equal digits in a house leave no solution") {
  for (const Cell cell : all<Cell>) {
    for (const Cell peer : peersOf(cell)) {
      Puzzle puzzle;
      puzzle.givens[cell.index] = puzzle.placed[peer.index] = 1 + (cell.index % 9);
      REQUIRE(solve(puzzle).count == Solutions::None);
    }
  }
}

TEST_CASE("a full grid is its own solution only if it is right") {
  Random random(3);
  Puzzle puzzle{.givens = randomSolution(random)};
  CHECK(checkAgainstReference(puzzle) == Solutions::One);
  // The box and the row still hold every digit.
  std::swap(puzzle.givens[0], puzzle.givens[1]);
  CHECK(checkAgainstReference(puzzle) == Solutions::None);
}

TEST_CASE("marks bind only blank cells") {
  Random random(4);
  Puzzle puzzle{.givens = randomSolution(random), .marks = Marks{}};
  CHECK(solve(puzzle).count == Solutions::One);
  puzzle.givens[40] = 0;
  CHECK(solve(puzzle).count == Solutions::None);
}

TEST_CASE("sparse grids with a hidden contradiction are refuted") {
  // The costliest of half a million random grids for a search that knows only singles and triads.
  for (const char* line :
       {"..4.6..37....9...................7....8..4....9.8.2......2...........4..93....651",
        "5..94.....73...9.........5..9..6783...5.....9....95..6.....3.7.........1.31......",
        "......9....63.9........43..5....1..8....56............9.1...6.4.7..8.......1.....",
        "......1.8.5........2.....4......4...7....3.14.4...5......45..2.1..6...8...68....."}) {
    CAPTURE(line);
    CHECK(solve(puzzleOf(line)).count == Solutions::None);
    CHECK_FALSE(firstSolution(puzzleOf(line)));
  }
}

TEST_CASE("marks on an empty grid that break a count are refuted") {
  Marks marks;
  marks.fill(DigitSet::full());
  SECTION("twelve cells that three digits cannot colour") {
    for (const int cell : {0, 10, 20, 3, 13, 23, 27, 37, 47, 32, 40, 48}) marks[cell] = DigitSet::ofBits(7);
  }
  SECTION("a digit with six rows to serve from five columns") {
    for (const int row : {0, 1, 3, 4, 6, 7}) {
      for (const int column : {0, 1, 3, 6}) marks[Cell::at(row, column).index].remove(Digit::ofValue(9));
    }
  }
  SECTION("a digit with three rows to serve from two columns") {
    for (const int row : {0, 3, 6}) {
      for (const int column : {1, 2, 4, 5, 6, 7, 8})
        marks[Cell::at(row, column).index].remove(Digit::ofValue(9));
    }
  }
  CHECK(solve({.marks = marks}).count == Solutions::None);
  CHECK_FALSE(firstSolution({.marks = marks}));
}

TEST_CASE("every instruction set lists the same solutions in the same order") {
  Random random(5);
  for (int round = 0; round < 50; ++round) {
    Puzzle puzzle{.givens = randomSolution(random)};
    for (uint8_t& value : puzzle.givens) value = random.below(4) == 0 ? value : 0;
    const std::vector<Grid> expected = listed(puzzle, listLimit);
    for (int set = 0; set <= static_cast<int>(search::bestInstructions()); ++set) {
      search::Walk walk(search::boardOf(puzzle), search::Order::Fastest,
                        static_cast<search::Instructions>(set));
      std::vector<Grid> grids;
      while (grids.size() < listLimit && walk.next()) grids.push_back(walk.solution());
      REQUIRE(grids == expected);
    }
  }
}
