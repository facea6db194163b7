#pragma once

#include <array>

#include "grid/puzzle.hpp"

namespace pigeonhole {

/// For each house, the digits that it confines to one crossing house, which has them elsewhere too.
std::array<DigitSet, House::count> confinedDigits(const Marks& open);

}  // namespace pigeonhole
