// Braids are cheap enough to try against every target. A nested search takes a hundred times as long, so
// only the likeliest targets get one, and a search by cases, which cannot fail, comes last.
#include "logic/general/prover.hpp"

#include <algorithm>

#include "grid/sorting.hpp"
#include "logic/findings.hpp"
#include "logic/general/derivation.hpp"
#include "logic/general/shapes.hpp"
#include "logic/general/shrink.hpp"
#include "proof/trim.hpp"

namespace pigeonhole {
namespace {

constexpr int shortStride = 3;
constexpr int sizeOfAllTries = 1500;
constexpr int fewestTries = 16;

struct Plan {
  /// A braid this much larger than the best may still shrink below it.
  int braidSlack;
  /// From this size on, a nested proof may well beat the best braid, and a deeper one the best nested one.
  int nestedFrom;
  int deepFrom;
  /// How many targets get each kind of search.
  int nestedTries;
  int shrunkTries;
  int deepTries;
  Probing probing;
};

constexpr Plan quickPlan = {.braidSlack = 0,
                            .nestedFrom = 30,
                            .deepFrom = anySize,
                            .nestedTries = 4,
                            .shrunkTries = 0,
                            .deepTries = 1,
                            .probing = Probing::All};
constexpr Plan thoroughPlan = {.braidSlack = 3,
                               .nestedFrom = 10,
                               .deepFrom = 60,
                               .nestedTries = 60,
                               .shrunkTries = 4,
                               .deepTries = 6,
                               .probing = Probing::Narrow};

const Plan& planOf(Effort effort) { return effort == Effort::Quick ? quickPlan : thoroughPlan; }

/// The targets in ascending order of a key, and of themselves where keys tie.
template <class Key>
std::vector<Candidate> sortedBy(std::span<const Candidate> targets, Key key) {
  std::vector<std::pair<int, Candidate>> keyed;
  for (const Candidate target : targets) keyed.emplace_back(key(target), target);
  sortAscending(keyed);
  std::vector<Candidate> sorted;
  sorted.reserve(keyed.size());
  for (const auto& entry : keyed) sorted.push_back(entry.second);
  return sorted;
}

}  // namespace

struct Prover::Search {
  Board board;
  std::span<const Candidate> targets;
  int enough;
  /// The size that the next proof may have at most.
  int largest;
  Candidate target;
  Proof proof;

  bool satisfied() const { return !proof.empty() && largest < enough; }

  Board supposing(Candidate candidate) const {
    Board inside = board;
    inside.removeRivals(candidate);
    return inside;
  }

  void offerRemoval(Candidate candidate, Proof removal) {
    const int size = sizeOf(removal);
    if (size > largest) return;
    largest = size - 1;
    target = candidate;
    proof = std::move(removal);
  }

