#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "support/puzzles.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;

TEST_CASE("every name reads back as what it names") {
  for (const Candidate c : all<Candidate>) CHECK(candidateNamed(nameOf(c)) == c);
  for (const Set s : all<Set>) CHECK(setNamed(nameOf(s)) == s);
  for (const char* name : {"", "0r1c1", "5r1c0", "5r1c22", "5x1", "r1"}) {
    CHECK_FALSE(candidateNamed(name));
    CHECK_FALSE(setNamed(name));
  }
}

TEST_CASE("a candidate lies in its cell, row, column and box") {
  CHECK(setsOf(candidate("5r4c8")) == std::array{set("r4c8"), set("5r4"), set("5c8"), set("5b6")});
  for (const Cell cell : all<Cell>) CHECK(peersOf(cell).size() == 20);
}

TEST_CASE("placing a digit gives the position that starts with it placed") {
  Puzzle puzzle = puzzleOf("12");
  Position position(puzzle);
  position.place(candidate("3r9c9"));
  puzzle.placed[80] = 3;
  CHECK(position == Position(puzzle));
  CHECK_FALSE(position.isOpen(candidate("3r1c9")));
  CHECK(position.openCount(set("r1c9")) == 6);
  CHECK(Position(position.puzzle()) == position);
}

TEST_CASE("dividing by multiplying is exact for every index") {
  for (int index = 0; index < Candidate::count; ++index) {
    REQUIRE(thirdOf(index) == index / 3);
    REQUIRE(restAfterThirds(index) == index % 3);
    REQUIRE(ninthOf(index) == index / 9);
    REQUIRE(restAfterNinths(index) == index % 9);
  }
}

TEST_CASE("one cell of a house is told from none and from two") {
  CHECK_FALSE(CellSet().isOneInHouse());
  for (const House house : all<House>) {
    for (const Cell one : cellsOf(house)) {
      for (const Cell other : cellsOf(house)) REQUIRE(CellSet{one, other}.isOneInHouse() == (one == other));
    }
  }
}

TEST_CASE("placing a digit closes its cell and its rivals, and nothing else") {
  for (const Cell cell : all<Cell>) {
    const Candidate placed(cell, Digit(cell.index * 4 % 9));
    Position position;
    position.place(placed);
    REQUIRE(position.cellsFilledWith(placed.digit()) == CellSet{cell});
    REQUIRE(std::ranges::all_of(all<Candidate>, [&](Candidate c) {
      const bool open = c != placed && !areRivals(c, placed);
      return position.isOpen(c) == open && position.places(c.digit()).has(c.cell()) == open;
    }));
  }
}
