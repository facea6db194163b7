// For a puzzle with no solution: the single changes that would give it one.
#pragma once

#include "variants/setting/clues.hpp"
#include "variants/setting/effort.hpp"

namespace pigeonhole::setting {

struct Mend {
  /// The likeliest slip first: a mistyped number, a cell in its neighbour's cage, a clue too many.
  enum class Change : uint8_t { Value, Move, Remove };
  Change change = Change::Remove;
  Clue clue;
  /// What the clue should be.
  Json value;
  /// The cell that leaves the cage, and the cage that it joins.
  Cell moved;
  Clue receiver;
  Solutions solutions = Solutions::None;

  /// The puzzle in force, mended.
  Json puzzle() const;
};

struct Mends {
  /// Those that leave one solution come first.
  std::vector<Mend> list;
  /// If the list is empty: some clues that have no solution even by themselves.
  std::vector<Clue> conflict;
  /// Whether the budget reached every change.
  bool isComplete = true;
};

/// For the rules in force, which must have no solution.
Mends findMends(Effort& effort);

}  // namespace pigeonhole::setting
