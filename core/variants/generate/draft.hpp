// A puzzle in the making.
#pragma once

#include <vector>

#include "formats/json.hpp"
#include "grid/puzzle.hpp"
#include "variants/generate/kinds.hpp"

namespace pigeonhole::making {

/// Cells in order: a thermometer from its bulb, an arrow from its circle, or the two of a dot.
using Line = std::vector<Cell>;

struct Draft {
  Kind kind = Kind::Classic;
  int size = 0;
  Grid solution{};
  Grid givens{};
  /// A jigsaw's regions or a killer's cages.
  std::vector<CellSet> areas;
  std::vector<Line> lines;

  /// The sums of cages and the colours of dots come from the solution.
  Json toFPuzzle() const;

  /// The same givens with the kind's own rule left out. For a jigsaw that leaves only rows and columns.
  Draft withoutRule() const { return {kind == Kind::Jigsaw ? kind : Kind::Classic, size, solution, givens}; }
};

inline bool takesWhiteDot(int one, int other) { return std::abs(one - other) == 1; }
inline bool takesBlackDot(int one, int other) { return one == 2 * other || other == 2 * one; }

}  // namespace pigeonhole::making
