// Puzzles in the text of a link. Nothing is ever fetched.
#pragma once

#include "formats/reading/one_line.hpp"

namespace pigeonhole::reading {

/// The first link in a line, or an empty text.
std::string_view linkIn(std::string_view line);

/// Nothing for a link to some other page.
Attempt readLink(std::string_view link);

}  // namespace pigeonhole::reading
