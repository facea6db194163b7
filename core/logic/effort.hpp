// How much work a whole puzzle is, where a rating tells only of its hardest step. docs/generator.md says how
// it is counted.
#pragma once

#include <limits>
#include <optional>

#include "logic/path.hpp"

namespace pigeonhole {

/// The effort of a puzzle with one solution, in hidden singles that are in plain sight. It stops counting
/// once past `enough`. Nothing if stopped, or if the hints give out.
std::optional<int> effortOf(const Puzzle& puzzle, const PathOptions& options = {},
                            int enough = std::numeric_limits<int>::max());

}  // namespace pigeonhole
