#pragma once

#include "logic/stepper.hpp"
#include "logic/story.hpp"

namespace pigeonhole {

/// In place of a long story that ends in a digit, a lighter one if that can be found. It may use harder
/// techniques, since one innie is less to follow than a dozen cages. Its steps are not yet checked.
Story shortcutOr(Story story, const Position& start, const Stepper& stepper, const View& view, Watch& watch);

}  // namespace pigeonhole
