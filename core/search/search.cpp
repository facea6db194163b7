#include "search/search.hpp"

#include "search/walk.hpp"

namespace pigeonhole {

namespace {

using search::Order;
using search::Walk;

Solved firstTwo(Walk& walk) {
  Solved solved;
  if (!walk.next()) return solved;
  solved.count = Solutions::One;
  solved.grids[0] = walk.solution();
  if (!walk.next()) return solved;
  solved.count = Solutions::Many;
  solved.grids[1] = walk.solution();
  return solved;
}

std::optional<Grid> lowestSolution(const search::Board& board) {
  Walk walk(board, Order::Lexicographic);
  if (!walk.next()) return std::nullopt;
  return walk.solution();
}

Solved lowestAndAnother(const search::Board& board) {
  Walk walk(board);
  Solved solved = firstTwo(walk);
  if (solved.count != Solutions::Many) return solved;
  const Grid first = *lowestSolution(board);
  if (solved.grids[1] == first) solved.grids[1] = solved.grids[0];
  solved.grids[0] = first;
  return solved;
}

}  // namespace

Solved solve(const Puzzle& puzzle) {
  Walk walk(search::boardOf(puzzle));
  return firstTwo(walk);
}

// Where there are many solutions, guessing in reading order seldom fails, and then one search does for both
// questions. Where it does fail, only a few guesses are lost.
Solved solveLowestFirst(const Puzzle& puzzle) {
  Walk hopeful(search::boardOf(puzzle), Order::Hopeful);
  const Solved atOnce = firstTwo(hopeful);
  return hopeful.gaveUp() ? lowestAndAnother(*hopeful.root()) : atOnce;
}

uint64_t countSolutions(const Puzzle& puzzle, uint64_t limit) {
  Walk walk(search::boardOf(puzzle));
  uint64_t found = 0;
  while (found < limit && walk.next()) ++found;
  return found;
}

std::optional<uint64_t> countSolutions(const Puzzle& puzzle, uint64_t limit,
                                       const std::function<bool(uint64_t found)>& onProgress) {
  // A few milliseconds' worth of solutions and dead ends.
  constexpr uint64_t workBetweenReports = 8192;
  Walk walk(search::boardOf(puzzle));
  uint64_t found = 0;
  for (uint64_t reported = 0; found < limit && walk.next();) {
    const uint64_t work = ++found + walk.deadEnds();
    if (work - reported < workBetweenReports) continue;
    if (!onProgress(found)) return std::nullopt;
    reported = work;
  }
  return found;
}

std::optional<Grid> firstSolution(const Puzzle& puzzle) { return lowestSolution(search::boardOf(puzzle)); }

void listSolutions(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit) {
  Walk walk(search::boardOf(puzzle));
  while (walk.next() && visit(walk.solution())) {
  }
}

Marks failingAtOnce(const Marks& candidates) {
  const search::Board board = search::boardOf({.marks = candidates});
  Marks failing{};
  for (const Cell cell : all<Cell>) {
    const auto at = search::Address::of(cell);
    for (const Digit digit : candidates[cell.index]) {
      search::Board trial = board;
      trial.cells[at.place] &= ~at.box() | search::inEveryBox(1U << digit.index);
      if (!Walk(trial, Order::RulesOnly).next()) failing[cell.index].add(digit);
    }
  }
  return failing;
}

}  // namespace pigeonhole
