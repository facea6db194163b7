#include "scan/regions.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace pigeonhole::scan {
namespace {

/// 1 for each pixel of the kind. The image's rim is left out, so a flood needs no other bounds.
std::vector<uint8_t> openPixels(const Image& image, const RegionKind& kind) {
  constexpr int radius = 4;
  constexpr int area = (2 * radius + 1) * (2 * radius + 1);
  const int sign = kind.polarity == Polarity::Dark ? -1 : 1;
  const auto greyAt = [&](int x, int y) { return image.at(x, std::clamp(y, 0, image.height - 1)).grey; };
  std::vector<int> columns(image.width);
  const auto columnAt = [&](int x) { return columns[std::clamp(x, 0, image.width - 1)]; };
  for (int y = -radius; y <= radius; ++y) {
    for (int x = 0; x < image.width; ++x) columns[x] += greyAt(x, y);
  }
  std::vector<uint8_t> open(image.pixels.size());
  for (int y = 1; y + 1 < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) columns[x] += greyAt(x, y + radius) - greyAt(x, y - radius - 1);
    int sum = 0;
    for (int x = -radius; x <= radius; ++x) sum += columnAt(x);
    for (int x = 1; x + 1 < image.width; ++x) {
      sum += columnAt(x + radius) - columnAt(x - radius - 1);
      const bool inked = sign * (image.at(x, y).grey * area - sum) >= kind.faintestInk * area;
      open[y * image.width + x] = inked == kind.inked ? 1 : 0;
    }
  }
  return open;
}

/// Closes the open pixels connected to `start`, and lists them in `region`.
void flood(std::vector<uint8_t>& open, int width, int start, std::vector<int>& region) {
  region.assign(1, start);
  open[start] = 0;
  for (size_t done = 0; done < region.size(); ++done) {
    const int at = region[done];
    for (const int next : {at - 1, at + 1, at - width, at + width}) {
      if (std::exchange(open[next], 0) != 0) region.push_back(next);
    }
  }
}

}  // namespace

void forEachRegion(const Image& image, const RegionKind& kind,
                   const std::function<void(std::span<const Point>)>& visit) {
  std::vector<uint8_t> open = openPixels(image, kind);
  std::vector<int> region;
  std::vector<Point> points;
  for (size_t start = 0; start < open.size(); ++start) {
    if (open[start] == 0) continue;
    flood(open, image.width, static_cast<int>(start), region);
    if (region.size() < kind.smallestArea || region.size() > open.size() / 8) continue;
    points.clear();
    for (const int at : region) {
      const int row = at / image.width;
      points.push_back({static_cast<float>(at % image.width) + 0.5F, static_cast<float>(row) + 0.5F});
    }
    visit(points);
  }
}

}  // namespace pigeonhole::scan
