#pragma once

#include "logic/path.hpp"
#include "logic/story.hpp"

namespace pigeonhole {

/// The cheapest story found that ends in a digit, with no technique harder than plain hints would need for
/// one. A variant may take a shortcut instead. Where no digit can be had, it is the plain hint.
Path aimedHint(const Puzzle& puzzle, const View& view, const PathOptions& options = {});

}  // namespace pigeonhole
