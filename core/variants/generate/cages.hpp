// The shapes of a killer's cages: compact, of two to five cells, and with half-turn symmetry.
#pragma once

#include <optional>
#include <vector>

#include "grid/puzzle.hpp"
#include "grid/random.hpp"

namespace pigeonhole::making {

using Cages = std::vector<CellSet>;

/// How often a cage aims at two, three, four and five cells.
using CageMix = std::array<int, 4>;

/// Cuts a symmetric area into cages in which no digit repeats. Nothing if a cell is left over.
std::optional<Cages> cutIntoCages(CellSet area, const Grid& solution, const CageMix& mix, Random& random);

/// Cuts afresh the cage at a cell, a few beside it, and their twins. Nothing if that gives no new cages.
std::optional<Cages> recutAround(Cell cell, Cages cages, const Grid& solution, const CageMix& mix,
                                 Random& random);

}  // namespace pigeonhole::making
