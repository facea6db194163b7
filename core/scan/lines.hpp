// Looks for grid lines near where they are expected.
#pragma once

#include <cstdint>

#include "scan/image.hpp"

namespace pigeonhole::scan {

/// Whether the grid's lines are darker or lighter than its cells.
enum class Polarity : uint8_t { Dark, Light };

/// A crossing of grid lines, with the steps to the next crossings.
struct Frame {
  Point origin;
  Point across;
  Point down;
};

struct Crossing {
  Point place;
  /// How far the fainter of the two lines stands out, in grey levels.
  float strength = 0;
};

/// Anything weaker is no more than grain.
inline constexpr float faintestCrossing = 1;

class LineProbe {
 public:
  LineProbe(const Pyramid& pyramid, float cellSide, Polarity polarity);

  /// The best crossing, tee or corner within a quarter of a cell.
  Crossing crossingNear(const Frame& expected) const;
  /// How far a line from one crossing to the next stands out; `across` is a cell's other side.
  float edgeStrength(Point from, Point to, Point across) const;

 private:
  const Image* image_;
  Polarity polarity_;
};

}  // namespace pigeonhole::scan
