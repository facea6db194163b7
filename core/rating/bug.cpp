// The bivalue universal grave. With two candidates in every set a grid has no solution or two, so one of the
// extra candidates that keep it from that state is true.
#include <algorithm>

#include "rating/locked_sets.hpp"
#include "rating/rules.hpp"

namespace pigeonhole::scale {
namespace {

constexpr int largestNakedSet = 6;

struct Extras {
  Marks inCell{};
  CellSet cells;
  DigitSet digits;
};

bool isGrave(const OpenSets& open) {
  return std::ranges::all_of(all<Set>, [&](Set set) { return open[set].empty() || open[set].size() == 2; });
}

std::optional<Extras> findExtras(const Board& board) {
  const CellSet crowded = board.cellsWith(3, Digit::count);
  Extras extras;
  OpenSets rest = board.open();
  for (const House house : all<House>) {
    for (const Digit digit : all<Digit>) {
      const Places places = board.open()[Set::of(digit, house)];
      if (places.empty() || places.size() == 2) continue;
      const CellSet suspects = board.position().places(digit, house) & crowded;
      if (suspects.empty()) return std::nullopt;
      if (suspects.several()) continue;
      extras.inCell[suspects.first().index].add(digit);
      extras.cells |= suspects;
      extras.digits.add(digit);
      rest.remove(Candidate(suspects.first(), digit));
    }
  }
  if (extras.cells.empty() || !isGrave(rest)) return std::nullopt;
  for (const Cell cell : extras.cells) {
    if (rest[Set::of(cell)].empty()) return std::nullopt;
  }
  return extras;
}

/// Type 4: one of the two cells holds an extra and the other the digit that they share.
bool takeSharedDigit(Board& board, const Extras& extras) {
  if (extras.cells.size() != 2 || housesHolding(extras.cells).empty()) return false;
  DigitSet shared = DigitSet::full() - extras.digits;
  for (const Cell cell : extras.cells) shared &= board.candidates(cell);
  if (shared.size() != 1) return false;
  for (const Cell cell : extras.cells) {
    board.remove(board.candidates(cell) - extras.inCell[cell.index] - shared, {cell});
  }
  return true;
}

/// Type 3: the cells count as one that holds the extras. Returns the size of the naked set, or 0.
int takeNakedSetWith(Board& board, const Extras& extras) {
  for (const House house : boxRowColumnOf(extras.cells.first())) {
    if (!extras.cells.within(cellsOf(house))) continue;
    const HouseCells others(board, house, extras.cells);
    for (int size = 2; size <= largestNakedSet; ++size) {
      for (const Subset subset : others.nakedSetsWith({}, size)) {
        const auto digits = DigitSet::ofBits(subset.cover.bits);
        if (extras.digits.within(digits) && board.remove(digits, others.outside(subset.lines))) return size;
      }
    }
  }
  return 0;
}

}  // namespace

int takeBug(Board& board) {
  const std::optional<Extras> extras = findExtras(board);
  if (!extras) return 0;
  if (!extras->cells.several()) {
    board.remove(DigitSet::full() - extras->digits, extras->cells);
    return 56;
  }
  if (!extras->digits.several() && board.remove(extras->digits, commonPeersOf(extras->cells))) return 57;
  if (takeSharedDigit(board, *extras)) return 57;
  const int size = takeNakedSetWith(board, *extras);
  return size == 0 ? 0 : 56 + size;
}

}  // namespace pigeonhole::scale
