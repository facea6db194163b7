// Places in a picture, in pixels from its top left corner. The first pixel's middle is (0.5, 0.5).
#pragma once

#include <array>
#include <cmath>

namespace pigeonhole::scan {

struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;
};

inline float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// Positive if `b` points clockwise of `a`, as seen in the picture.
inline float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline float length(Point point) { return std::sqrt(dot(point, point)); }
inline Point mix(Point from, Point to, float share) { return from + (to - from) * share; }

/// Clockwise, from the top left.
using Corners = std::array<Point, 4>;

/// Negative if the corners run anticlockwise.
inline float areaOf(const Corners& corners) {
  return cross(corners[2] - corners[0], corners[3] - corners[1]) / 2;
}
inline Point middleOf(const Corners& corners) {
  return (corners[0] + corners[1] + corners[2] + corners[3]) * 0.25F;
}

/// Whether a point is strictly inside a convex quadrilateral whose corners run clockwise.
inline bool encloses(const Corners& corners, Point point) {
  for (int i = 0; i < 4; ++i) {
    if (!(cross(corners[(i + 1) % 4] - corners[i], point - corners[i]) > 0)) return false;
  }
  return true;
}

}  // namespace pigeonhole::scan
