// The boundary of any set of cells: a cage, a house, a region.
#pragma once

#include "draw/canvas.hpp"

namespace pigeonhole::draw {

/// A closed loop for each island of cells and each hole, `inset` inside their edges.
Trace outlineOf(const Cells& cells, int size, int inset, int rounding);

}  // namespace pigeonhole::draw
