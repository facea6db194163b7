// Struck candidates, written after a grid as triples of digit, row and column.
#pragma once

#include "formats/reading/one_line.hpp"

namespace pigeonhole::reading {

/// HoDoKu's `:technique:digits:grid:struck:…`
Attempt readLibraryLine(std::string_view line);

/// The numbers in what follows a puzzle on its line, if that starts as `:213 535` does.
std::string_view triplesAfter(std::string_view tail);

std::optional<Error> strikeTriples(Puzzle& puzzle, std::string_view triples);

}  // namespace pigeonhole::reading
