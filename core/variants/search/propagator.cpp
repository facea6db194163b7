#include "variants/search/propagator.hpp"

#include "variants/search/subsets.hpp"

namespace pigeonhole::search {
namespace {

bool narrowByTest(Board& board, Spots spots, const Rule& rule) {
  std::array<DigitSet, Cell::count> digits;
  for (size_t i = 0; i < spots.size(); ++i) {
    digits[i] = DigitSet::ofBits(board[spots[i]]);
    if (digits[i].empty()) return false;
  }
  if (!rule.kind->narrow(rule, {digits.data(), spots.size()})) return false;
  for (size_t i = 0; i < spots.size(); ++i) board[spots[i]] &= digits[i].bits;
  return true;
}

/// A rule's own test may go through every set of digits for its cells.
size_t workOf(const Constraint& constraint) {
  const size_t count = constraint.spots.size();
  return constraint.kind == Constraint::Kind::Test ? count + ((1U << std::min<size_t>(count, gridSize())) / 4)
                                                   : count;
}

/// It falls whenever one of the cells loses a digit.
uint32_t checksumOf(const Board& board, Spots spots) {
  uint32_t sum = 0;
  for (const Spot spot : spots) sum += board[spot];
  return sum;
}

}  // namespace

bool Propagator::start(const Board& board) {
  now_ = {board, {}};
  for (int spot = 0; spot < network_.spotCount; ++spot) seen_[spot] = ~board[spot];
  std::ranges::fill(pending_, 0);
  for (size_t i = 0; i < network_.constraints.size(); ++i) pending_[i / 64] |= uint64_t{1} << (i % 64);
  return run();
}

bool Propagator::keep(Spot spot, Digits digits) {
  now_.board[spot] &= digits;
  return run();
}

void Propagator::saveTo(Settled& later) const { copy(now_, later); }

void Propagator::returnTo(const Settled& earlier) {
  copy(earlier, now_);
  network_.rivals.forEachVector([&](int i) { seen_.lanes()[i] = earlier.board.lanes()[i]; });
  std::ranges::fill(pending_, 0);
}

// Only what the grid uses is copied, and by vectors, since wasm's `memory.copy` is slow to start.
void Propagator::copy(const Settled& from, Settled& to) const {
  network_.rivals.forEachVector([&](int i) { to.board.lanes()[i] = from.board.lanes()[i]; });
  constexpr int usualTallyCount = ((3 * usualSize) + laneCount - 1) / laneCount;
  repeat<usualTallyCount>(static_cast<int>(network_.houses.tallyCount()),
                          [&](int i) { to.tallies[i] = from.tallies[i]; });
}

// The steps go from cheap to costly, and any that narrows the board sends it back to the first.
bool Propagator::run() {
  // Most puzzles are over before subsets have paid for themselves.
  constexpr uint64_t deadEndsBeforeSubsets = 30;
  Houses::Tallies tallies;
  Outcome outcome = absorbChanges();
  while (outcome != Outcome::Broken) {
    outcome = placeHiddenSingles(tallies);
    if (outcome == Outcome::Same) outcome = exhaustCheapConstraints();
    if (outcome == Outcome::Same) {
      network_.houses.point(now_.board, tallies, now_.tallies, network_.rivals);
      outcome = absorbChanges();
    }
    if (outcome == Outcome::Same) outcome = sweep(network_.firstCostly, network_.firstSubsets);
    if (outcome == Outcome::Same && deadEnds_ >= deadEndsBeforeSubsets)
      outcome = sweep(network_.firstSubsets, network_.constraints.size());
    if (outcome == Outcome::Same) return true;
  }
  ++deadEnds_;
  return false;
}

Propagator::Outcome Propagator::placeHiddenSingles(Houses::Tallies& tallies) {
  const Houses::Finding finding = network_.houses.placeHiddenSingles(now_.board, tallies);
  culprits_ = finding.brokenHouse;
  if (!culprits_.empty() || !pacer_.spend(network_.spotCount / 4)) return Outcome::Broken;
  return finding.anyPlaced ? absorbChanges() : Outcome::Same;
}

Propagator::Outcome Propagator::exhaustCheapConstraints() {
  for (Outcome sofar = Outcome::Same;; sofar = Outcome::Narrowed) {
    const Outcome outcome = sweep(0, network_.firstCostly);
    if (outcome != Outcome::Narrowed) return outcome == Outcome::Broken ? outcome : sofar;
  }
}

// Strikes the rivals of each cell that has come down to one digit, and wakes the constraints on all that have
// changed.
Propagator::Outcome Propagator::absorbChanges() {
  return network_.rivals.vectorCount() <= usualVectorCount ? absorbChanges<usualVectorCount>()
                                                           : absorbChanges<Board::mostVectors>();
}

// The vectors are compared two at a time, and those past the grid's last never change.
template <int VectorCount>
Propagator::Outcome Propagator::absorbChanges() {
  // A bit for each cell.
  using Bits = std::array<uint64_t, (VectorCount + 7) / 8>;
  Bits changed{};
  for (bool again = true; std::exchange(again, false);) {
    Bits fresh{};
    Bits single{};
#pragma GCC unroll 16
    for (int i = 0; i < VectorCount; i += 2) {
      const Lanes one = now_.board.lanes()[i];
      const Lanes other = now_.board.lanes()[i + 1];
      const int shift = i % 8 * laneCount;
      fresh[i / 8] |=
          uint64_t{fullLanes(Lanes(one != seen_.lanes()[i]), Lanes(other != seen_.lanes()[i + 1]))} << shift;
      single[i / 8] |= uint64_t{fullLanes(whereAtMostOne(one), whereAtMostOne(other))} << shift;
      seen_.lanes()[i] = one;
      seen_.lanes()[i + 1] = other;
    }
    for (size_t word = 0; word < changed.size(); ++word) {
      changed[word] |= fresh[word];
      for (uint64_t filled = fresh[word] & single[word]; filled != 0; filled &= filled - 1) {
        if (!strikeRivalsOf(static_cast<int>(word * 64) + std::countr_zero(filled))) return Outcome::Broken;
        again = true;
      }
    }
  }
  if (std::ranges::all_of(changed, std::logical_not<>())) return Outcome::Same;
  wake(changed);
  return Outcome::Narrowed;
}

// A vector holds the bits of 128 constraints, and most puzzles have no more.
inline void Propagator::wake(std::span<const uint64_t> changed) {
  for (size_t at = 0; at < network_.wordCount(); at += 2) {
    Lanes woken = lanesAt(&pending_[at]);
    for (size_t word = 0; word < changed.size(); ++word) {
      forEachBit(changed[word], [&](int bit) {
        woken |= lanesAt(network_.watchersOf(static_cast<int>(word * 64) + bit) + at);
      });
    }
    storeLanes(&pending_[at], woken);
  }
}

inline bool Propagator::strikeRivalsOf(int spot) {
  if (now_.board[spot] == 0) {
    emptied_ = spot;
    culprits_ = {&emptied_, 1};
    return false;
  }
  network_.rivals.strike(now_.board, spot, std::countr_zero(now_.board[spot]));
  return true;
}

// Nothing is absorbed between one constraint and the next, so each must bear empty cells, and single digits
// whose rivals still stand.
Propagator::Outcome Propagator::sweep(size_t from, size_t to) {
  bool anyDue = false;
  for (size_t word = from / 64; word * 64 < to; ++word) {
    uint64_t due = pending_[word];
    if (word == from / 64) due &= ~uint64_t{0} << (from % 64);
    if (word == to / 64) due &= ~(~uint64_t{0} << (to % 64));
    anyDue |= due != 0;
    for (pending_[word] ^= due; due != 0; due &= due - 1) {
      const size_t index = (word * 64) + std::countr_zero(due);
      const Constraint& constraint = network_.constraints[index];
      if (constraint.isImplied ? applyImplied(index) : apply(constraint)) continue;
      culprits_ = constraint.spots;
      return Outcome::Broken;
    }
  }
  return anyDue ? absorbChanges() : Outcome::Same;
}

// Which implied constraints are worth their time depends on the puzzle. The longer one has found nothing, the
// more of its turns it skips.
bool Propagator::applyImplied(size_t index) {
  constexpr int runsForEachSkip = 6;
  constexpr int mostSkips = 64;
  Idleness& idleness = idleness_[index];
  if (idleness.turnsToSkip > 0) {
    --idleness.turnsToSkip;
    return true;
  }
  const Constraint& constraint = network_.constraints[index];
  const uint32_t before = checksumOf(now_.board, constraint.spots);
  const bool holds = apply(constraint);
  if (holds && checksumOf(now_.board, constraint.spots) == before) {
    idleness.fruitlessRuns = std::min(idleness.fruitlessRuns + 1, runsForEachSkip * mostSkips);
    idleness.turnsToSkip = idleness.fruitlessRuns / runsForEachSkip;
  } else {
    idleness.fruitlessRuns = 0;
  }
  return holds;
}

bool Propagator::apply(const Constraint& constraint) {
  Board& board = now_.board;
  if (!pacer_.spend(workOf(constraint))) return false;
  switch (constraint.kind) {
    case Constraint::Kind::Pairs: {
      const Spot spot = constraint.spots.front();
      if (hasSeveral(board[spot]) && std::popcount(board[spot]) <= constraint.mostDigits)
        network_.rivals.strikeAroundCell(board, spot);
      return true;
    }
    case Constraint::Kind::Sets: {
      Sieve sieve(board, constraint.spots);
      sieve.offer(constraint.sets);
      return sieve.narrow(network_.rivals);
    }
    case Constraint::Kind::Total:
      return narrowTotal(board, *constraint.total, *network_.combinations, network_.rivals);
    case Constraint::Kind::Test: return narrowByTest(board, constraint.spots, *constraint.rule);
    case Constraint::Kind::Subsets: return narrowBySubsets(board, constraint.spots);
  }
  return true;
}

}  // namespace pigeonhole::search
