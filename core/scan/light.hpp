// The light on a straightened grid.
#pragma once

#include "scan/image.hpp"

namespace pigeonhole::scan {

/// Whether much of the grid is one flat shade, as in a screenshot.
bool isEvenlyLit(const Image& straight);

/// For dark ink on paper: every pixel is brightened by as much as the paper around it is in shadow.
Image withoutShadows(const Image& straight);

}  // namespace pigeonhole::scan
