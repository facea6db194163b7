// The state of a game at sudoku.coach.
#pragma once

#include <string_view>

#include "formats/reading/importer.hpp"

namespace pigeonhole::importing {

/// For a line with `SCv7_32_` in it, and then zlib data in base 32.
reading::Import readCoachString(std::string_view line);

/// For the JSON that such a string unpacks to.
Result<Entry> entryOfCoach(const Json& state);

}  // namespace pigeonhole::importing
