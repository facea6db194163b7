#include "scan/scan.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <limits>
#include <numbers>

#include "grid/geometry.hpp"
#include "grid/random.hpp"
#include "scan/checks.hpp"
#include "scan/doubt.hpp"
#include "scan/spelling.hpp"
#include "support/puzzles.hpp"

namespace pigeonhole::test {
namespace {

constexpr Point pictureMiddle = {pictureSide / 2.0F, pictureSide / 2.0F};
constexpr Point gridMiddle = {4.5F, 4.5F};

std::string codeOf(const Result<scan::Reading>& reading) { return reading ? "" : reading.error().code; }

}  // namespace

TEST_CASE("a flat grid is read, and its corners are found") {
  const auto reading = Drawing{.puzzle = puzzleOf(printed)}.read();
  REQUIRE(reading);
  CHECK(lineOf(reading->puzzle.givens) == printed);
  const scan::Corners drawn = {{{40, 40}, {400, 40}, {400, 400}, {40, 400}}};
  for (int i = 0; i < 4; ++i) CHECK(length(reading->corners[i] - drawn[i]) < 1.5F);
}

TEST_CASE("a grid is read any way up") {
  const int degrees = GENERATE(90, 180, 270, 40, 205);
  CAPTURE(degrees);
  const float angle = static_cast<float>(degrees) * std::numbers::pi_v<float> / 180;
  const Point axis = Point{std::cos(angle), std::sin(angle)} * (1.0F / 32);
  checkReadsExactly({.puzzle = puzzleOf(printed), .view = [&](Point pixel) {
                       return gridMiddle +
                              Point{dot(axis, pixel - pictureMiddle), cross(axis, pixel - pictureMiddle)};
                     }});
}

TEST_CASE("a grid is read in poor conditions") {
  Drawing drawing{.puzzle = puzzleOf(printed)};
  SECTION("in perspective") {
    drawing.view = [](Point pixel) {
      const Point offset = pixel - pictureMiddle;
      return gridMiddle + offset * (1 / (36 + 0.04F * offset.y));
    };
  }
  SECTION("on a curved page") {
    drawing.view = [](Point pixel) {
      return straightOn(pixel) + Point{0.2F * std::sin(pixel.x / 70), 0.6F * std::sin(pixel.x / 100)};
    };
  }
  SECTION("across the edge of a shadow") {
    drawing.light = [](Point pixel) {
      return (pixel.x + 0.4F * pixel.y < 300 ? 0.5F : 1) * (1 - pixel.y / 1500);
    };
  }
  SECTION("with no lines at all") { drawing.hasLines = false; }
  SECTION("light on dark") { std::swap(drawing.paper, drawing.print); }
  SECTION("cropped to the edge, with no border") {
    drawing.hasBorder = false;
    drawing.view = [](Point pixel) { return pixel * (9.0F / pictureSide); };
  }
  checkReadsExactly(drawing);
}

TEST_CASE("the player's digits are told by their colour, and a wrong one is not mended") {
  checkReadsExactly({.puzzle = {.givens = gridOf(printed), .placed = gridOf(".6.8..2...19")}});
}

TEST_CASE("givens that clash are flagged, not changed") {
  Drawing drawing{.puzzle = puzzleOf(printed)};
  drawing.puzzle.givens[7] = 4;
  const auto reading = drawing.read();
  REQUIRE(reading);
  CHECK(reading->puzzle == drawing.puzzle);
  CHECK(reading->solutions == Solutions::None);
  CHECK(CellSet{Cell(0), Cell(7)}.within(reading->doubtful));
}

TEST_CASE("corners given by hand") {
  Drawing drawing{.puzzle = puzzleOf(printed)};
  SECTION("may be rough, and run either way from any corner") {
    checkReadsExactly(drawing, {{{{408, 391}, {394, 33}, {48, 47}, {31, 404}}}});
  }
  SECTION("serve where there are no lines to find") {
    drawing.hasLines = false;
    drawing.view = [](Point pixel) { return straightOn(pixel - Point{(pixel.y - 220) / 6, 0}); };
    CHECK(codeOf(drawing.read()) == "grid-not-found");
    checkReadsExactly(drawing, {{{{10, 40}, {370, 40}, {430, 400}, {70, 400}}}});
  }
  SECTION("flag the cells that are out of view") {
    drawing.view = [](Point pixel) { return straightOn(pixel + Point{0, 75}); };
    const auto reading = drawing.read({{{{40, -35}, {400, -35}, {400, 325}, {40, 325}}}});
    REQUIRE(reading);
    CHECK(cellsOf(House::row(0)).within(reading->doubtful));
  }
  SECTION("must go round an area") {
    CHECK(codeOf(drawing.read({{{{0, 0}, {1e15F, 0}, {1e15F, 1e15F}, {0, 1e15F}}}})) == "bad-corners");
    const float nan = std::numeric_limits<float>::quiet_NaN();
    CHECK(codeOf(drawing.read({{{{40, 40}, {400, 400}, {400, 40}, {40, 400}}}})) == "bad-corners");
    CHECK(codeOf(drawing.read({{{{40, 40}, {40, 40}, {40, 40}, {40, 40}}}})) == "bad-corners");
    CHECK(codeOf(drawing.read({{{{nan, 40}, {400, 40}, {400, 400}, {40, 400}}}})) == "bad-corners");
  }
}

TEST_CASE("a picture without a puzzle is refused") {
  Random random(1);
  CHECK(codeOf(Drawing{.hasLines = false}.read()) == "grid-not-found");
  CHECK(codeOf(Drawing{}.read()) == "grid-not-found");
  const auto noise = [&](Point) { return static_cast<float>(random.below(100)) / 100; };
  CHECK(codeOf(Drawing{.hasLines = false, .light = noise}.read()) == "grid-not-found");
}

TEST_CASE("a table of numbers is not taken for a puzzle") {
  Random random(2);
  Drawing drawing;
  for (uint8_t& value : drawing.puzzle.givens) value = static_cast<uint8_t>(random.below(10));
  CHECK(codeOf(drawing.read()) == "grid-not-found");
}

TEST_CASE("a picture of a bad size is refused") {
  const std::vector<uint8_t> bytes(4000);
  CHECK(codeOf(scan::readPicture({.width = 1000, .height = 1, .rgba = bytes})) == "grid-not-found");
  CHECK(codeOf(scan::readPicture({.width = 100, .height = 100, .rgba = bytes})) == "bad-picture");
  CHECK(codeOf(scan::readPicture({.width = -1000, .height = -1, .rgba = bytes})) == "bad-picture");
  CHECK(codeOf(scan::readPicture({.width = 8001, .height = 8000, .rgba = bytes})) == "picture-too-large");
  CHECK_FALSE(scan::checkSize(8000, 8000));
}

TEST_CASE("which givens are flagged") {
  Puzzle puzzle = puzzleOf(printed);
  scan::Guesses guesses = sureOf(puzzle.givens);
  const auto flagged = [&] { return scan::unsureCells(puzzle, solve(puzzle), guesses); };
  SECTION("not one whose other reading would spoil the puzzle, but two such") {
    guesses[0].costs[7] = 1;
    CHECK(flagged().empty());
    guesses[2].costs[4] = 1;
    CHECK(flagged() == CellSet{Cell(0), Cell(2)});
  }
  SECTION("one that could be read otherwise and still make a puzzle") {
    puzzle.givens[1] = 6;
    guesses = sureOf(puzzle.givens);
    guesses[1].costs[0] = 1;
    CHECK(flagged() == CellSet{Cell(1)});
  }
  SECTION("one that is not upright, if there are many solutions") {
    puzzle.givens[18] = 0;
    guesses[2].turned = 1;
    CHECK(flagged().has(Cell(2)));
  }
}

TEST_CASE("the spelling checker") {
  const Grid right = gridOf(printed);
  Grid read = right;
  SECTION("takes the second likeliest digits when they give one solution") {
    read[0] = 7;
    read[9] = 8;
    scan::Guesses guesses = sureOf(read);
    guesses[0].costs[4] = 2;
    guesses[9].costs[2] = 3;
    guesses[2].costs[1] = 1;
    CHECK(scan::respell(read, guesses) == right);
  }
  SECTION("does not overrule a clear digit") {
    read[0] = 7;
    CHECK_FALSE(scan::respell(read, sureOf(read)));
  }
  SECTION("never fills a cell that looks empty") {
    read[18] = 0;
    REQUIRE_FALSE(scan::hasOneSolution(read));
    scan::Guesses guesses = sureOf(read);
    guesses[18].costs[right[18]] = 0.1F;
    CHECK_FALSE(scan::respell(read, guesses));
  }
  SECTION("names a faint digit that the puzzle could do without") {
    read[1] = 6;
    scan::Guesses guesses = sureOf(read);
    guesses[1].costs[0] = 2;
    CHECK(scan::ambiguousCells(read, guesses) == CellSet{Cell(1)});
  }
}

}  // namespace pigeonhole::test
