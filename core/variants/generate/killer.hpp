// Steers a killer's cages towards a grade.
#pragma once

#include "variants/generate/trial.hpp"

namespace pigeonhole::making {

/// Gives cages to a draft that has its solution. Only an easy one gets givens. False if this try has failed.
bool setKiller(Draft& draft, Grade grade, Meter& meter, Random& random);

}  // namespace pigeonhole::making
