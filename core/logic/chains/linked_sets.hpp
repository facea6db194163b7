// Two almost locked sets and a digit that only one of them can hold: the other is then locked.
#pragma once

#include "logic/chains/almost_locked.hpp"

namespace pigeonhole {

/// Adds what the two sets remove. The parts are `one`, `other`, `restricted`, `common` and `rest`; the
/// variant is `linked-sets`, or `doubly-linked-sets` without the last two.
void addLinkedSetSteps(Findings& findings, const Position& position, const AlmostLockedSet& one,
                       const AlmostLockedSet& other);

}  // namespace pigeonhole
