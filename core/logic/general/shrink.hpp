#pragma once

#include "grid/keep_going.hpp"
#include "logic/general/probing.hpp"
#include "proof/board.hpp"

namespace pigeonhole {

/// A trimmed refutation of the board that is no larger than this one, and often smaller. If stopped, the best
/// so far.
Proof shrink(const Board& board, Proof refutation, const KeepGoing& keepGoing = {},
             Probing probing = Probing::All);

}  // namespace pigeonhole
