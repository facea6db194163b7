// The cheap deductions from which the general finder builds its proofs in a variant: singles, intersections
// and pairs in houses of any shape, and appeals to clashes and ties.
#pragma once

#include <algorithm>
#include <array>

#include "proof/board.hpp"
#include "variants/logic/general/tie_index.hpp"

namespace pigeonhole {

struct Move {
  enum class Kind : uint8_t {
    Single,
    Intersection,
    Pair,
    Lemma,
    Clash,  // a candidate clashes with all that is left of a set
    Fill,   // an appeal to a tie
    Look,   // no deduction yet: a tie has changed, and may have some to give
  };

  Kind kind = Kind::Single;
  /// Forced by a single, or removed by a lemma or a clash.
  Candidate candidate;
  /// A single, an intersection or a clash has each twice.
  std::array<Set, 2> needs{};
  std::array<Set, 2> slots{};
  /// For a look, the place in a TieIndex.
  uint16_t tie = 0;
  /// For a fill. Whoever made the move keeps it.
  const Appeal* appeal = nullptr;

  int size() const { return kind == Kind::Fill ? appeal->size() : kind == Kind::Pair ? 2 : 1; }
  Node node() const {
    switch (kind) {
      case Kind::Single: return Node::only(needs[0]);
      case Kind::Intersection: return Node::count({needs[0]}, {slots[0]});
      case Kind::Clash: return Node::of({.set = needs[0], .removed = {candidate}});
      case Kind::Fill: return Node::of(*appeal);
      default: return Node::count({needs[0], needs[1]}, {slots[0], slots[1]});
    }
  }
};

inline bool isIn(Candidate candidate, Set set) {
  if (set.isCell()) return candidate.cell() == set.cell();
  return candidate.digit() == set.digit() && geometry().cells[set.house().index].has(candidate.cell());
}

/// Visits what a move other than a single or a lemma rules out, among the candidates that are live on a
/// board.
template <class Visit>
void forEachTarget(const Move& move, const Board& board, Visit visit) {
  if (move.kind == Move::Kind::Clash || move.kind == Move::Kind::Fill) {
    for (const Candidate target :
         move.appeal != nullptr ? std::span(move.appeal->removed) : std::span(&move.candidate, 1)) {
      if (board.has(target)) visit(target);
    }
    return;
  }
  for (int i = 0; i < move.size(); ++i) {
    for (const Candidate candidate : board.live(move.slots[i])) {
      if (!isIn(candidate, move.needs[0]) && !isIn(candidate, move.needs[1])) visit(candidate);
    }
  }
}

inline bool hasTarget(const Move& move, const Board& board) {
  bool found = false;
  forEachTarget(move, board, [&](Candidate /*target*/) { found = true; });
  return found;
}

/// A tie may have something to give whenever one of its cells changes, however wide that still is.
constexpr bool mayGiveAMove(unsigned /*bits*/) { return true; }

/// The members of a set that pass a test, as bits.
template <class Test>
unsigned membersWhere(Set set, Test test) {
  unsigned bits = 0;
  for (size_t i = 0; i < membersOf(set).size(); ++i) bits |= test(membersOf(set)[i]) ? 1U << i : 0;
  return bits;
}

/// Visits the live candidates that clash with every live member of a set, which has some.
template <class Visit>
void forEachCommonRival(const Board& board, Set set, Visit visit) {
  const size_t span = cellSpan();
  Marks common;
  for (size_t at = 0; at < span; ++at) common[at] = board.digits(Cell(static_cast<int>(at)));
  uint16_t any = 0;
  for (const Candidate member : board.live(set)) {
    const Marks& rivals = rivalMarksOf(member);
    any = 0;
    for (size_t at = 0; at < span; ++at) any |= (common[at].bits &= rivals[at].bits);
    if (any == 0) return;
  }
  for (size_t at = 0; at < span; ++at) {
    for (const Digit digit : common[at]) visit(Candidate(Cell(static_cast<int>(at)), digit));
  }
}

/// A set that holds the target and every live member of another.
inline std::optional<Set> setOver(const Board& board, Set set, Candidate target) {
  for (const Set slot : setsOf(target)) {
    if ((board.bits(set) & ~membersWhere(set, [&](Candidate member) { return isIn(member, slot); })) == 0)
      return slot;
  }
  return std::nullopt;
}

/// Calls `visit(move, inside)` for each intersection and clash of a set that has several live candidates. It
/// holds as long as those are among the members `inside`.
template <class Visit>
void findIntersection(const Board& board, Set set, Visit visit) {
  // Wider sets seldom have a common rival, and when they do a tie mostly says so.
  constexpr int widest = 4;
  if (board.count(set) > widest) return;
  Few<Set, mostHousesOfCell> seen;
  forEachCommonRival(board, set, [&](Candidate target) {
    if (std::ranges::any_of(seen, [&](Set slot) { return isIn(target, slot); })) return;
    if (const std::optional<Set> slot = setOver(board, set, target)) {
      seen.add(*slot);
      visit(Move{.kind = Move::Kind::Intersection, .needs = {set, set}, .slots = {*slot, *slot}},
            membersWhere(set, [&](Candidate member) { return isIn(member, *slot); }));
    } else {
      visit(Move{.kind = Move::Kind::Clash, .candidate = target, .needs = {set, set}},
            membersWhere(set, [&](Candidate member) { return areRivals(member, target); }));
    }
  });
}

/// Visits each naked and hidden pair that a set with two live candidates is half of.
template <class Visit>
void findPairs(const Board& board, Set set, Visit visit) {
  Members live = board.live(set);
  const Candidate first = live.first();
  live.dropFirst();
  const Candidate second = live.first();
  const auto offer = [&](Set twin, Set one, Set other) {
    if (twin == set || board.bits(twin) != board.bits(set)) return;
    const Move move{.kind = Move::Kind::Pair, .needs = {set, twin}, .slots = {one, other}};
    if (hasTarget(move, board)) visit(move);
  };
  if (!set.isCell()) {
    for (const Digit digit : board.digits(first.cell()))
      offer(Set::of(digit, set.house()), Set::of(first.cell()), Set::of(second.cell()));
    return;
  }
  for (const House house : set.cell().houses()) {
    const Set slot = Set::of(first.digit(), house);
    for (const Candidate rival : board.live(slot))
      offer(Set::of(rival.cell()), slot, Set::of(second.digit(), house));
  }
}

}  // namespace pigeonhole
