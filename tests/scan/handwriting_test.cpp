#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "grid/random.hpp"
#include "scan/checks.hpp"
#include "scan/handwriting.hpp"
#include "scan/spelling.hpp"
#include "support/puzzles.hpp"

namespace pigeonhole::test {
namespace {

Grid solutionOfPrinted() { return solve(puzzleOf(printed)).grids[0]; }

/// A photo in which the blanks among the first `cellCount` cells are rightly filled in.
Drawing filledIn(int cellCount, Colour pen) {
  Drawing drawing{.puzzle = puzzleOf(printed), .pen = pen, .byHand = true, .light = [](Point pixel) {
                    return 1 - (pixel.x + pixel.y) / 4000;
                  }};
  const Grid solution = solutionOfPrinted();
  for (int cell = 0; cell < cellCount; ++cell) {
    if (drawing.puzzle.givens[cell] == 0) drawing.puzzle.placed[cell] = solution[cell];
  }
  return drawing;
}

}  // namespace

TEST_CASE("handwriting is the player's, and needs no checking where it is clear") {
  const Colour pen = GENERATE(Colour{30, 30, 30}, Colour{190, 186, 174});
  CAPTURE(pen);
  checkReadsExactly(filledIn(36, pen));
}

TEST_CASE("a clearly written wrong digit is read as written") {
  Drawing drawing = filledIn(Cell::count, {30, 60, 160});
  // Each digit is once mistaken for the next.
  for (uint8_t digit = 1; digit <= 9; ++digit) {
    const Cell cell =
        scan::cellsWhere(CellSet::full(), [&](Cell each) {
          return drawing.puzzle.placed[each.index] == digit && solutionOfPrinted()[each.index] == digit;
        }).first();
    drawing.puzzle.placed[cell.index] = digit % 9 + 1;
  }
  const auto reading = drawing.read();
  REQUIRE(reading);
  CHECK(lineOf(reading->puzzle.givens) == printed);
  CHECK(lineOf(reading->puzzle.placed) == lineOf(drawing.puzzle.placed));
  CHECK(reading->corrected.empty());
}

TEST_CASE("small notes are passed over, even those of the right digit") {
  Drawing drawing = filledIn(27, {30, 60, 160});
  const Grid solution = solutionOfPrinted();
  for (const Cell cell : all<Cell>) {
    if (drawing.puzzle.filled()[cell.index] == 0) drawing.notes[cell.index] = solution[cell.index];
  }
  const auto reading = drawing.read();
  REQUIRE(reading);
  CHECK(lineOf(reading->puzzle.filled()) == lineOf(drawing.puzzle.filled()));
  CHECK(reading->doubtful.size() <= 3);
}

TEST_CASE("very faint writing is read or flagged") {
  const Drawing drawing = filledIn(5, {206, 201, 187});
  const auto reading = drawing.read();
  REQUIRE(reading);
  CHECK(lineOf(reading->puzzle.givens) == printed);
  for (const Cell cell : all<Cell>) {
    CAPTURE(nameOf(cell));
    CHECK((reading->puzzle.placed[cell.index] == drawing.puzzle.placed[cell.index] ||
           reading->doubtful.has(cell)));
  }
}

TEST_CASE("the paper's grain is not taken for faint writing") {
  Random random(3);
  constexpr int side = pictureSide / 2;
  std::vector<float> grain(size_t{side} * side);
  for (float& light : grain) light = 1 - static_cast<float>(random.below(100)) / 800;
  checkReadsExactly({.puzzle = puzzleOf(printed), .light = [&](Point pixel) {
                       return grain[static_cast<int>(pixel.y) / 2 * side + static_cast<int>(pixel.x) / 2];
                     }});
}

TEST_CASE("a digit that looks a little like handwriting is flagged only if its ink is not the print's") {
  const Drawing drawing = filledIn(2, {30, 60, 160});
  const scan::Image straight = drawing.straightened();
  const auto unclearIfSuspect = [&](Cell cell) {
    scan::Guesses guesses = sureOf(drawing.puzzle.filled());
    for (scan::Guess& seen : guesses) seen.handwriting = -9;
    guesses[cell.index].handwriting = 1;
    return scan::findHandwriting(straight, guesses).unclear;
  };
  CHECK(unclearIfSuspect(Cell(0)).empty());
  CHECK(unclearIfSuspect(Cell(1)) == CellSet{Cell(1)});
}

TEST_CASE("the solution settles only handwriting that could be either of two digits") {
  const Grid solution = solutionOfPrinted();
  const Puzzle puzzle{.givens = gridOf(printed), .placed = gridOf(".1.11")};
  scan::Guesses guesses = sureOf(puzzle.filled());
  guesses[1].handwriting = guesses[3].handwriting = 9;
  guesses[4].handwriting = -9;
  guesses[1].costs[solution[1]] = guesses[4].costs[solution[4]] = 1;
  guesses[3].costs[solution[3]] = 7;
  Grid expected = puzzle.placed;
  expected[1] = solution[1];
  REQUIRE((solution[1] != 1 && solution[3] != 1 && solution[4] != 1));
  CHECK(scan::respellHandwriting(puzzle, solution, guesses) == expected);
}

}  // namespace pigeonhole::test
