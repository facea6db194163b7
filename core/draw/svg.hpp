// A picture as a file.
#pragma once

#include "draw/picture.hpp"

namespace pigeonhole::draw {

/// One `<svg>` element on one line, which serves as a file and inside HTML. It has no style sheet, script or
/// link. Its `width` and `height` give way to CSS.
std::string svgOf(const Picture& picture);

/// The text alternative: the SVG's `<title>` and its `<desc>`.
std::string titleOf(const Picture& picture);
std::string descriptionOf(const Picture& picture);

}  // namespace pigeonhole::draw
