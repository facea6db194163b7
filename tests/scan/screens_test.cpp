#include <catch2/catch_test_macros.hpp>

#include "grid/geometry.hpp"
#include "scan/checks.hpp"
#include "scan/marks.hpp"
#include "scan/mesh.hpp"
#include "scan/owners.hpp"
#include "scan/shading.hpp"
#include "support/puzzles.hpp"

namespace pigeonhole::test {

TEST_CASE("givens are told by their shaded cells, and the player's mistake is not blamed on them") {
  Drawing drawing{.puzzle = {.givens = gridOf(printed), .placed = gridOf(".6.8..2...19")}};
  drawing.pen = drawing.print;
  drawing.shade = {190, 186, 175};
  checkReadsExactly(drawing);
}

TEST_CASE("shaded givens are known through the tint of the selected cell's peers") {
  const CellSet givens = scan::filledCells(gridOf(printed));
  constexpr int side = 9 * scan::straightCellSide;
  scan::Image straight{.width = side, .height = side};
  for (int pixel = 0; pixel < side * side; ++pixel) {
    const Cell cell = Cell::at(pixel / side / scan::straightCellSide, pixel % side / scan::straightCellSide);
    const unsigned grey = givens.has(cell) ? 220 : 255;
    straight.pixels.push_back(scan::Pixel::of(grey, grey, peersOf(Cell(40)).has(cell) ? grey - 60 : grey));
  }
  Grid values = solve(puzzleOf(printed)).grids[0];
  values[40] = 0;
  const auto shading = scan::findShading(straight, sureOf(values));
  REQUIRE(shading);
  CHECK(shading->givens == givens);
  CHECK(shading->highlighted.empty());
}

TEST_CASE("digits a quarter of the cell high are read") {
  checkReadsExactly({.puzzle = puzzleOf(printed), .digitScale = 0.48F});
}

TEST_CASE("a dot in each blank is not a pencil mark") {
  const Drawing drawing{.puzzle = puzzleOf(printed), .dotSide = 0.15F};
  CHECK(scan::readMarks(drawing.straightened(), drawing.puzzle.givens).marks == Marks{});
}

TEST_CASE("a grid with more rows and columns is refused") {
  Drawing drawing{.puzzle = puzzleOf(printed), .size = 16};
  drawing.view = [](Point pixel) { return (pixel - Point{12, 12}) * (1.0F / 26); };
  // The digits repeat beyond the ninth row and column, so that any nine by nine cells look like a puzzle.
  std::fill_n(drawing.puzzle.givens.begin(), 18, 0);
  const auto reading = drawing.read();
  REQUIRE_FALSE(reading);
  CHECK(reading.error().variant == "larger");
}

TEST_CASE("the solver says whose a digit is") {
  Grid values = gridOf(printed);
  const CellSet givens = scan::filledCells(values);
  const Grid solution = solve({.givens = values}).grids[0];
  const Cell needed(18);
  const Cell spare(1);
  const Cell wrong(3);
  values[spare.index] = solution[spare.index];
  values[wrong.index] = values[0];
  SECTION("one that contradicts the puzzle is the player's, and one that it could do without is unclear") {
    const auto settled = scan::settleOwners({.givens = givens, .unknown = {spare, wrong}}, values);
    CHECK(settled.placed == CellSet{wrong});
    CHECK(settled.unclear == CellSet{spare});
  }
  SECTION("one that the puzzle needs is a given, however it looks") {
    const auto settled = scan::settleOwners(
        {.givens = givens - CellSet{needed}, .unknown = {needed}, .likelyPlaced = {needed}}, values);
    CHECK(settled.placed.empty());
    CHECK(settled.unclear.empty());
  }
}

}  // namespace pigeonhole::test
