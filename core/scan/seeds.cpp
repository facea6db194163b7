#include "scan/seeds.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace pigeonhole::scan {
namespace {

constexpr size_t smallestArea = 70;
/// Bounds the work on a picture of fine mesh.
constexpr size_t mostSeeds = 1500;

/// 1 for each pixel that is no line: one that does not stand out from the mean of those around it.
/// The picture's rim counts as a line, so a flood needs no other bounds.
std::vector<uint8_t> openPixels(const Image& image, Polarity polarity) {
  constexpr int radius = 4;
  constexpr int area = (2 * radius + 1) * (2 * radius + 1);
  constexpr int faintestLine = 2;
  const int sign = polarity == Polarity::Dark ? -1 : 1;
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
      open[y * image.width + x] = sign * (image.at(x, y).grey * area - sum) < faintestLine * area ? 1 : 0;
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

/// A square's corners are the two points farthest apart, and those farthest from that diagonal on each side.
Corners cornersOf(const std::vector<int>& region, int width) {
  std::vector<Point> points;
  points.reserve(region.size());
  for (const int at : region) {
    const int row = at / width;
    points.push_back({static_cast<float>(at % width) + 0.5F, static_cast<float>(row) + 0.5F});
  }
  const auto farthestFrom = [&](Point from) {
    return std::ranges::max(points, {}, [&](Point point) { return dot(point - from, point - from); });
  };
  const Point first = farthestFrom(points.front());
  const Point opposite = farthestFrom(first);
  const auto side = [&](Point point) { return cross(opposite - first, point - first); };
  return {first, std::ranges::min(points, {}, side), opposite, std::ranges::max(points, {}, side)};
}

bool isSquarish(const Corners& corners, size_t pixelCount) {
  std::array<float, 4> sides{};
  for (int i = 0; i < 4; ++i) sides[i] = length(corners[(i + 1) % 4] - corners[i]);
  const auto [shortest, longest] = std::ranges::minmax(sides);
  const float area = areaOf(corners);
  const float skew = length(corners[0] + corners[2] - corners[1] - corners[3]);
  const auto filled = static_cast<float>(pixelCount);
  return longest < 1.9F * shortest && skew < 0.25F * shortest && area > 0.7F * shortest * longest &&
         filled > 0.5F * area && filled < 1.45F * area;
}

/// A region stops short of the middle of the lines around it. Also leaves the image's scale for the
/// picture's.
Corners widened(Corners corners, float scale) {
  const Point middle = middleOf(corners);
  const float growth = 1 + 3 / std::sqrt(areaOf(corners));
  for (Point& corner : corners) corner = mix(middle, corner, growth) * (1 / scale);
  return corners;
}

std::vector<Corners> crowdedFirst(const std::vector<Corners>& seeds) {
  std::vector<std::pair<float, size_t>> ranks;
  for (size_t i = 0; i < seeds.size(); ++i) {
    const float area = areaOf(seeds[i]);
    const auto neighbours = std::ranges::count_if(seeds, [&](const Corners& other) {
      const Point apart = middleOf(other) - middleOf(seeds[i]);
      return dot(apart, apart) < 6 * area && std::abs(areaOf(other) - area) < 0.3F * area;
    });
    ranks.emplace_back(-static_cast<float>(neighbours) * std::sqrt(area), i);
  }
  std::ranges::sort(ranks);
  std::vector<Corners> sorted;
  sorted.reserve(ranks.size());
  for (const auto& rank : ranks) sorted.push_back(seeds[rank.second]);
  return sorted;
}

}  // namespace

std::vector<Corners> findSeeds(const Image& image, Polarity polarity) {
  std::vector<uint8_t> open = openPixels(image, polarity);
  std::vector<Corners> seeds;
  std::vector<int> region;
  for (size_t start = 0; start < open.size() && seeds.size() < mostSeeds; ++start) {
    if (open[start] == 0) continue;
    flood(open, image.width, static_cast<int>(start), region);
    if (region.size() < smallestArea || region.size() > open.size() / 8) continue;
    const Corners corners = cornersOf(region, image.width);
    if (isSquarish(corners, region.size())) seeds.push_back(widened(corners, image.scale));
  }
  return crowdedFirst(seeds);
}

}  // namespace pigeonhole::scan
