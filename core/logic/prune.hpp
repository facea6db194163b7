#pragma once

#include "logic/path.hpp"

namespace pigeonhole {

/// Leaves out the steps that nothing later uses.
void prune(const Position& start, Path& path);

}  // namespace pigeonhole
