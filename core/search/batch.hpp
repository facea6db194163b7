// Counting the solutions of many puzzles at once.
#pragma once

#include <span>
#include <vector>

#include "search/walk.hpp"

namespace pigeonhole {

/// What `countSolutions` gives for each puzzle. It is faster where the processor has wide vectors.
std::vector<uint64_t> countEach(std::span<const Puzzle* const> puzzles, uint64_t limit,
                                search::Instructions instructions = search::bestInstructions());

}  // namespace pigeonhole
