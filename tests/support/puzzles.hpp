#pragma once

#include <string_view>

#include "grid/names.hpp"
#include "grid/position.hpp"

namespace pigeonhole::test {

inline Grid gridOf(std::string_view line) {
  Grid grid{};
  for (size_t i = 0; i < grid.size() && i < line.size(); ++i) {
    if (line[i] >= '1' && line[i] <= '9') grid[i] = static_cast<uint8_t>(line[i] - '0');
  }
  return grid;
}

inline Marks marksOf(std::string_view line) {
  Marks marks{};
  for (const Candidate c : all<Candidate>) {
    if (line.at(c.index) != '.') marks[c.cell().index].add(c.digit());
  }
  return marks;
}

inline Puzzle puzzleOf(std::string_view givens) { return {.givens = gridOf(givens)}; }
inline Candidate candidate(std::string_view name) { return candidateNamed(name).value(); }
inline Set set(std::string_view name) { return setNamed(name).value(); }

}  // namespace pigeonhole::test
