// Making a puzzle: fill a grid, then take givens away for as long as the solution stays the only one.
// The search is only ever asked whether a solution exists, so how it works has no effect on the result.
// Published seeds depend on every random number drawn here, and on the order of the draws.
#pragma once

#include "generate/generate.hpp"
#include "grid/random.hpp"

namespace pigeonhole {

Grid randomSolution(Random& random);

/// Tries to take away each orbit of givens once, in random order, but stops at `fewestGivens`.
void dig(Generated& puzzle, Symmetry symmetry, int fewestGivens, Random& random);

/// Puts back a few givens and digs again, for a similar puzzle with the same solution.
void vary(Generated& puzzle, Symmetry symmetry, Random& random);

bool isMinimal(const Grid& givens);
bool hasSymmetry(const Grid& givens, Symmetry symmetry);

}  // namespace pigeonhole
