// Finds an upright grid by its digits alone. Many apps draw only short ticks or shading between cells.
#pragma once

#include <optional>

#include "scan/mesh.hpp"

namespace pigeonhole::scan {

/// The square of nine rows and columns on which most shapes of one height line up. Each of the outer rows and
/// columns must hold a digit.
std::optional<Mesh> locateUnruledGrid(const Pyramid& pyramid);

}  // namespace pigeonhole::scan
