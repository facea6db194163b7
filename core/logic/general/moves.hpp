// The cheap deductions from which the general finder builds its proofs: singles, intersections and pairs.
#pragma once

#include <array>
#include <bit>

#include "proof/board.hpp"

namespace pigeonhole {

/// A node of size 1 or 2, without the allocations.
struct Move {
  enum class Kind : uint8_t { Single, Intersection, Pair, Lemma };

  Kind kind = Kind::Single;
  /// Forced by a single, or refuted by a lemma.
  Candidate candidate;
  /// A single or an intersection has each twice.
  std::array<Set, 2> needs{};
  std::array<Set, 2> slots{};

  int size() const { return kind == Kind::Pair ? 2 : 1; }
  Node node() const {
    if (kind == Kind::Single) return Node::only(needs[0]);
    if (kind == Kind::Intersection) return Node::count({needs[0]}, {slots[0]});
    return Node::count({needs[0], needs[1]}, {slots[0], slots[1]});
  }
};

/// Where a set stands among `setsOf` its members.
inline int kindOf(Set set) { return ninthOf(ninthOf(set.index)); }

/// Visits what an intersection or a pair rules out, among the candidates that are live on a board.
template <class Visit>
void forEachTarget(const Move& move, const Board& board, Visit visit) {
  const int kind = kindOf(move.needs[0]);
  for (int i = 0; i < move.size(); ++i) {
    for (const Candidate candidate : board.live(move.slots[i])) {
      const Set set = setsOf(candidate)[kind];
      if (set != move.needs[0] && set != move.needs[1]) visit(candidate);
    }
  }
}

inline bool hasTarget(const Move& move, const Board& board) {
  bool found = false;
  forEachTarget(move, board, [&](Candidate /*target*/) { found = true; });
  return found;
}

/// By a set's live members: whether they are two at most, or lie in one row or column of three.
inline constexpr auto narrowSets = [] {
  std::array<bool, 512> narrow{};
  for (unsigned bits = 0; bits < narrow.size(); ++bits) narrow[bits] = std::popcount(bits) <= 2;
  for (int i = 0; i < 3; ++i) narrow[07U << (3 * i)] = narrow[0111U << i] = true;
  return narrow;
}();

/// Whether a set with these live members can be empty, a single, an intersection or half of a pair.
inline bool mayGiveAMove(unsigned bits) { return narrowSets[bits]; }

/// Calls `visit(move, inside)` if a set's live candidates all lie in one crossing house. `inside` are the
/// set's members in that house.
template <class Visit>
void findIntersection(const Board& board, Set set, Visit visit) {
  constexpr int row = 1;
  constexpr int column = 2;
  constexpr int box = 3;
  const unsigned bits = board.bits(set);
  const int lowest = std::countr_zero(bits);
  const unsigned along = 07U << (thirdOf(lowest) * 3);
  const unsigned across = 0111U << restAfterThirds(lowest);
  const bool isAlong = (bits & ~along) == 0;
  const bool isBox = kindOf(set) == box;
  if (set.isCell() || (!isAlong && (!isBox || (bits & ~across) != 0))) return;
  const Set slot = setsOf(membersOf(set)[lowest])[!isBox ? box : isAlong ? row : column];
  const Move move{.kind = Move::Kind::Intersection, .needs = {set, set}, .slots = {slot, slot}};
  if (board.count(slot) > board.count(set)) visit(move, isAlong ? along : across);
}

/// Visits each naked pair, hidden pair and X-wing that a set with two live candidates is half of.
template <class Visit>
void findPairs(const Board& board, Set set, Visit visit) {
  const int kind = kindOf(set);
  Members live = board.live(set);
  const Candidate first = live.first();
  live.dropFirst();
  const Candidate second = live.first();
  // A house that pairs with another through boxes is only an intersection.
  const int slotKinds = set.isCell() ? 4 : kind == 3 ? 1 : 3;
  for (int slotKind = 0; slotKind < slotKinds; ++slotKind) {
    const std::array<Set, 2> slots = {setsOf(first)[slotKind], setsOf(second)[slotKind]};
    if (slots[0] == slots[1]) continue;
    // A twin has the same place in both slots, as the set itself has.
    const unsigned places = board.bits(slots[0]) & board.bits(slots[1]) & ~memberBitsOf(first)[slotKind];
    for (const Candidate rival : Members(slots[0], places)) {
      const Set twin = setsOf(rival)[kind];
      if (board.bits(twin) != board.bits(set)) continue;
      const Move move{.kind = Move::Kind::Pair, .needs = {set, twin}, .slots = slots};
      if (hasTarget(move, board)) visit(move);
    }
  }
}

}  // namespace pigeonhole
