// Links that spell out their cells in some way that the readers of the usual links do not know.
#pragma once

#include <string_view>

#include "formats/reading/importer.hpp"

namespace pigeonhole::importing {

/// Looks in every link of a folded line. Nothing where the usual readers succeed, or know what is wrong.
reading::Import readLooseLink(std::string_view line);

}  // namespace pigeonhole::importing
