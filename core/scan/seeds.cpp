#include "scan/seeds.hpp"

#include <algorithm>
#include <utility>

#include "scan/regions.hpp"

namespace pigeonhole::scan {
namespace {

/// Bounds the work on a picture of fine mesh.
constexpr size_t mostSeeds = 1500;

/// A square's corners are the two points farthest apart, and those farthest from that diagonal on each side.
Corners cornersOf(std::span<const Point> points) {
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
  constexpr int faintestLine = 2;
  std::vector<Corners> seeds;
  forEachRegion(image,
                {.polarity = polarity, .faintestInk = faintestLine, .inked = false, .smallestArea = 70},
                [&](std::span<const Point> region) {
                  const Corners corners = cornersOf(region);
                  if (seeds.size() < mostSeeds && isSquarish(corners, region.size()))
                    seeds.push_back(widened(corners, image.scale));
                });
  return crowdedFirst(seeds);
}

}  // namespace pigeonhole::scan
