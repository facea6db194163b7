// One cell as the network sees it. Training prepares its cells with the same code.
#pragma once

#include <array>
#include <cstddef>

namespace pigeonhole::scan {

inline constexpr int patchSide = 32;

/// The brightness of a whole cell, from the middle of one grid line to the middle of the next, row by row.
using Patch = std::array<float, static_cast<size_t>(patchSide) * patchSide>;

struct Levels {
  float paper = 0;
  /// The ink's brightness less the paper's: negative for dark ink.
  float ink = 0;
};

/// The brightness of the cell's background, and of whatever stands out from it near the middle.
Levels levelsOf(const Patch& patch);

/// Paper becomes 0 and ink about 1, whichever is the darker. Ink far fainter than `usualContrast`, that of
/// the grid's digits, stays faint: it is grain, or print showing through from the other side.
Patch normalised(const Patch& patch, float usualContrast);

/// Turned a quarter clockwise.
Patch turned(const Patch& patch);

}  // namespace pigeonhole::scan
