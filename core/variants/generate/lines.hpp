// Thermometers, arrows and dots.
#pragma once

#include "grid/random.hpp"
#include "variants/generate/draft.hpp"

namespace pigeonhole::making {

// These two have half-turn symmetry, and no line meets or crosses another. They may allow no solution.

std::vector<Line> randomThermometers(Random& random);
std::vector<Line> randomArrows(Random& random);

/// Each pair of neighbours that can take a dot.
std::vector<Line> allDotsOf(const Grid& solution);

}  // namespace pigeonhole::making
