// Two cells, each of which needs a partner in the other: across a dot, or as all that is open of a total.
#pragma once

#include "variants/words/telling.hpp"

namespace pigeonhole {

/// The digits that would go with a candidate in the other cell, whether or not that cell still has them.
DigitSet partnersOf(Candidate candidate, Cell other, const Telling& telling);

/// Accounts for the removals whose partners are gone.
void tellPartners(Cell first, Cell second, Telling& telling);

}  // namespace pigeonhole
