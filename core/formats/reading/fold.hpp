// Undoes what keyboards, editors, mail and forums do to a line.
#pragma once

#include <string>
#include <string_view>

namespace pigeonhole::reading {

/// The line in valid UTF-8, with ASCII for every look-alike of a digit, blank, space, quote or frame, and
/// without invisible characters, colour codes, inline tags or quoting marks. Columns stay in line.
std::string fold(std::string_view line);

}  // namespace pigeonhole::reading
