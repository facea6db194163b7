#include "logic/chains/almost_locked.hpp"

namespace pigeonhole {
namespace {

struct Subset {
  CellSet cells;
  DigitSet digits;
  int size = 0;
};

// A set within a line and a box belongs to the line, and a lone cell to its row.
bool belongsTo(House house, CellSet cells) {
  return house.kind() == HouseKind::Row || housesHolding(cells).first() == house;
}

void collectIn(const Position& position, House house, int maxCells, std::vector<Subset>& found) {
  const auto grow = [&](const auto& self, const Subset& subset, CellSet rest) -> void {
    for (; rest.any(); rest.dropFirst()) {
      const Cell cell = rest.first();
      const DigitSet digits = subset.digits | position.candidates(cell);
      const int digitCount = digits.size();
      if (digitCount > maxCells + 1) continue;
      const Subset larger{subset.cells | CellSet{cell}, digits, subset.size + 1};
      if (digitCount == larger.size + 1 && belongsTo(house, larger.cells)) found.push_back(larger);
      if (larger.size < maxCells) self(self, larger, rest - larger.cells);
    }
  };
  grow(grow, {}, position.emptyCells() & cellsOf(house));
}

AlmostLockedSet withWatchers(const Position& position, const Subset& subset) {
  AlmostLockedSet set{subset.cells, subset.digits, subset.size};
  for (const Digit digit : set.digits) {
    set.watchers[digit.index] = commonPeersOf(position.places(digit) & set.cells) & position.places(digit);
    set.allWatchers |= set.watchersOf(digit);
  }
  return set;
}

}  // namespace

std::vector<AlmostLockedSet> findAlmostLockedSets(const Position& position, int maxCells) {
  std::vector<Subset> subsets;
  subsets.reserve(256);
  for (const House house : all<House>) collectIn(position, house, maxCells, subsets);
  std::vector<AlmostLockedSet> sets;
  sets.reserve(subsets.size());
  for (int size = 1; size <= maxCells; ++size) {
    for (const Subset& subset : subsets) {
      if (subset.size == size) sets.push_back(withWatchers(position, subset));
    }
  }
  return sets;
}

}  // namespace pigeonhole
