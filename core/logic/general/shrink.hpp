#pragma once

#include "proof/board.hpp"

namespace pigeonhole {

/// A trimmed refutation of the board that is no larger than this one, and often smaller.
Proof shrink(const Board& board, Proof refutation);

}  // namespace pigeonhole
