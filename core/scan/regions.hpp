// Connected areas of ink, or of the paper between.
#pragma once

#include <functional>
#include <span>

#include "scan/image.hpp"
#include "scan/lines.hpp"

namespace pigeonhole::scan {

struct RegionKind {
  Polarity polarity = Polarity::Dark;
  /// How many grey levels a pixel must stand out from the mean of those around it to be ink.
  int faintestInk = 0;
  bool inked = false;
  size_t smallestArea = 0;
};

/// Visits the pixels of each region that fills less than an eighth of the image, in the image's own scale.
void forEachRegion(const Image& image, const RegionKind& kind,
                   const std::function<void(std::span<const Point>)>& visit);

}  // namespace pigeonhole::scan
