#include "draw/arrows.hpp"

#include <climits>
#include <span>

namespace pigeonhole::draw {
namespace {

/// How far the middle of an arc may lie from the straight line.
constexpr auto bulges = std::to_array<int>({0, 12, -12, 20, -20, 32, -32, 48, -48, 66, -66});
/// Between neighbouring candidates a straight arrow would be all head.
constexpr auto shortBulges = std::to_array<int>({24, -24, 30, -30});
constexpr int shortLength = 50;
constexpr int costOfBulge = 6;
constexpr int costOffBoard = 2000;
/// Arrows stop at the edge of a candidate's badge.
constexpr int endGap = 16;
constexpr int headLength = 15;
constexpr int headHalfWidth = 7;
constexpr int sampleSpacing = 5;

std::span<const Json> namesIn(const Json& end) {
  return end.isArray() ? std::span(end.items()) : std::span(&end, 1);
}

}  // namespace

/// A parabola, cut into `count` steps of which those from `first` to `last` are drawn.
struct Router::Arc {
  Point start;
  Point way;
  int bulge = 0;
  int count = 1;
  int first = 0;
  int last = 0;

  Point at(int step) const { return atHalf(2 * step); }

  Point atHalf(int halfSteps) const {
    const int64_t all = 2 * count;
    return start + scaled(way, halfSteps, all) +
           scaled(way.turned(), 4 * halfSteps * (all - halfSteps) * bulge, all * all * lengthOf(way));
  }

  /// A piece of a parabola is a quadratic curve.
  void traceUpTo(int step, Trace& trace) const {
    trace.move(at(first));
    if (bulge == 0) {
      trace.line(at(step));
    } else {
      trace.curve(atHalf(first + step) * 2 - scaled(at(first) + at(step), 1, 2), at(step));
    }
  }
};

Router::Router(const Picture& picture) : picture_(picture) {
  const Json& marks = picture.drawing["marks"];
  for (int cell = 0; cell < picture.size * picture.size; ++cell) {
    const Square& square = picture.cells[cell];
    for (int digit = 0; digit <= picture.size; ++digit) {
      if ((digit == 0) != (square.digit != 0)) continue;
      const Point centre = centreOf({cell, digit}, picture);
      if (digit == 0) {
        obstacles_.push_back({centre, 27, 120});
      } else if (marks.has(nameOf({cell, digit}, picture.size))) {
        obstacles_.push_back({centre, 19, 500});
      } else if ((square.shown() & bitOf(digit)) != 0) {
        obstacles_.push_back({centre, 14, 200});
      }
    }
  }
}

int Router::costAt(Point point, int widening) const {
  if (std::min(point.x, point.y) < 0 || std::max(point.x, point.y) > picture_.size * cellSide)
    return costOffBoard;
  int cost = 0;
  for (const auto& [centre, radius, weight] : obstacles_) {
    const int across = point.x - centre.x;
    const int down = point.y - centre.y;
    if ((across * across) + (down * down) < (radius + widening) * (radius + widening)) cost += weight;
  }
  return cost;
}

Router::Arc Router::clearestArc(Point start, Point end) const {
  const int length = lengthOf(end - start);
  const bool isShort = length < shortLength;
  Arc best;
  int least = INT_MAX;
  for (const int bulge : isShort ? std::span<const int>(shortBulges) : bulges) {
    if (!isShort && std::abs(bulge) * 5 >= length * 2) break;
    Arc arc{start, end - start, bulge, ((length + (2 * std::abs(bulge))) / sampleSpacing) + 1};
    int cost = std::abs(bulge) * costOfBulge;
    for (int step = 1; step < arc.count && cost < least; ++step) {
      const Point point = arc.at(step);
      if (std::min(lengthOf(point - start), lengthOf(point - end)) < endGap) continue;
      if (arc.first == 0) arc.first = step;
      arc.last = step;
      cost += costAt(point, 0);
    }
    if (cost >= least) continue;
    least = cost;
    best = arc;
  }
  return best;
}

/// Where a number covers least, and of such points the nearest to the arc's middle.
Point Router::placeForNumber(const Arc& arc) const {
  const auto inside = [&](int at) {
    return std::clamp(at, numberRadius, (picture_.size * cellSide) - numberRadius);
  };
  Point best;
  int least = INT_MAX;
  for (int step = arc.first; step <= arc.last; ++step) {
    const Point onArc = arc.at(step);
    const Point point{inside(onArc.x), inside(onArc.y)};
    const int cost = costAt(point, numberRadius - 4) + (50 * std::abs((2 * step) - arc.count) / arc.count);
    if (cost >= least) continue;
    least = cost;
    best = point;
  }
  return best;
}

Route Router::route(const Json& from, const Json& to, bool isNumbered) {
  Point start;
  Point end;
  for (const Json& one : namesIn(from)) {
    for (const Json& other : namesIn(to)) {
      const std::optional<Spot> tail = spotNamed(one, picture_.size);
      const std::optional<Spot> tip = spotNamed(other, picture_.size);
      if (!tail || !tip) continue;
      const Point a = centreOf(*tail, picture_);
      const Point b = centreOf(*tip, picture_);
      if (start != end && lengthOf(b - a) >= lengthOf(end - start)) continue;
      start = a;
      end = b;
    }
  }
  Route route;
  if (start == end) return route;
  const Arc arc = clearestArc(start, end);
  if (isNumbered) {
    route.number = placeForNumber(arc);
    obstacles_.push_back({route.number, numberRadius + 4, 500});
  }
  for (int step = arc.first; step <= arc.last; step += 3) obstacles_.push_back({arc.at(step), 9, 70});

  const Point tip = arc.at(arc.last);
  int neck = arc.last;
  while (neck > arc.first && lengthOf(arc.at(neck) - tip) < headLength - 3) --neck;
  const Point back = arc.bulge == 0 ? start - end : arc.at(neck) - tip;
  const Point base = tip + withLength(back, headLength);
  const Point barb = withLength(back.turned(), headHalfWidth);
  arc.traceUpTo(arc.last, route.whole);
  arc.traceUpTo(neck, route.shaft);
  route.head.move(tip).line(base + barb).line(base - barb).close();
  return route;
}

}  // namespace pigeonhole::draw
