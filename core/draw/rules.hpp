// A puzzle's rules as shapes. The puzzle may be half-made or invalid: what makes no sense is left out.
#pragma once

#include "draw/canvas.hpp"

namespace pigeonhole::draw {

/// The room that clues need outside the grid.
struct Margin {
  int top = 0;
  int right = 0;
  int bottom = 0;
  int left = 0;
};

struct RuleShapes {
  /// SVG markup: shading and lines, which lie under a hint's areas, and dots and sums, which lie over them.
  std::string under;
  std::string over;
  Margin margin;
  /// For each cell, the room that its candidates have beside sums and circles.
  std::vector<Room> rooms;
};

RuleShapes shapesOfRules(const Json& puzzle);

/// As `RuleShapes` in wasm/painter.ts.
Json jsonOf(const RuleShapes& shapes);

}  // namespace pigeonhole::draw
