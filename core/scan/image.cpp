#include "scan/image.hpp"

#include <array>

namespace pigeonhole::scan {
namespace {

constexpr int longestSide = 2048;
constexpr int shortestSide = 32;

using Colour = std::array<unsigned, 3>;

/// Averages squares of `factor` pixels a side, each pixel's colour being `colourAt(x, y)`.
template <class ColourAt>
Image shrunk(int width, int height, float scale, int factor, ColourAt colourAt) {
  Image image{
      .width = width / factor, .height = height / factor, .scale = scale / static_cast<float>(factor)};
  image.pixels.resize(static_cast<size_t>(image.width) * image.height);
  const float share = 1 / static_cast<float>(factor * factor);
  const auto mean = [&](unsigned sum) {
    return static_cast<unsigned>(static_cast<float>(2 * sum + 1) * share / 2);
  };
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      Colour sum{};
      for (int down = 0; down < factor; ++down) {
        for (int across = 0; across < factor; ++across) {
          const Colour colour = colourAt(x * factor + across, y * factor + down);
          for (int channel = 0; channel < 3; ++channel) sum[channel] += colour[channel];
        }
      }
      image.pixels[y * image.width + x] = Pixel::of(mean(sum[0]), mean(sum[1]), mean(sum[2]));
    }
  }
  return image;
}

Image halved(const Image& image) {
  return shrunk(image.width, image.height, image.scale, 2, [&](int x, int y) {
    const Pixel& pixel = image.at(x, y);
    return Colour{pixel.red, pixel.green, pixel.blue};
  });
}

}  // namespace

Pyramid::Pyramid(const Picture& picture) {
  const int factor = 1 + (std::max(picture.width, picture.height) - 1) / longestSide;
  if (std::min(picture.width, picture.height) / factor < shortestSide) return;
  levels_.push_back(shrunk(picture.width, picture.height, 1, factor, [&](int x, int y) {
    const uint8_t* pixel = &picture.rgba[4 * (static_cast<size_t>(y) * picture.width + x)];
    if (pixel[3] == 255) return Colour{pixel[0], pixel[1], pixel[2]};
    const auto onWhite = [&](unsigned value) { return 255 - (255 - value) * pixel[3] / 255; };
    return Colour{onWhite(pixel[0]), onWhite(pixel[1]), onWhite(pixel[2])};
  }));
  while (std::min(levels_.back().width, levels_.back().height) >= 2 * shortestSide) {
    levels_.push_back(halved(levels_.back()));
  }
}

const Image& Pyramid::levelFor(float span, float wanted) const {
  size_t level = 0;
  while (level + 1 < levels_.size() && span * levels_[level + 1].scale >= wanted) ++level;
  return levels_[level];
}

}  // namespace pigeonhole::scan
