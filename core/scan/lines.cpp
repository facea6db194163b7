#include "scan/lines.hpp"

#include <algorithm>
#include <array>

namespace pigeonhole::scan {
namespace {

// A line is sought in steps of a fortieth of a cell, up to `reach` steps either way. It must differ from the
// paper within `flank` steps on both sides, which the edge of a shadow or of a highlight does not.
constexpr float step = 1.0F / 40;
constexpr int reach = 10;
constexpr int flank = 5;
constexpr int offsets = 2 * reach + 1;

using Profile = std::array<float, offsets>;

/// How much a line stands out at each offset along one cut across it.
Profile ridgesAcross(const Image& image, Polarity polarity, Point middle, Point across) {
  // Some themes draw box lines darker than the cells and the other lines lighter.
  constexpr float otherPolarity = 0.4F;
  const float sign = polarity == Polarity::Dark ? -1 : 1;
  std::array<float, offsets + 2 * flank> cut;
  for (int i = 0; i < offsets + 2 * flank; ++i) {
    cut[i] =
        sign * image.sample(middle + across * (step * static_cast<float>(i - reach - flank)), &Pixel::grey);
  }
  std::array<float, offsets + flank> lowest;
  std::array<float, offsets + flank> highest;
  for (int i = 0; i < offsets + flank; ++i) {
    lowest[i] = highest[i] = cut[i];
    for (int next = 1; next <= flank; ++next) {
      lowest[i] = std::min(lowest[i], cut[i + next]);
      highest[i] = std::max(highest[i], cut[i + next]);
    }
  }
  Profile ridges;
  for (int i = 0; i < offsets; ++i) {
    const float peak = cut[i + flank] - std::max(lowest[i], lowest[i + flank]);
    const float trough = std::min(highest[i], highest[i + flank]) - cut[i + flank];
    ridges[i] = std::max(peak, otherPolarity * trough);
  }
  return ridges;
}

/// The same for most of a cell's side. The weakest cut caps it, because a line is unbroken and digits are
/// not.
Profile ridgesAlong(const Image& image, Polarity polarity, Point from, Point along, Point across) {
  constexpr int cuts = 7;
  Profile mean{};
  Profile weakest;
  weakest.fill(255);
  for (int cut = 1; cut <= cuts; ++cut) {
    const Profile ridges =
        ridgesAcross(image, polarity, from + along * (0.115F * static_cast<float>(cut)), across);
    for (int i = 0; i < offsets; ++i) {
      mean[i] += ridges[i] / cuts;
      const float nearby =
          std::max({ridges[std::max(i - 1, 0)], ridges[i], ridges[std::min(i + 1, offsets - 1)]});
      weakest[i] = std::min(weakest[i], nearby);
    }
  }
  for (int i = 0; i < offsets; ++i) mean[i] = std::min(mean[i], 2 * weakest[i]);
  return mean;
}

struct Line {
  /// In cells.
  float offset = 0;
  float strength = 0;
};

/// The middle of the strongest ridge, preferring one near where it was expected.
Line strongestLine(const Profile& ridges) {
  const auto appeal = [&](int i) { return ridges[i] / static_cast<float>(30 + (i - reach) * (i - reach)); };
  int best = reach;
  for (int i = 0; i < offsets; ++i) best = appeal(i) > appeal(best) ? i : best;
  const float half = ridges[best] / 2;
  if (half <= 0) return {};
  int first = best;
  while (first > 0 && ridges[first - 1] > half) --first;
  float mass = 0;
  float moment = 0;
  for (int i = first; i < offsets && ridges[i] > half; ++i) {
    mass += ridges[i] - half;
    moment += (ridges[i] - half) * static_cast<float>(i - reach);
  }
  return {.offset = step * moment / mass, .strength = 30 * appeal(best)};
}

Line lineThrough(const Image& image, Polarity polarity, Point place, Point along, Point across) {
  Profile ridges = ridgesAlong(image, polarity, place, along, across);
  const Profile behind = ridgesAlong(image, polarity, place, along * -1, across);
  for (int i = 0; i < offsets; ++i) ridges[i] = (ridges[i] + behind[i]) / 2;
  return strongestLine(ridges);
}

}  // namespace

LineProbe::LineProbe(const Pyramid& pyramid, float cellSide, Polarity polarity)
    : image_(&pyramid.levelFor(cellSide, 22)), polarity_(polarity) {}

Crossing LineProbe::crossingNear(const Frame& expected) const {
  if (!image_->shows(expected.origin, length(expected.across) / 4)) return {.place = expected.origin};
  const Line level = lineThrough(*image_, polarity_, expected.origin, expected.across, expected.down);
  const Line upright = lineThrough(*image_, polarity_, expected.origin, expected.down, expected.across);
  return {.place = expected.origin + expected.down * level.offset + expected.across * upright.offset,
          .strength = std::min(level.strength, upright.strength)};
}

float LineProbe::edgeStrength(Point from, Point to, Point across) const {
  if (!image_->shows(mix(from, to, 0.5F))) return 0;
  const Profile ridges = ridgesAlong(*image_, polarity_, from, to - from, across);
  return *std::max_element(ridges.begin() + reach - 2, ridges.begin() + reach + 3);
}

}  // namespace pigeonhole::scan
