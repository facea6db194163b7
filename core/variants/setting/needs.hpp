// What a setter asks of a puzzle that is under way: what is still open, and what is said twice.
#pragma once

#include "variants/setting/clues.hpp"
#include "variants/setting/effort.hpp"

namespace pigeonhole::setting {

struct TrueCandidates {
  /// Each is in some solution.
  Marks possible{};
  /// The budget did not reach these. All others are in no solution.
  Marks undecided{};
};

/// For the rules in force, which must ask `effort.mayGoOn`.
TrueCandidates findTrueCandidates(Effort& effort);

struct SpareClues {
  /// Without any one of these, the solution is still the only one.
  std::vector<Clue> spare;
  std::vector<Clue> undecided;
};

/// For the rules in force, of which this is the only solution.
SpareClues findSpareClues(const Grid& solution, Effort& effort);

}  // namespace pigeonhole::setting
