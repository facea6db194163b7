// A hint's drawing and the player's links, as shapes that lie above the cells' colours and below their
// digits.
#pragma once

#include "draw/canvas.hpp"

namespace pigeonhole::draw {

/// The opacity of the player's own colours and links while a hint is drawn over them, in hundredths.
inline constexpr int ownWorkUnderHint = 35;

/// `{links, areas, arrows, numbers}`, each SVG markup, from the lowest up. `arrows` is a list with an entry
/// for each of the drawing's, so that the page can light some.
Json overlayOf(const Picture& picture);

/// The colour of an area, a band or a mark of this role.
const char* colourOf(std::string_view role);

}  // namespace pigeonhole::draw
