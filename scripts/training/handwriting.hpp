// Digits as a pen draws them, so that the network can tell handwriting from print.
#pragma once

#include "canvas.hpp"
#include "dice.hpp"

namespace pigeonhole::training {

void writeByHand(Canvas& canvas, int digit, const Placement& placement, float ink, Dice& dice);

}  // namespace pigeonhole::training
