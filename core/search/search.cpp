#include "search/search.hpp"

#include "search/walk.hpp"

namespace pigeonhole {

using search::Walk;

Solved solve(const Puzzle& puzzle) {
  Solved solved;
  Walk walk(search::boardOf(puzzle));
  if (!walk.next()) return solved;
  solved.count = Solutions::One;
  solved.grids[0] = walk.solution();
  if (!walk.next()) return solved;
  solved.count = Solutions::Many;
  solved.grids[1] = walk.solution();
  return solved;
}

uint64_t countSolutions(const Puzzle& puzzle, uint64_t limit) {
  Walk walk(search::boardOf(puzzle));
  uint64_t found = 0;
  while (found < limit && walk.next()) ++found;
  return found;
}

std::optional<Grid> firstSolution(const Puzzle& puzzle) {
  Walk walk(search::boardOf(puzzle), search::Order::Lexicographic);
  if (!walk.next()) return std::nullopt;
  return walk.solution();
}

void listSolutions(const Puzzle& puzzle, const std::function<bool(const Grid&)>& visit) {
  Walk walk(search::boardOf(puzzle));
  while (walk.next() && visit(walk.solution())) {
  }
}

}  // namespace pigeonhole
