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

void Propagator::returnTo(const Settled& earlier) {
  now_ = earlier;
  seen_ = earlier.board;
  std::ranges::fill(pending_, 0);
}

// The steps go from cheap to costly, and any that narrows the board sends it back to the first.
bool Propagator::run() {
  Houses::Tallies tallies{};
  Outcome outcome = absorbChanges();
  while (outcome != Outcome::Broken) {
    outcome = placeHiddenSingles(tallies);
    if (outcome == Outcome::Same) outcome = exhaustCheapConstraints();
    if (outcome == Outcome::Same) {
      network_.houses.point(now_.board, tallies, now_.tallies, network_.rivals);
      outcome = absorbChanges();
    }
    if (outcome == Outcome::Same) outcome = sweep(network_.firstCostly, network_.constraints.size());
    if (outcome == Outcome::Same) return true;
  }
  return false;
}

Propagator::Outcome Propagator::placeHiddenSingles(Houses::Tallies& tallies) {
  culprits_ = network_.houses.placeHiddenSingles(now_.board, tallies);
  return culprits_.empty() && pacer_.spend(network_.spotCount / 4) ? absorbChanges() : Outcome::Broken;
}

Propagator::Outcome Propagator::exhaustCheapConstraints() {
  for (Outcome sofar = Outcome::Same;; sofar = Outcome::Narrowed) {
    const Outcome outcome = sweep(0, network_.firstCostly);
    if (outcome != Outcome::Narrowed) return outcome == Outcome::Broken ? outcome : sofar;
  }
}

// Wakes the constraints on each cell that has changed, and strikes the rivals of those that have one digit.
Propagator::Outcome Propagator::absorbChanges() {
  constexpr int vectorsInWord = 64 / laneCount;
  Board& board = now_.board;
  const int vectorCount = network_.rivals.vectorCount();
  const size_t wordCount = network_.wordCount();
  Outcome outcome = Outcome::Same;
  for (bool again = true; std::exchange(again, false);) {
    for (int first = 0; first < vectorCount; first += vectorsInWord) {
      uint64_t changed = 0;
      uint64_t several = 0;
      for (int i = std::min(first + vectorsInWord, vectorCount); i-- > first;) {
        const Lanes digits = board.lanes()[i];
        changed = (changed << laneCount) | occupiedLanes(digits ^ seen_.lanes()[i]);
        several = (several << laneCount) | occupiedLanes(digits & (digits - 1));
        seen_.lanes()[i] = digits;
      }
      if (changed == 0) continue;
      outcome = Outcome::Narrowed;
      for (uint64_t filled = changed & ~several; filled != 0; filled &= filled - 1) {
        if (!strikeRivalsOf((first * laneCount) + std::countr_zero(filled))) return Outcome::Broken;
        again = true;
      }
      forEachBit(changed, [&](int bit) {
        const uint64_t* const watchers = network_.watchersOf((first * laneCount) + bit);
        for (size_t word = 0; word < wordCount; ++word) pending_[word] |= watchers[word];
      });
    }
  }
  return outcome;
}

bool Propagator::strikeRivalsOf(int spot) {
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
  constexpr int runsForEachSkip = 16;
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
