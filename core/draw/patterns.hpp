// A step's pattern, which is how a person sees it, as a drawing.
#pragma once

#include "draw/draft.hpp"

namespace pigeonhole::draw {

void addPattern(Draft& draft, const Json& step);

}  // namespace pigeonhole::draw
