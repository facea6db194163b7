// Shapes that may be a cell or a box of a grid. One true seed is enough to grow the whole grid from.
#pragma once

#include <vector>

#include "scan/image.hpp"
#include "scan/lines.hpp"

namespace pigeonhole::scan {

/// The roughly square areas that lines enclose. Those amid others of their size come first.
std::vector<Corners> findSeeds(const Image& image, Polarity polarity);

}  // namespace pigeonhole::scan
