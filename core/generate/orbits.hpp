// The engine for variants shares this.
#pragma once

#include "generate/generate.hpp"

namespace pigeonhole {

/// The cells that a symmetry exchanges with one another, this one included.
CellSet orbitOf(Cell cell, Symmetry symmetry);

}  // namespace pigeonhole
