// The colour and weight of a digit.
#pragma once

#include "grid/types.hpp"
#include "scan/image.hpp"

namespace pigeonhole::scan {

struct Ink {
  float grey = 0;
  /// Red and blue, less green.
  Point hue;
  /// The grey of the background.
  float paper = 0;
  /// In pixels.
  float strokeWidth = 0;
};

Ink inkOf(const Image& straight, Cell cell);

}  // namespace pigeonhole::scan
