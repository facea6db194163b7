// The classic assistant's two files.
#pragma once

#include <string_view>

#include "grid/error.hpp"
#include "grid/puzzle.hpp"

namespace pigeonhole {

/// Reads `graph.txt` or `input.txt`, in which any white space separates cells, or else any other format.
/// Every filled digit must obey the rules, and a bad cell's error has its line.
Result<Puzzle> readGraph(std::string_view bytes);

}  // namespace pigeonhole
