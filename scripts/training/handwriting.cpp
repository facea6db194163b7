#include "handwriting.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace pigeonhole::training {
namespace {

/// Ways to write each digit. A word is a point on a 10 × 10 lattice, x then y, that pulls the pen towards it.
/// A repeated point makes a corner, and `--` lifts the pen.
const std::array<std::vector<std::string_view>, 9> forms = {{
    {"50 55 49", "50 44 59", "23 60 60 59", "32 50 50 59 -- 29 89"},
    {"12 30 80 84 19 19 99", "12 40 91 66 19 07 36 69 98"},
    {"11 50 92 34 34 95 88 39 18", "10 80 80 34 34 94 98 39 08"},
    {"60 06 06 96 -- 72 69", "20 15 15 95 -- 70 79", "79 70 70 06 06 96"},
    {"80 20 20 14 14 63 96 69 18", "20 14 14 73 97 49 18 -- 20 90"},
    {"70 21 06 39 89 85 45 17", "60 23 18 59 97 64 26"},
    {"10 90 90 39", "10 80 80 49 -- 25 85", "12 10 10 90 90 55 49"},
    {"81 50 01 44 97 59 07 54 81", "54 12 50 92 54 07 59 97 54"},
    {"81 40 02 35 83 80 80 79", "81 40 02 35 83 80 80 88 49 18"},
}};

Spot mix(Spot a, Spot b, float share) {
  return {.x = a.x + ((b.x - a.x) * share), .y = a.y + ((b.y - a.y) * share)};
}

/// A quadratic spline from the first point to the last.
void drawCurve(Canvas& canvas, const std::vector<Spot>& points, float width, float ink) {
  constexpr int steps = 5;
  Spot pen = points.front();
  for (size_t i = 1; i + 1 < points.size(); ++i) {
    const Spot start = pen;
    const Spot end = mix(points[i], points[i + 1], i + 2 == points.size() ? 1 : 0.5F);
    for (int step = 1; step <= steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      const Spot next = mix(mix(start, points[i], share), mix(points[i], end, share), share);
      canvas.drawStroke(pen, next, width, ink);
      pen = next;
    }
  }
  canvas.drawStroke(pen, points.back(), width, ink);
}

Spot shakySpot(std::string_view word, const Placement& placement, Dice& dice) {
  const float x =
      ((static_cast<float>(word[0] - '0') / 9) - 0.5F + dice.around(0.2F)) * 0.7F * placement.stretch;
  const float y = (static_cast<float>(word[1] - '0') / 9) - 0.5F + dice.around(0.13F);
  return {.x = placement.middle.x + (placement.height * (x - ((placement.tilt + placement.slant) * y))),
          .y = placement.middle.y + (placement.height * (y + (placement.tilt * x)))};
}

}  // namespace

void writeByHand(Canvas& canvas, int digit, const Placement& placement, float ink, Dice& dice) {
  const std::string_view form = dice.pick(forms[digit - 1]);
  const float width = dice.between(0.025F, 0.07F);
  std::vector<Spot> points;
  for (size_t at = 0; at < form.size(); at += 3) {
    const std::string_view word = form.substr(at, 2);
    if (word == "--") {
      drawCurve(canvas, points, width, ink);
      points.clear();
    } else {
      const bool repeated = at > 0 && word == form.substr(at - 3, 2);
      points.push_back(repeated ? points.back() : shakySpot(word, placement, dice));
    }
  }
  drawCurve(canvas, points, width, ink);
}

}  // namespace pigeonhole::training
