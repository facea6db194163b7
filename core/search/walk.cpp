#include "search/walk.hpp"

#include <algorithm>

#include "search/guess.hpp"

namespace pigeonhole::search {
namespace {

/// Whether the digit can stand once in this box and each later one, off the lines that it has used.
bool fitsFrom(const Board& board, Digit digit, int box, HouseSet used) {
  if (box == 9) return true;
  for (int place = 0; place < placesInBox; ++place) {
    const Address at{place, box / 3, box % 3};
    const HouseSet lines = {House::row(at.cell().row()), House::column(at.cell().column())};
    if (!candidatesAt(board, at).has(digit) || (lines & used).any()) continue;
    if (fitsFrom(board, digit, box + 1, used | lines)) return true;
  }
  return false;
}

/// Finds what no choice of cell would: a digit left with six rows to serve from five columns, say.
bool everyDigitFits(const Board& board) {
  return std::ranges::all_of(all<Digit>, [&](Digit digit) { return fitsFrom(board, digit, 0, {}); });
}

}  // namespace

void Blame::noteDeadEnd(Address lastGuess, int depth) {
  if (lost()) {
    ++weariness_;
    ++failures_[lastGuess.cell().index];
    return;
  }
  weariness_ += depth >= deep ? patience / 2 : 1;
  if (lost()) failures_ = {};
}

std::optional<Address> Blame::suspect(const Board& board) const {
  std::optional<Address> worst;
  uint32_t most = 1;
  for (const Cell cell : all<Cell>) {
    if (failures_[cell.index] <= most || !candidatesAt(board, Address::of(cell)).several()) continue;
    most = failures_[cell.index];
    worst = Address::of(cell);
  }
  return worst;
}

Walk::Walk(const Board& start, Order order, Instructions instructions)
    : order_(order), instructions_(instructions) {
  pending_[0] = {start, {}};
}

/// Triples cost nearly a round. They repay it near the root, where a removal prunes the most.
inline bool Walk::wantsTriples() const {
  return order_ == Order::Fastest ? depth_ <= 2 || blame_.lost() : order_ == Order::RulesOnly;
}

void Walk::backtrack() {
  ++deadEnds_;
  --depth_;
  if (order_ == Order::Fastest) {
    blame_.noteDeadEnd(pending_[depth_].lastGuess, depth_);
    while (blame_.desperate() && depth_ > 0 && !everyDigitFits(pending_[depth_ - 1].board)) --depth_;
    return;
  }
  if (order_ == Order::Hopeful) {
    if (depth_ > 0 && --hope_ < 0) depth_ = 0;
    return;
  }
  // Reading order is a poor order in which to refute a board, so enter only one that has a solution.
  while (depth_ > 0 && !Walk(pending_[depth_ - 1].board, Order::Fastest, instructions_).next()) --depth_;
}

PIGEONHOLE_INLINE bool Walk::advance() {
  while (depth_ > 0) {
    Branch& top = pending_[depth_ - 1];
    Board board = top.board;
    const Outcome outcome = propagate(board);
    if (outcome == Outcome::Contradiction) {
      backtrack();
      continue;
    }
    const bool progress = outcome == Outcome::Stalled && wantsTriples() && applyTriples(board.cells);
    top.board = board;
    if (progress) continue;
    if (outcome == Outcome::Solved) {
      --depth_;
      blame_.forget();
      if (order_ == Order::Hopeful) order_ = Order::Fastest;
      return true;
    }
    if (!root_) {
      root_ = board;
      if (order_ == Order::RulesOnly) return true;
    }
    Address at = order_ == Order::Fastest ? chooseCell(board) : firstOpenCell(board);
    if (blame_.lost()) at = blame_.suspect(top.board).value_or(at);
    Branch& guessed = pending_[depth_++];
    split(top.board, at, guessed.board);
    top.lastGuess = guessed.lastGuess = at;
  }
  return false;
}

#ifdef __x86_64__

// The vectors stay 128 bits wide. What these add is three-operand and three-input logic, and registers.
[[gnu::target("avx2")]] bool Walk::advanceWithAvx2() { return advance(); }
[[gnu::target("avx512f,avx512vl")]] bool Walk::advanceWithAvx512() { return advance(); }

Instructions bestInstructions() {
  if (__builtin_cpu_supports("avx512vl")) return Instructions::Avx512;
  return __builtin_cpu_supports("avx2") ? Instructions::Avx2 : Instructions::Baseline;
}

bool Walk::next() {
  if (instructions_ == Instructions::Avx512) return advanceWithAvx512();
  return instructions_ == Instructions::Avx2 ? advanceWithAvx2() : advance();
}

#else

Instructions bestInstructions() { return Instructions::Baseline; }

bool Walk::next() { return advance(); }

#endif

}  // namespace pigeonhole::search
