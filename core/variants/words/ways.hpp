// The ways to make a sum of different digits, as a killer's players list them.
#pragma once

#include "variants/words/telling.hpp"

namespace pigeonhole {

/// Open cells of a tie that all differ, and what they add up to.
struct PlainSum {
  CellSet cells;
  int total = 0;
};

/// "1+8, 2+7 or 3+6".
std::string listOfCombinations(const std::vector<DigitSet>& combinations, const Phrases& phrases,
                               Join join = Join::Or);

/// Lists the ways that still fit, unless they are many.
void listWays(const PlainSum& sum, Telling& telling);

/// Accounts for the digits that are in no way that fits, and for a cell that must take a digit of every way.
void tellWays(const PlainSum& sum, Telling& telling);

}  // namespace pigeonhole
