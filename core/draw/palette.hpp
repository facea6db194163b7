// Colours for a file, which has no style sheet to name them.
#pragma once

#include "draw/picture.hpp"

namespace pigeonhole::draw {

/// Puts the theme's colours in place of the names in a Canvas's markup. For print, all others become greys.
std::string inColoursOf(Theme theme, std::string_view markup);

}  // namespace pigeonhole::draw
