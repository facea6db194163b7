#include "logic/fewest/leaps.hpp"

#include <algorithm>

#include "grid/sorting.hpp"
#include "logic/analysis.hpp"
#include "logic/fewest/basics.hpp"
#include "logic/fewest/fewest.hpp"
#include "logic/general/derivation.hpp"
#include "logic/general/shapes.hpp"
#include "logic/general/shrink.hpp"
#include "logic/shorten.hpp"

namespace pigeonhole {
namespace {

/// The finders from here on take most of the time, and a braid mostly does what they do.
constexpr Technique firstSlowTechnique = Technique::AlsXyWing;

/// How many suppositions get the slow search with lemmas at the default limit. A higher limit makes each
/// search slower, so it gets fewer.
constexpr int nestedTries = 30;
constexpr int nestedTriesToFinish = 8;
/// A proof that is this much too large may still shrink to fit. Shrinking one beyond `largestShrunk` is too
/// slow.
constexpr int shrinkSlack = 5;
constexpr int largestShrunk = 20;
/// A beam seldom goes on from more of the leaps of one position.
constexpr int leapsWorthShrinking = 4;

Step stepRefuting(const Position& position, Node suppose, Proof then) {
  suppose.then = std::move(then);
  const Candidate target = suppose.supposed;
  return (suppose.denied ? placementStep : removalStep)(position, target, {std::move(suppose)});
}

}  // namespace

LeapFinder::LeapFinder(const Outlook& outlook, const PathOptions& options, const KeepGoing& keepGoing,
                       int limit, const std::vector<Step>& guide)
    : outlook_(outlook),
      options_(options),
      keepGoing_(keepGoing),
      stepper_(outlook, options, keepGoing),
      limit_(limit),
      guide_(guide) {}

std::vector<Leap> LeapFinder::leapsFrom(const Position& position, Purpose purpose) {
  position_ = position;
  leaps_.clear();
  gapFillers_.clear();
  // Of two steps of one size that lead to the same position, the first stays, so names come before braids.
  addNamed(false);
  if (purpose == Purpose::GoOn) addNamed(true);
  const std::vector<Node> suppositions = wrongSuppositions();
  addBraids(suppositions);
  addHardWon(suppositions, purpose);
  if (std::optional<Step> step = nextGeneralStepOf(guide_, position_)) addGeneral(std::move(*step));
  // A search that has left out some finders cannot know of a gap.
  if (leaps_.empty() && purpose == Purpose::GoOn) {
    for (Step& step : gapFillers_) add(std::move(step));
  }
  return std::move(leaps_);
}

void LeapFinder::addNamed(bool slow) {
  Analysis analysis(position_);
  for (const TechniqueRow& row : techniqueTable()) {
    const Technique technique = row.technique;
    if (isBasic(technique) || (technique >= firstSlowTechnique) != slow || !stepper_.mayUse(technique))
      continue;
    for (Step& step : findSteps(analysis, technique, Scope::All, limit_, keepGoing_)) add(std::move(step));
  }
}

std::vector<Node> LeapFinder::wrongSuppositions() const {
  std::vector<Node> suppositions;
  for (const Candidate target : outlook_.falseIn(position_))
    suppositions.push_back(Node::supposeTrue(target, {}));
  // Refuting that a digit is false may do the work of several removals. Where one would do, it is the
  // plainer.
  for (const Cell cell : position_.emptyCells()) {
    const Candidate target(cell, Digit::ofValue(outlook_.grids()[0][cell.index]));
    const auto isAlternative = [&](Candidate other) {
      return other != target && outlook_.inSomeSolution(other);
    };
    if (std::ranges::none_of(setsOf(target), [&](Set set) { return position_.openCount(set) == 2; }) &&
        std::ranges::none_of(membersOf(Set::of(cell)), isAlternative))
      suppositions.push_back(Node::supposeFalse(target, {}));
  }
  return suppositions;
}

void LeapFinder::addBraids(const std::vector<Node>& suppositions) {
  Derivation derivation(Board(position_), limit_);
  for (const Node& suppose : suppositions) {
    if (!mayGoOn(keepGoing_)) return;
    if (!suppose.denied) {
      if (std::optional<Proof> proof = derivation.removal(suppose.supposed, limit_))
        addGeneral(removalStep(position_, suppose.supposed, std::move(*proof)));
    } else if (std::optional<Proof> then = Derivation(supposing(suppose), limit_).contradiction()) {
      addGeneral(stepRefuting(position_, suppose, std::move(*then)));
    }
  }
}

// These searches are slow, so they go to the suppositions whose fall would gain most, and end when the leaps
// that are known gain as much.
void LeapFinder::addHardWon(const std::vector<Node>& suppositions, Purpose purpose) {
  std::vector<std::pair<int, size_t>> order;
  for (const Node& suppose : suppositions) {
    Step conclusion;
    (suppose.denied ? conclusion.place : conclusion.remove) = {suppose.supposed};
    const int work = leapOf(std::move(conclusion)).work;
    if (purpose == Purpose::GoOn || work == 0) order.emplace_back(work, &suppose - suppositions.data());
  }
  sortAscending(order);
  const int most = purpose == Purpose::GoOn ? nestedTries : nestedTriesToFinish;
  int tries = std::clamp(most * defaultFewestLimit / limit_, most / 4, most);
  for (const auto& [work, at] : order) {
    int better = 0;
    bool known = false;
    for (const Leap& leap : leaps_) {
      better += leap.work < work ? 1 : 0;
      known = known || leap.work == work || leap.work == 0;
    }
    if (better >= leapsWorthShrinking || !mayGoOn(keepGoing_)) return;
    if (known) continue;
    const Board inside = supposing(suppositions[at]);
    const auto addIfItFits = [&](std::optional<Proof> then) {
      if (then && sizeOf(*then) <= largestShrunk) then = shrink(inside, std::move(*then), keepGoing_);
      if (!then || sizeOf(*then) > limit_) return false;
      addGeneral(stepRefuting(position_, suppositions[at], std::move(*then)));
      return true;
    };
    if (!addIfItFits(Derivation(inside, limit_ + shrinkSlack).contradiction()) && tries-- > 0)
      addIfItFits(refuteWithLemmas(inside, limit_ + shrinkSlack, defaultStride, keepGoing_));
  }
}

Board LeapFinder::supposing(const Node& suppose) const {
  Board inside(position_);
  inside.suppose(suppose);
  return inside;
}

void LeapFinder::addGeneral(Step step) {
  if (options_.allowed.has(techniqueOf(step))) {
    add(std::move(step));
  } else {
    gapFillers_.push_back(std::move(step));
  }
}

void LeapFinder::add(Step step) {
  Leap leap = leapOf(std::move(step));
  if (leap.size > limit_) return;
  const auto same = std::ranges::find_if(
      leaps_, [&](const Leap& other) { return other.work == leap.work && other.after == leap.after; });
  if ((same != leaps_.end() && same->size <= leap.size) || !stepper_.holds(position_, leap.step)) return;
  (same != leaps_.end() ? *same : leaps_.emplace_back()) = std::move(leap);
}

Leap LeapFinder::leapOf(Step step) const {
  Position after = position_;
  step.applyTo(after);
  after = afterBasics(after, options_.allowed);
  const int size = sizeOf(step.proof);
  return {std::move(step), size, after, outlook_.anyFalseIn(after) ? workLeft(after) : 0};
}

}  // namespace pigeonhole
