// Takes clues away for as long as the puzzle does not get too hard.
#pragma once

#include "variants/generate/trial.hpp"

namespace pigeonhole::making {

/// Starts from a full grid, and stops early once the grade is right and the givens are few enough.
Fit thinGivens(Draft& draft, Grade grade, Symmetry symmetry, Trial& trial, Meter& meter, Random& random);

/// For an extreme puzzle, which thinning alone seldom gives in a small grid. It puts back a few givens and
/// thins again, many times, and keeps each change after which logic gets less far.
Fit climbToExtreme(Draft& draft, Symmetry symmetry, Trial& trial, Meter& meter, Random& random);

/// Stops early once the grade is right and a quarter of the dots have gone.
Fit thinDots(Draft& draft, Fit fit, Grade grade, Meter& meter, Random& random);

}  // namespace pigeonhole::making
