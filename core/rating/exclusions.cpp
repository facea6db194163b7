// Aligned exclusion. Two or three base cells cannot take digits that leave nothing for a cell that sees them
// all, so a candidate that is in no other assignment is false.
#include <span>

#include "rating/rules.hpp"

namespace pigeonhole::scale {
namespace {

class Exclusion {
 public:
  Exclusion(Board& board, std::span<const Cell> base, CellSet excluders) : board_(board), base_(base) {
    DigitSet inBase;
    for (const Cell cell : base) inBase |= board.candidates(cell);
    for (const Cell cell : excluders) {
      excluders_[excluderCount_] = board.candidates(cell);
      excluderCount_ += board.candidates(cell).within(inBase) ? 1 : 0;
    }
    excluders_[excluderCount_] = {};
  }

  /// Returns whether anything was removed.
  bool take() {
    if (excluderCount_ == 0) return false;
    assign(0, {});
    bool removed = false;
    for (size_t i = 0; i < base_.size(); ++i) {
      const DigitSet barred = board_.candidates(base_[i]) - allowed_[i];
      if (barred.any()) removed |= board_.remove(barred, {base_[i]});
    }
    return removed;
  }

 private:
  /// Tries each digit for the base cells from `next` on, and returns whether any assignment is allowed.
  bool assign(size_t next, DigitSet used) {
    DigitSet choices = board_.candidates(base_[next]);
    for (size_t i = 0; i < next; ++i) {
      if (peersOf(base_[next]).has(base_[i])) choices.remove(assigned_[i]);
    }
    const auto lastDigitsFrom = [&](size_t first) {
      return (Eight::at(&excluders_[first]) - Eight::copiesOf(used)).singles();
    };
    choices -= DigitSet::ofBits((lastDigitsFrom(0) | lastDigitsFrom(8)).joined());
    if (next + 1 < base_.size()) {
      for (const Digit digit : choices) {
        assigned_[next] = digit;
        if (!assign(next + 1, used | DigitSet{digit})) choices.remove(digit);
      }
    }
    allowed_[next] |= choices;
    return choices.any();
  }

  Board& board_;
  std::span<const Cell> base_;
  /// The candidates of those excluders that the base cells could use up. Two cells have at most 13 peers in
  /// common. The rest are empty.
  std::array<DigitSet, 16> excluders_;
  size_t excluderCount_ = 0;
  std::array<Digit, 3> assigned_;
  std::array<DigitSet, 3> allowed_;
};

bool takeExclusion(Board& board, std::span<const Cell> base, CellSet excluders) {
  return excluders.several() && Exclusion(board, base, excluders).take();
}

/// Calls `take` with each pair of empty cells and the two or more `excluders` that see both, until it
/// succeeds.
template <class Take>
bool anyPair(const Board& board, CellSet excluders, Take take) {
  CellSet earlier;
  for (const Cell second : board.position().emptyCells()) {
    for (const Cell first : earlier) {
      const CellSet common = excluders & peersOf(first) & peersOf(second);
      if (common.several() && take(first, second, common)) return true;
    }
    earlier.add(second);
  }
  return false;
}

}  // namespace

int takeAlignedPair(Board& board) {
  const bool taken = anyPair(board, board.cellsWith(2, 2), [&](Cell first, Cell second, CellSet common) {
    return takeExclusion(board, std::array{first, second}, common);
  });
  return taken ? 62 : 0;
}

int takeAlignedTriplet(Board& board) {
  const CellSet small = board.cellsWith(2, 3);
  const bool taken = anyPair(board, small, [&](Cell first, Cell second, CellSet common) {
    const auto takeWith = [&](Cell third) {
      return takeExclusion(board, std::array{first, second, third}, common & peersOf(third));
    };
    const CellSet thirds = small - CellSet{first, second};
    return anyPeerInOrder(first, thirds, takeWith) ||
           anyPeerInOrder(second, thirds - peersOf(first), takeWith);
  });
  return taken ? 75 : 0;
}

}  // namespace pigeonhole::scale
