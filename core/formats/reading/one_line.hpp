// Puzzles that are written on one line.
#pragma once

#include <optional>
#include <string_view>

#include "grid/error.hpp"
#include "grid/puzzle.hpp"

namespace pigeonhole::reading {

/// Nothing where the line does not look like a whole puzzle at all.
using Attempt = std::optional<Result<Puzzle>>;

/// A link, a HoDoKu library line, or 81 cells or 729 candidates with anything before and after them.
Attempt readOneLine(std::string_view line);

}  // namespace pigeonhole::reading
