// The regions of a jigsaw.
#pragma once

#include <vector>

#include "grid/puzzle.hpp"
#include "grid/random.hpp"

namespace pigeonhole::making {

/// Compact regions that interlock, with half-turn symmetry. They may allow no solution.
std::vector<CellSet> randomRegions(Random& random);

}  // namespace pigeonhole::making
