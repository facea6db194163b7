// Invented cells with known contents: printed, on a screen or handwritten.
#pragma once

#include <vector>

#include "dice.hpp"
#include "fonts.hpp"
#include "scan/patch.hpp"

namespace pigeonhole::training {

struct Sample {
  scan::Patch patch{};
  /// 0 for no digit, a digit, or `turnedClass`.
  int label = 0;
  bool handwritten = false;
};

Sample inventSample(const std::vector<Family>& families, Dice& dice);

}  // namespace pigeonhole::training
