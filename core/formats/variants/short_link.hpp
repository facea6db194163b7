// A variant in as few characters as a link can say it, for a QR code.
#pragma once

#include <string>

#include "formats/json.hpp"

namespace pigeonhole::importing {

/// What follows the `#` of a link to an f-puzzles object whose grid has been read: a Solo ID where that can
/// hold the rules, and otherwise the packed object. Titles, prose and a stored solution are left out.
std::string shortFragmentOf(const Json& puzzle);

}  // namespace pigeonhole::importing