  void offerRefutation(Candidate candidate, const Proof& then) {
    if (!then.empty() && sizeOf(then) <= largest)
      offerRemoval(candidate, {Node::supposeTrue(candidate, then)});
  }
};

std::optional<Step> Prover::smallestStep(const Position& position, std::span<const Candidate> targets,
                                         int enough, int largest) {
  ++calls_;
  Search search{Board(position), targets, enough, largest};
  findBraids(search);
  if (!search.satisfied() && search.largest >= planOf(effort_).nestedFrom) findNested(search);
  if (!search.satisfied() && search.largest >= planOf(effort_).deepFrom) findDeep(search);
  if (search.proof.empty()) return std::nullopt;
  return removalStep(position, search.target, std::move(search.proof));
}

void Prover::findBraids(Search& search) {
  const int slack = planOf(effort_).braidSlack;
  Derivation derivation(search.board, anySize);
  std::vector<std::pair<int, Candidate>> close;
  for (const Candidate target : search.targets) {
    const int limit = search.largest + slack;
    const Derivation::Probe probe = derivation.probe(target, limit);
    reach_[target.index] = probe.reach;
    if (probe.size == 0) continue;
    if (probe.size <= search.largest) search.offerRemoval(target, *derivation.removal(target, limit));
    if (search.satisfied()) return;
    if (slack > 0) close.emplace_back(probe.size, target);
  }
  sortAscending(close);
  for (const auto& [size, target] : close) {
    if (size > search.largest + slack || search.satisfied() || !mayGoOn(keepGoing_)) return;
    const Board inside = search.supposing(target);
    if (auto then = Derivation(inside, size + slack).contradiction())
      search.offerRefutation(target, shrink(inside, std::move(*then), keepGoing_));
  }
}

// Lower is likelier to give a small proof. A supposition that reaches far has less left to refute. With time
// to try many, what each gave last time says more, allowing for what has changed since.
int Prover::outlookOf(const Search& search, Candidate target) const {
  const int reach = reach_[target.index];
  if (effort_ == Effort::Quick) return -reach;
  const Attempt& last = attempts_[target.index];
  if (last.call == 0) return (12 * (search.enough + 6)) - reach;
  return (12 * last.size) - (4 * (calls_ - last.call)) - (24 * (reach - last.reach));
}

void Prover::attempt(Search& search, Candidate target) {
  Attempt& last = attempts_[target.index];
  // What is going to be shrunk may start a third too large.
  const int limit = search.largest + (planOf(effort_).shrunkTries > 0 ? search.largest / 3 : 0);
  std::optional<Proof> then =
      refuteWithLemmas(search.supposing(target), limit, defaultStride, keepGoing_, planOf(effort_).probing);
  if (then && (last.refutation.empty() || sizeOf(*then) < sizeOf(last.refutation)))
    last.refutation = std::move(*then);
  last.call = calls_;
  last.reach = reach_[target.index];
  last.size = last.refutation.empty() ? std::min(limit, 200) + 5 : sizeOf(last.refutation);
  search.offerRefutation(target, last.refutation);
}

void Prover::findNested(Search& search) {
  const Plan& plan = planOf(effort_);
  attempts_.resize(Candidate::count);
  for (const Candidate target : search.targets) {
    Proof& known = attempts_[target.index].refutation;
    if (!known.empty()) trimRefutation(search.supposing(target), known);
    search.offerRefutation(target, known);
  }

  // A try takes longer the larger a proof it may give, so fewer fit in the same work.
  const int mostTries =
      std::min(plan.nestedTries, std::max(fewestTries, sizeOfAllTries / (search.largest + 1)));
  std::vector<Candidate> refuted;
  int tries = 0;
  for (const Candidate target : sortedBy(search.targets, [&](Candidate c) { return outlookOf(search, c); })) {
    if (search.satisfied() || !mayGoOn(keepGoing_)) return;
    // A thorough search gives every target a first attempt, and any search tries longer while it has nothing.
    const bool free = effort_ == Effort::Thorough && attempts_[target.index].call == 0;
    if (!free && ++tries > mostTries * (search.largest == anySize ? 4 : 1)) continue;
    attempt(search, target);
    if (!attempts_[target.index].refutation.empty()) refuted.push_back(target);
  }

  tries = 0;
  for (const Candidate target : sortedBy(refuted, [&](Candidate c) { return attempts_[c.index].size; })) {
    if (search.satisfied() || ++tries > plan.shrunkTries) return;
    Proof& known = attempts_[target.index].refutation;
    known = shrink(search.supposing(target), std::move(known), keepGoing_, plan.probing);
    search.offerRefutation(target, known);
  }
}

void Prover::findDeep(Search& search) {
  int tries = 0;
  for (const Candidate target : sortedBy(search.targets, [&](Candidate c) { return -reach_[c.index]; })) {
    if (search.satisfied() || ++tries > planOf(effort_).deepTries) return;
    if (const auto then = refuteByCases(search.supposing(target), keepGoing_, planOf(effort_).probing))
      search.offerRefutation(target, *then);
  }
}

std::optional<Proof> smallestRefutation(const Board& board, const KeepGoing& keepGoing) {
  std::optional<Proof> proof = refuteByCases(board, keepGoing);
  if (!proof || depthOf(*proof) > 1) return proof;
  if (auto other = refuteWithLemmas(board, sizeOf(*proof) - 1, shortStride, keepGoing))
    proof = std::move(other);
  proof = shrink(board, std::move(*proof), keepGoing);
  return mayGoOn(keepGoing) ? proof : std::nullopt;
}

std::optional<Proof> promptRefutation(const Board& board, const KeepGoing& keepGoing) {
  std::optional<Proof> proof = refuteByCases(board, keepGoing, Probing::Narrow);
  if (!proof) return proof;
  if (auto other = refuteWithLemmas(board, sizeOf(*proof) - 1, shortStride, keepGoing, Probing::Narrow))
    proof = std::move(other);
  // Shrinking asks before each round of probes, so this counts work and gives the same proof everywhere.
  int rounds = 1500;
  const KeepGoing withinRounds = [&] { return --rounds >= 0 && mayGoOn(keepGoing); };
  proof = shrink(board, std::move(*proof), withinRounds, Probing::Narrow);
  return mayGoOn(keepGoing) ? proof : std::nullopt;
}

}  // namespace pigeonhole
