// What stands in the cells of a file. On the page the cells are HTML, for the keyboard and screen readers.
#pragma once

#include "draw/canvas.hpp"

namespace pigeonhole::draw {

/// The player's colours, and the shading of wrong and dimmed cells.
void drawGrounds(Canvas& canvas, const Picture& picture);

/// Clears a little of the rules' lines and shading from round each candidate.
void drawHalos(Canvas& canvas, const Picture& picture);

/// Digits, candidates, and the badges of the drawing's marks.
void drawWriting(Canvas& canvas, const Picture& picture);

}  // namespace pigeonhole::draw
