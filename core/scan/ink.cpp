#include "scan/ink.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "scan/median.hpp"
#include "scan/mesh.hpp"

namespace pigeonhole::scan {
namespace {

/// The square in the middle of a cell that holds its digit and none of its lines.
constexpr int margin = 11;
constexpr int side = straightCellSide - 2 * margin;

std::vector<Pixel> middlePixels(const Image& straight, Cell cell) {
  std::vector<Pixel> pixels;
  for (int y = 0; y < side; ++y) {
    const Pixel* row = &pixelIn(straight, cell, margin, margin + y);
    pixels.insert(pixels.end(), row, row + side);
  }
  return pixels;
}

/// The square's left and right edges are paper, even where a bold digit fills most of it.
float paperOf(const std::vector<Pixel>& pixels) {
  std::vector<uint8_t> edges;
  for (int y = 0; y < side; ++y) {
    for (const int x : {0, side - 1}) edges.push_back(pixels[y * side + x].grey);
  }
  return medianOf(std::move(edges));
}

/// A stroke's area is its width times half its outline. Blur changes neither the summed ink nor its slopes
/// much.
float strokeWidthOf(const std::vector<float>& amounts) {
  float area = 0;
  float outline = 1;
  for (int y = 0; y + 1 < side; ++y) {
    for (int x = 0; x + 1 < side; ++x) {
      const float* at = &amounts[y * side + x];
      area += at[0];
      outline +=
          length({at[1] + at[side + 1] - at[0] - at[side], at[side] + at[side + 1] - at[0] - at[1]}) / 2;
    }
  }
  return 2 * area / outline;
}

}  // namespace

Ink inkOf(const Image& straight, Cell cell) {
  const std::vector<Pixel> pixels = middlePixels(straight, cell);
  Ink ink{.paper = paperOf(pixels)};
  std::vector<float> amounts;
  amounts.reserve(pixels.size());
  for (const Pixel& pixel : pixels) amounts.push_back(std::abs(static_cast<float>(pixel.grey) - ink.paper));
  ink.strokeWidth = strokeWidthOf(amounts);

  const float strongest = std::ranges::max(amounts);
  const auto isInked = [&](float amount) { return 2 * amount >= strongest; };
  const auto first = std::ranges::find_if(amounts, isInked) - amounts.begin();
  const auto last = amounts.rend() - std::find_if(amounts.rbegin(), amounts.rend(), isInked) - 1;
  ink.top = std::floor(static_cast<float>(first) / side);
  ink.bottom = std::floor(static_cast<float>(last) / side);

  // Only the cores of the strokes show the ink's own colour.
  const float core = 0.85F * strongest;
  float count = 0;
  for (size_t i = 0; i < pixels.size(); ++i) {
    if (amounts[i] < core) continue;
    const Pixel& pixel = pixels[i];
    ++count;
    ink.grey += static_cast<float>(pixel.grey);
    ink.hue = ink.hue + Point{static_cast<float>(pixel.red - pixel.green),
                              static_cast<float>(pixel.blue - pixel.green)};
  }
  ink.grey /= count;
  ink.hue = ink.hue * (1 / count);
  return ink;
}

Pixel backgroundOf(const Image& straight, Cell cell) {
  constexpr int inset = 6;
  const auto median = [&](uint8_t Pixel::* channel) {
    std::vector<uint8_t> levels;
    for (int y = inset; y < straightCellSide - inset; y += 2) {
      for (int x = inset; x < straightCellSide - inset; x += 2)
        levels.push_back(pixelIn(straight, cell, x, y).*channel);
    }
    return medianOf(std::move(levels));
  };
  return Pixel::of(median(&Pixel::red), median(&Pixel::green), median(&Pixel::blue));
}

}  // namespace pigeonhole::scan
