// Routes each arrow along whichever of a few arcs covers the least of the digits and of the earlier arrows.
#pragma once

#include "draw/canvas.hpp"

namespace pigeonhole::draw {

inline constexpr int numberRadius = 17;

struct Route {
  /// The whole way, for a link that has no direction.
  Trace whole;
  Trace shaft;
  Trace head;
  /// Where its number goes, if it has one.
  Point number;
};

class Router {
 public:
  explicit Router(const Picture& picture);

  /// Each end is a candidate's name or a list of them. The route is empty if there is nowhere to go.
  Route route(const Json& from, const Json& to, bool isNumbered);

 private:
  /// Something that an arrow should keep clear of. A weight is in hundredths.
  struct Obstacle {
    Point centre;
    int radius;
    int weight;
  };
  struct Arc;

  int costAt(Point point, int widening) const;
  Arc clearestArc(Point start, Point end) const;
  Point placeForNumber(const Arc& arc) const;

  const Picture& picture_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace pigeonhole::draw
