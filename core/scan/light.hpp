// The light in a picture.
#pragma once

#include "scan/image.hpp"

namespace pigeonhole::scan {

/// Whether much of the image is one flat shade, as in a screenshot.
bool isEvenlyLit(const Image& image);

/// For dark ink on paper: every pixel is brightened by as much as the paper around it is in shadow.
Image withoutShadows(const Image& straight);

}  // namespace pigeonhole::scan
