// A template is one way to put a digit in all nine rows, columns and boxes.
#pragma once

#include "grid/position.hpp"

namespace pigeonhole {

/// The digit's open places that no template uses: all that any argument about this digit alone can remove.
/// Empty if the digit has no template at all.
CellSet placesInNoTemplate(const Position& position, Digit digit);

}  // namespace pigeonhole
