// Sums, written out as a player would work them.
#pragma once

#include "variants/proof/appeal.hpp"
#include "words/phrases.hpp"

namespace pigeonhole {

/// `r1c9 + r2c9 = 7`, or `r1c9 = r2c1 + 3`.
std::string textOf(const Equation& equation);

/// `19 − 4 − 2 = 13`, with the parts that are added first.
std::string workingOf(const std::vector<int>& parts);

/// Which totals a sum adds and takes away, and the equation that is left.
std::string tellSum(const Tie& tie, const Phrases& phrases);

}  // namespace pigeonhole
