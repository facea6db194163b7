// Struck candidates, written after a grid as triples of digit, row and column.
#pragma once

#include "formats/reading/one_line.hpp"

namespace pigeonhole::reading {

/// HoDoKu's `:technique:digits:grid:struck:…`
Attempt readLibraryLine(std::string_view line);

/// Applies what follows a puzzle on its line, if that is a colon and triples such as `:213 535`.
Result<Puzzle> withStruckTail(Puzzle puzzle, std::string_view tail);

}  // namespace pigeonhole::reading
