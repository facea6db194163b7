// Puzzles that are written on one line.
#pragma once

#include <optional>
#include <string_view>

#include "formats/read.hpp"
#include "formats/reading/text.hpp"
#include "grid/error.hpp"
#include "grid/puzzle.hpp"

namespace pigeonhole::reading {

/// Nothing where the line does not look like a whole puzzle at all.
using Attempt = std::optional<Result<Puzzle>>;

/// An error that has no line of its own gets `line`.
Result<Entry> entryOf(Result<Puzzle> puzzle, int64_t line = 0, bool nineRows = false);

bool isFull(const Grid& grid);

/// Whether these are 81 cells with no digit twice in a house.
bool obeysRules(const Texts& cells);

/// Whether the digits of a token ascend, as a cell's candidates do.
bool isAscending(std::string_view token);

/// A link, a HoDoKu library line, or 81 cells or 729 candidates with anything before and after them.
Attempt readOneLine(std::string_view line);

}  // namespace pigeonhole::reading
