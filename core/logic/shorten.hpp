#pragma once

#include "logic/general/refuter.hpp"
#include "logic/outlook.hpp"
#include "logic/path.hpp"

namespace pigeonhole {

/// Replaces a whole path by one with fewer steps and no larger a step, if it finds one.
void shorten(const Position& start, const Outlook& outlook, const PathOptions& options,
             const KeepGoing& keepGoing, Path& path);

}  // namespace pigeonhole
