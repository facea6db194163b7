// Grows a grid from one of its cells. Each crossing is sought where those already seen predict it, the
// clearest first, so the growth follows perspective and a curved page and needs no unbroken border.
#pragma once

#include <optional>

#include "scan/lines.hpp"
#include "scan/mesh.hpp"

namespace pigeonhole::scan {

struct Sighting {
  Mesh mesh;
  /// From 0 to 1: how much of the grid's 180 cell sides shows as a line.
  float coverage = 0;
};

/// The nine by nine cells with the clearest lines, among those that include the seed.
std::optional<Sighting> growGrid(const Pyramid& pyramid, const Corners& seed, Polarity polarity);

}  // namespace pigeonhole::scan
