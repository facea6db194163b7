#include "logic/general/prover.hpp"

#include <algorithm>
#include <cstdlib>

#include "logic/findings.hpp"
#include "logic/general/derivation.hpp"
#include "logic/general/shapes.hpp"
#include "logic/general/shrink.hpp"
#include "proof/trim.hpp"

namespace pigeonhole {
namespace {

int knob(const char* name, int otherwise) {
  const char* v = getenv(name);
  return v ? atoi(v) : otherwise;
}

struct Plan {
  /// A braid this much larger than the best may still shrink below it.
  int braidSlack;
  /// Above this size, a braid is likely to be beaten by a nested proof.
  int longBraid;
  /// How many candidates get a new nested search, and how many of the results are shrunk.
  int nestedTries;
  int nestedShrunk;
  int stride;
};

const Plan quickPlan = {0, knob("QL", 40), knob("QT", 3), 0, knob("QS", 12)};
const Plan thoroughPlan = {knob("TB", 3), knob("TL", 10), knob("TT", 30), knob("TK", 4), knob("TS", 10)};

const Plan& planOf(Effort effort) { return effort == Effort::Quick ? quickPlan : thoroughPlan; }

Board supposing(Board board, Candidate candidate) {
  board.removeRivals(candidate);
  return board;
}

}  // namespace

struct Prover::Best {
  int enough;
  /// The size that the next proof may have at most.
  int largest;
  Candidate target;
  Proof proof;

  bool found() const { return !proof.empty(); }
  bool satisfied() const { return found() && largest < enough; }
  void offer(Candidate candidate, Proof removal) {
    const int size = sizeOf(removal);
    if (size > largest) return;
    largest = size - 1;
    target = candidate;
    proof = std::move(removal);
  }
};

std::optional<Step> Prover::smallestStep(const Position& position, std::span<const Candidate> targets,
                                         int enough, int largest) {
  ++calls_;
  const Board board(position);
  Best best{enough, largest};
  findBraids(board, targets, best);
  if (!best.satisfied() && best.largest >= planOf(effort_).longBraid) findNested(board, targets, best);
  if (!best.found()) return std::nullopt;
  return removalStep(position, best.target, std::move(best.proof));
}

void Prover::findBraids(const Board& board, std::span<const Candidate> targets, Best& best) {
  const int slack = planOf(effort_).braidSlack;
  Derivation derivation(board, anySize);
  std::vector<std::pair<int, Candidate>> close;
  for (const Candidate target : targets) {
    const Derivation::Probe probe = derivation.probe(target, best.largest + slack);
    reach_[target.index] = probe.reach;
    if (probe.size == 0) continue;
    if (probe.size <= best.largest) best.offer(target, *derivation.removal(target, best.largest + slack));
    if (best.satisfied()) return;
    if (slack > 0) close.emplace_back(probe.size, target);
  }
  std::ranges::sort(close);
  for (const auto& [size, target] : close) {
    if (size > best.largest + slack || best.satisfied()) return;
    const Board inside = supposing(board, target);
    if (auto then = Derivation(inside, size).contradiction())
      best.offer(target, {Node::supposeTrue(target, shrink(inside, std::move(*then)))});
  }
}

void Prover::findNested(const Board& board, std::span<const Candidate> targets, Best& best) {
  const Plan& plan = planOf(effort_);
  known_.resize(Candidate::count);
  const auto offer = [&](Candidate target) {
    const Proof& refutation = known_[target.index].refutation;
    if (!refutation.empty() && sizeOf(refutation) <= best.largest)
      best.offer(target, {Node::supposeTrue(target, refutation)});
  };
  std::vector<std::pair<int, Candidate>> order;
  for (const Candidate target : targets) {
    Known& known = known_[target.index];
    if (!known.refutation.empty()) trimRefutation(supposing(board, target), known.refutation);
    offer(target);
    static const int A=knob("A",4), R=knob("R",4), U=knob("U",0);
 const int reach = reach_[target.index];
 order.emplace_back(effort_==Effort::Quick && !U ? -reach : known.triedAt == 0 ? (best.enough+knob("N",6))*12-reach : known.estimate*12 - (calls_-known.triedAt)*A - (reach-known.reach)*R, target);
  }
  std::ranges::sort(order);
  std::vector<std::pair<int, Candidate>> close;
  int tries = 0;
  for (const auto& entry : order) {
    const Candidate target = entry.second;
    if (best.satisfied() || !keepGoing_()) return;
    if ((effort_ == Effort::Quick || known_[target.index].triedAt != 0) && ++tries > plan.nestedTries * (best.found() || best.largest != anySize ? 1 : 4)) continue;
    Known& known = known_[target.index];
    const int slack = plan.nestedShrunk > 0 ? best.largest / 3 : 0;
    auto refutation = refuteWithLemmas(supposing(board, target), best.largest + slack, plan.stride);
    if (refutation && (known.refutation.empty() || sizeOf(*refutation) < sizeOf(known.refutation)))
      known.refutation = std::move(*refutation);
    known.estimate = known.refutation.empty() ? std::min(best.largest,150) + slack + 5 : sizeOf(known.refutation);
    known.triedAt = calls_; known.reach = reach_[target.index];
    if (!known.refutation.empty()) close.emplace_back(sizeOf(known.refutation), target);
    offer(target);
  }
  std::ranges::sort(close);
  for (int i = 0; i < plan.nestedShrunk && std::cmp_less(i, close.size()) && !best.satisfied(); ++i) {
    const Candidate target = close[i].second;
    Proof& refutation = known_[target.index].refutation;
    refutation = shrink(supposing(board, target), std::move(refutation));
    offer(target);
  }
  if (best.found() || best.largest != anySize || order.empty()) return;
  const Candidate target = order.front().second;
  if (auto then = refuteByCases(supposing(board, target), keepGoing_))
    best.offer(target, {Node::supposeTrue(target, std::move(*then))});
}

std::optional<Proof> smallestRefutation(const Board& board, const KeepGoing& keepGoing) {
  std::optional<Proof> proof = refuteByCases(board, keepGoing);
  if (!proof || depthOf(*proof) > 1) return proof;
  if (auto other = refuteWithLemmas(board, sizeOf(*proof) - 1, thoroughPlan.stride)) proof = std::move(other);
  return shrink(board, std::move(*proof));
}

}  // namespace pigeonhole
