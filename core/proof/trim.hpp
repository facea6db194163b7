// Drops the nodes that a proof does not use. The nodes must be sound; a supposition of a candidate that is
// already gone, and whatever follows a contradiction, are dropped too.
#pragma once

#include <bitset>

#include "proof/board.hpp"
#include "proof/step.hpp"

namespace pigeonhole {

/// The candidates that must be gone before a proof starts.
using Premises = std::bitset<Candidate::count>;

/// Keeps what the step's conclusions use.
Premises trim(const Position& position, Step& step);

/// Keeps what the contradiction uses.
Premises trimRefutation(const Board& board, Proof& refutation);

}  // namespace pigeonhole
