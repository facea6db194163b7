// The path that the scale takes through a puzzle.
#pragma once

#include <optional>

#include "grid/position.hpp"
#include "rating/rating.hpp"

namespace pigeonhole {

/// `rate` for a position that is known to have exactly one solution. Returns nothing if it is stopped.
/// `onProgress` hears of each rise before the work that follows it, so it can cap the effort spent.
std::optional<Rating> rateProper(const Position& position, const RatingProgress& onProgress);

}  // namespace pigeonhole
