// How the players of each kind of rule see that a candidate is in no filling.
#pragma once

#include "variants/words/telling.hpp"

namespace pigeonhole {

/// Adds what reasons it can, once the rule or the sum has been stated.
void tellInsight(Telling& telling);

}  // namespace pigeonhole
