// What a board tells a player of a variant unasked. None of it looks at the solution.
#pragma once

#include "formats/json.hpp"
#include "grid/puzzle.hpp"

namespace pigeonhole::api {

/// The filled cells that break a rule, and whether the puzzle is solved.
Json conflictsJson(const Puzzle& puzzle);

/// The sets of digits that make the sum of the cage with this name.
Result<Json> combinationsJson(const Puzzle& puzzle, const Json& cage);

/// The sum of the named cells if their open ones make up whole cages and houses, and else null. It stops
/// short of the rule of 45, which is the player's to find.
Result<Json> sumJson(const Puzzle& puzzle, const Json& names);

}  // namespace pigeonhole::api
