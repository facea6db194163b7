// Puzzles in the text of a link. Nothing is ever fetched.
#pragma once

#include <string>
#include <vector>

#include "formats/reading/one_line.hpp"

namespace pigeonhole::reading {

std::string percentDecoded(std::string_view link);

/// The value under a name, in the query or the fragment.
std::optional<std::string_view> parameterIn(std::string_view link, std::string_view name);

/// A number of two characters for each of 81 cells, all below `limit`.
Result<std::vector<int>> numbersOfPairs(std::string_view text, int base, int limit);

/// The first link in a line, or an empty text.
std::string_view linkIn(std::string_view line);

/// Whether every part of a link is too short to be a packed puzzle.
bool holdsOnlyId(std::string_view link);

/// Nothing for a link to some other page.
Attempt readLink(std::string_view link);

}  // namespace pigeonhole::reading
