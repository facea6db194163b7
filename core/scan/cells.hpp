// Runs the network over a straightened grid.
#pragma once

#include <array>

#include "grid/types.hpp"
#include "scan/image.hpp"
#include "scan/network.hpp"

namespace pigeonhole::scan {

using Guesses = std::array<Guess, Cell::count>;

/// How many quarter turns clockwise stand the digits upright.
int turnsToUpright(const Image& straight);

Guesses guessCells(const Image& straight);

}  // namespace pigeonhole::scan
