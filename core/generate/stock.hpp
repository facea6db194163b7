// A few ready-made puzzles for each technique that random puzzles seldom need.
#pragma once

#include <vector>

#include "grid/puzzle.hpp"
#include "logic/technique.hpp"

namespace pigeonhole {

enum class Rarity : uint8_t {
  Common,      // found at once, so there is no stock
  Occasional,  // worth a search for a new puzzle, but not for practice
  Rare,        // not worth a search
  Masked,      // never seen to be the simplest move
};

struct Stock {
  Rarity rarity = Rarity::Common;
  std::vector<Grid> puzzles;
};

Stock stockFor(Technique technique);

}  // namespace pigeonhole
