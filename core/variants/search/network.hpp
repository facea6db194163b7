// The rules in force, compiled for the search into constraints that each watch some cells.
#pragma once

#include "variants/rules/rules.hpp"
#include "variants/search/groups.hpp"
#include "variants/search/houses.hpp"
#include "variants/search/totals.hpp"

namespace pigeonhole::search {

struct Constraint {
  enum class Kind : uint8_t {
    /// A cell that clashes with others by more than having the same digit.
    Pairs,
    /// Cells that must hold one of some sets of digits.
    Sets,
    Total,
    /// A rule's own `narrow`.
    Test,
    /// The naked and hidden subsets of a house.
    Subsets,
  };
  Kind kind;
  /// It only says sooner what the others would, so it may be skipped.
  bool isImplied = false;
  /// Pairs: with more digits than this, the cell rules out nothing.
  int mostDigits = 0;
  Spots spots;
  // Each of these is for the kind of its name, and the rule for a Test.
  DigitSets sets;
  const Total* total = nullptr;
  const Rule* rule = nullptr;
};

class Network {
 public:
  Network();
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  int spotCount = gridSize() * gridSize();
  Rivals rivals;
  Houses houses{rivals};
  /// Null if there are no totals.
  const Combinations* combinations = nullptr;
  /// Those from `firstCostly` on wait until the others have no more to say.
  std::vector<Constraint> constraints;
  size_t firstCostly = 0;
  /// The subsets come last of all.
  size_t firstSubsets = 0;

  /// How many words hold a bit for each constraint. They make whole vectors.
  size_t wordCount() const { return wordCount_; }
  const uint64_t* watchersOf(int spot) const { return &watchers_[spot * wordCount_]; }

 private:
  void addPairs();
  void addTotals();
  void addTotal(const Equation& equation, bool isImplied);
  void addTests();
  void listWatchers();

  // What the constraints point into.
  std::array<Spot, Cell::count> everySpot_{};
  std::vector<Group> groups_ = findGroups(rivals);
  std::deque<Total> totals_;
  std::vector<std::vector<Spot>> scopes_;

  size_t wordCount_ = 0;
  std::vector<uint64_t> watchers_;
};

}  // namespace pigeonhole::search
