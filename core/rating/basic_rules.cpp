// Singles, locked sets and wings.
#include <algorithm>

#include "rating/locked_sets.hpp"
#include "rating/rules.hpp"

namespace pigeonhole::scale {
namespace {

bool placeIfSingle(Board& board, Set set) {
  const Places places = board.open()[set];
  if (places.empty() || places.several()) return false;
  board.place(memberAt(set, places.first()));
  return true;
}

bool placeHiddenSingles(Board& board, House first, int houseCount) {
  bool placed = false;
  for (int house = first.index; house < first.index + houseCount; ++house) {
    const Set firstSet = Set::of(Digit(0), House(house));
    // The two overlap, and hold the house's nine sets between them.
    const Eight singles = board.open().eightFrom(firstSet).singles() |
                          board.open().eightFrom(Set(firstSet.index + 1)).singles();
    if (singles.joined() == 0) continue;
    for (const Digit digit : all<Digit>) placed |= placeIfSingle(board, Set::of(digit, House(house)));
  }
  return placed;
}

/// A direct rule places the hidden single that a pattern would uncover in a house of the same kind as its
/// own, and does not make the pattern's removals.
bool placeUncoveredSingle(Board& board, const Deduction& pattern) {
  const auto kind = static_cast<size_t>(pattern.causes.front().house().kind());
  OpenSets after = board.open();
  for (const Candidate candidate : pattern.removals) after.remove(candidate);
  std::optional<Set> lowest;
  for (const Candidate candidate : pattern.removals) {
    const Set set = setsOf(candidate)[1 + kind];
    if (after[set].size() == 1 && (!lowest || set < *lowest)) lowest = set;
  }
  if (lowest) board.place(memberAt(*lowest, after[*lowest].first()));
  return lowest.has_value();
}

bool isPointing(const Deduction& intersection) {
  return intersection.causes.front().house().kind() == HouseKind::Box;
}

int takeFirst(Board& board, const Deductions& found, int value) {
  if (found.empty()) return 0;
  for (const Candidate candidate : found.front().removals) board.remove(candidate);
  return value;
}

/// Picks the value for a pair, a triple or a quad.
int bySize(int size, const std::array<int, 3>& values) { return values[size - 2]; }

bool takeWingAt(Board& board, Cell pivot, Cell one, Cell other) {
  const DigitSet held = board.candidates(pivot);
  const DigitSet shared = board.candidates(one) & board.candidates(other);
  const DigitSet unshared = board.candidates(one) ^ board.candidates(other);
  if (shared.size() != 1 || held - shared != unshared) return false;
  CellSet targets = peersOf(one) & peersOf(other);
  if (shared.within(held)) targets &= peersOf(pivot);
  return board.remove(shared, targets);
}

}  // namespace

// Hidden singles lead to the same position in any order, so all those of one value are placed together.
int takeHiddenSingles(Board& board) {
  bool placed = false;
  for (const House house : all<House>) {
    if (board.emptyCountOf(house) != 1) continue;
    placed |= placeIfSingle(board, Set::of(board.emptyCellsOf(house).first()));
  }
  if (placed) return 10;
  if (placeHiddenSingles(board, House::box(0), 9)) return 12;
  return placeHiddenSingles(board, House::row(0), 18) ? 15 : 0;
}

int takeNakedSingle(Board& board) {
  for (const Cell cell : board.position().emptyCells()) {
    if (placeIfSingle(board, Set::of(cell))) return 23;
  }
  return 0;
}

int takeDirectIntersection(Board& board) {
  for (const Deduction& pattern : findIntersections(board.open())) {
    if (placeUncoveredSingle(board, pattern)) return isPointing(pattern) ? 17 : 19;
  }
  return 0;
}

int takeDirectHiddenSet(Board& board, int size) {
  for (const Deduction& pattern : findHiddenSets(board.open(), board, size, size + 1)) {
    if (placeUncoveredSingle(board, pattern)) return size == 2 ? 20 : 25;
  }
  return 0;
}

int takeIntersection(Board& board) {
  const Deductions found = findIntersections(board.open());
  return takeFirst(board, found, !found.empty() && isPointing(found.front()) ? 26 : 28);
}

int takeNakedSet(Board& board, int size) {
  return takeFirst(board, findNakedSets(board.open(), board, size), bySize(size, {30, 36, 50}));
}

int takeHiddenSet(Board& board, int size) {
  const Deductions found = findHiddenSets(board.open(), board, size, (2 * size) + 1);
  return takeFirst(board, found, bySize(size, {34, 40, 54}));
}

int takeFish(Board& board, int size) {
  return takeFirst(board, findFish(board.open(), board, size), bySize(size, {32, 38, 52}));
}

int takeWing(Board& board, int pivotSize) {
  const CellSet wings = board.cellsWith(2, 2);
  for (const Cell pivot : board.cellsWith(pivotSize, pivotSize)) {
    const bool taken = anyPeerInOrder(pivot, wings, [&](Cell one) {
      return anyPeerInOrder(pivot, wings, [&](Cell other) { return takeWingAt(board, pivot, one, other); });
    });
    if (taken) return pivotSize == 2 ? 42 : 44;
  }
  return 0;
}

}  // namespace pigeonhole::scale
