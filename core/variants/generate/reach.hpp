// How far the techniques of a grade get. It takes all of a technique's steps at once and keeps no proofs, so
// it is many times quicker than a path.
#pragma once

#include "grid/position.hpp"
#include "rating/grade.hpp"

namespace pigeonhole::making {

/// Advances the position until it is full or the techniques up to `ceiling` give out; at most those of hard.
/// Returns the hardest grade that it had to use. The position must have a solution.
Grade advance(Position& position, Grade ceiling);

}  // namespace pigeonhole::making
