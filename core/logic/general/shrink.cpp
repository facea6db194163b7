// The greedy search cannot see that a dear node will serve twice. So take an opening as paid for, and search
// for a new ending that may lean on it for free. Any opening that gives a smaller whole starts a new round.
#include "logic/general/shrink.hpp"

#include <algorithm>

#include "logic/general/derivation.hpp"
#include "logic/general/refuter.hpp"
#include "proof/trim.hpp"

namespace pigeonhole {
namespace {

bool applies(const Node& node, const Board& board) {
  if (node.kind == Node::Kind::Only) return board.count(node.set) <= 1;
  if (node.kind == Node::Kind::Suppose) {
    Board inside = board;
    inside.suppose(node);
    for (const Node& inner : node.then) {
      if (!applies(inner, inside)) return false;
      if (inside.apply(inner)) return board.has(node.supposed);
    }
    return false;
  }
  if (node.kind != Node::Kind::Count) return true;
  const Weights weights = weightsOf(node);
  for (const Set need : node.needs) {
    for (const Candidate member : board.live(need)) {
      if (weights[member.index] < 0) return false;
    }
  }
  return true;
}

/// The nodes that stand without the one that is left out.
Proof without(const Proof& proof, size_t left, Board board) {
  Proof rest;
  for (size_t i = 0; i + 1 < proof.size(); ++i) {
    if (i == left || !applies(proof[i], board)) continue;
    board.apply(rest.emplace_back(proof[i]));
  }
  return rest;
}

std::vector<Move> movesOn(const Board& board) {
  std::vector<Move> moves;
  for (const Set set : all<Set>) {
    const int count = board.count(set);
    if (count == 1 && board.hasRival(board.live(set).first())) moves.push_back({.needs = {set, set}});
    if (count >= 2)
      findIntersection(board, set, [&](const Move& move, unsigned /*inside*/) { moves.push_back(move); });
  }
  return moves;
}

class Shrinker {
 public:
  Shrinker(const Board& board, Proof refutation, const KeepGoing& keepGoing, Probing probing)
      : board_(board), keepGoing_(keepGoing), probing_(probing), best_(std::move(refutation)) {}

  Proof run() {
    if (probing_ == Probing::Narrow) {
      // Most lemmas will be replaced, so it pays to shrink only those that are left.
      if (tryOwnOpenings()) tryOwnOpenings();
      shrinkInside();
    } else {
      do {
        shrinkInside();
      } while (tryOwnOpenings());
    }
    if (depthOf(best_) == 0) tryNewOpenings();
    return std::move(best_);
  }

 private:
  /// Shrinks each supposition by itself, where all that comes before it is free.
  void shrinkInside() {
    Board board = board_;
    for (Node& node : best_) {
      if (node.kind == Node::Kind::Suppose) {
        Board inside = board;
        inside.suppose(node);
        node.then = shrink(inside, std::move(node.then), keepGoing_, probing_);
      }
      board.apply(node);
    }
    trimRefutation(board_, best_);
  }

  /// Completes an opening, keeps the result if it is the best, and returns its size.
  int finish(Proof opening, bool lemmas, int slack) {
    Board after = board_;
    if (!replay(opening, after)) {
      const int left = sizeOf(best_) - sizeOf(opening) + slack;
      std::optional<Proof> ending = lemmas
                                        ? refuteWithLemmas(after, left, defaultStride, keepGoing_, probing_)
                                        : Derivation(after, left).contradiction();
      if (!ending) return INT32_MAX;
      for (Node& node : *ending) opening.push_back(std::move(node));
    }
    const int paid = sizeOf(opening);
    trimRefutation(board_, opening);
    if (sizeOf(opening) < sizeOf(best_)) best_ = std::move(opening);
    return paid;
  }

  // Searches with lemmas are slow, so these openings are few: the proof up to a lemma, and without it.
  bool tryOwnOpenings() {
    // Part of an opening may turn out unused, so an ending may be a little larger than there is room for.
    constexpr int slack = 2;
    const int size = sizeOf(best_);
    // A narrow search has large proofs to shrink, and cannot start again from the end after each gain.
    for (size_t i = best_.size(); i-- > 0 && (probing_ == Probing::Narrow || sizeOf(best_) == size);) {
      if (i >= best_.size() || best_[i].kind != Node::Kind::Suppose) continue;
      if (!mayGoOn(keepGoing_)) break;
      const int before = sizeOf(best_);
      finish(without(best_, i, board_), true, slack);
      if (sizeOf(best_) == before)
        finish({best_.begin(), best_.begin() + static_cast<ptrdiff_t>(i + 1)}, true, slack);
    }
    return sizeOf(best_) < size;
  }

  // Grows an opening one move at a time, each time by the move after which the greedy search does best.
  void tryNewOpenings() {
    Proof opening;
    for (Board board = board_; sizeOf(opening) + 2 < sizeOf(best_); board.apply(opening.back())) {
      if (!mayGoOn(keepGoing_)) break;
      std::optional<Node> next;
      int nextSize = INT32_MAX;
      for (const Move& move : movesOn(board)) {
        Proof longer = opening;
        longer.push_back(move.node());
        const int whole = finish(std::move(longer), false, 1);
        if (whole >= nextSize) continue;
        next = move.node();
        nextSize = whole;
      }
      if (!next) break;
      opening.push_back(std::move(*next));
    }
  }

  const Board& board_;
  const KeepGoing& keepGoing_;
  Probing probing_;
  Proof best_;
};

}  // namespace

Proof shrink(const Board& board, Proof refutation, const KeepGoing& keepGoing, Probing probing) {
  return Shrinker(board, std::move(refutation), keepGoing, probing).run();
}

}  // namespace pigeonhole
