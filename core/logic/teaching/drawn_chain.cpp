#include "logic/teaching/drawn_chain.hpp"

#include <algorithm>

#include "grid/sets.hpp"
#include "grid/sorting.hpp"
#include "logic/chains/chain.hpp"
#include "proof/checker.hpp"

namespace pigeonhole {
namespace {

/// In an almost locked set, of any two digits at least one is there.
bool runsThroughSet(const Position& position, const Link& link) {
  const auto isWhole = [&](const ChainNode& end) {
    return (position.places(end.digit) & link.through) == end.cells;
  };
  return link.through.within(position.emptyCells()) && housesHolding(link.through).any() &&
         digitsOpenIn(position, link.through).size() == link.through.size() + 1 &&
         link.from.digit != link.to.digit && isWhole(link.from) && isWhole(link.to);
}

LinkCheck checkLink(const Position& position, const Link& link) {
  LinkCheck check{.variant = "absent"};
  for (const ChainNode& end : {link.from, link.to}) {
    for (const Cell cell : end.cells - position.places(end.digit))
      check.spoilers.emplace_back(cell, end.digit);
  }
  if (!check.spoilers.empty()) return check;
  if (link.strong && link.through.any()) {
    check.holds = runsThroughSet(position, link);
    check.variant = check.holds ? "set" : "no-set";
    return check;
  }
  const Digit digit = link.from.digit;
  const CellSet cells = link.from.cells | link.to.cells;
  const bool inCell = digit != link.to.digit;
  check.variant = "apart";
  if (!areWeaklyLinked(link.from, link.to) || housesHolding(cells).empty()) return check;
  if (inCell) {
    check.spoilers = openAmong(position, cells, DigitSet::full() - DigitSet{digit, link.to.digit});
  } else {
    House tightest = housesHolding(cells).first();
    for (const House house : housesHolding(cells)) {
      if (position.places(digit, house).size() < position.places(digit, tightest).size()) tightest = house;
    }
    check.house = {tightest};
    check.spoilers = openAmong(position, cellsOf(tightest) - cells, {digit});
  }
  if (!link.strong) check.spoilers.clear();
  check.holds = check.spoilers.empty();
  check.variant = !check.holds  ? "third"
                  : link.strong ? (inCell ? "strong.cell" : "strong.house")
                                : (inCell ? "weak.cell" : "weak.house");
  return check;
}

bool touches(const Link& link, const ChainNode& node) { return link.from == node || link.to == node; }

/// The links end to end from one node, as far as they go.
std::vector<Link> trailFrom(ChainNode node, std::vector<Link> rest) {
  std::vector<Link> trail;
  while (true) {
    const auto next = std::ranges::find_if(rest, [&](const Link& link) { return touches(link, node); });
    if (next == rest.end()) return trail;
    if (next->from != node) std::swap(next->from, next->to);
    node = next->to;
    trail.push_back(*next);
    rest.erase(next);
  }
}

/// The strong links of the longest alternating run from `start`. One drawn as strong may serve as weak.
Chain alternatingRun(const std::vector<Link>& trail, size_t start, size_t length) {
  Chain chain;
  for (size_t i = 0; i < length; ++i) {
    const Link& link = trail[(start + i) % trail.size()];
    if (i % 2 == 0 ? !link.strong : !areWeaklyLinked(link.from, link.to)) break;
    if (i % 2 == 0) chain.push_back(link);
  }
  return chain;
}

Technique simplestNameFor(const Chain& chain) {
  bool oneDigit = true;
  bool onlyCells = chain.size() > 2;
  Technique richest = Technique::Aic;
  for (const Link& link : chain) {
    oneDigit = oneDigit && link.from.digit == chain.front().from.digit && link.to.digit == link.from.digit;
    onlyCells = onlyCells && link.from.cells == link.to.cells;
    if (link.from.cells.several() || link.to.cells.several())
      richest = std::max(richest, Technique::GroupedAic);
    if (link.through.any()) richest = Technique::AlsAic;
  }
  if (richest != Technique::Aic) return richest;
  return oneDigit ? Technique::XChain : onlyCells ? Technique::XyChain : Technique::Aic;
}

/// One count removes only what meets the ends in the same two sets, so there may be several.
std::optional<Step> wholeStepOf(const Position& position, const Chain& chain) {
  const ChainNode& first = chain.front().from;
  const ChainNode& last = chain.back().to;
  const bool isLoop = areWeaklyLinked(first, last) && housesHolding(first.cells | last.cells).any();
  std::optional<Step> whole;
  for (const Candidate target : openAmong(position, CellSet::full(), DigitSet::full())) {
    const auto isRival = [&](const ChainNode& end) {
      return areWeaklyLinked(ChainNode::of(target), end) &&
             housesHolding(end.cells | CellSet{target.cell()}).any();
    };
    if (!isLoop && !(isRival(first) && isRival(last))) continue;
    Step step = stepOf(position, chain, target);
    if (whole)
      std::erase_if(step.remove, [&](Candidate c) { return std::ranges::count(whole->remove, c) != 0; });
    if ((step.remove.empty() && step.place.empty()) || faultInStep(position, step)) continue;
    if (whole && step.place.empty()) {
      append(step.remove, whole->remove);
      append(step.proof, whole->proof);
      if (faultInStep(position, step)) continue;
    }
    step.technique = rowOf(simplestNameFor(chain)).id;
    sortAscending(step.remove);
    whole = std::move(step);
    if (!whole->place.empty()) break;
  }
  return whole;
}

/// A trail may have a weak link to spare at either end, such as those to the candidate that it removes.
void readTrail(const Position& position, const std::vector<Link>& trail, DrawnChain& drawn) {
  const size_t count = trail.size();
  const bool closed = trail.front().from == trail.back().to;
  Chain chain;
  size_t unread = count;
  size_t end = 0;
  for (size_t start = 0; start < (closed ? count : 2); ++start) {
    const size_t length = closed ? count : count - start;
    Chain run = alternatingRun(trail, start, length);
    if (run.size() <= chain.size()) continue;
    chain = std::move(run);
    end = start + (2 * chain.size()) - 1;
    unread = start + length - end;
  }
  if (chain.empty() ? count > 1 : unread > (closed ? 2 : 1)) {
    drawn.variant = "out-of-turn";
    drawn.at = {trail[end % count].to};
    return;
  }
  drawn.variant = "short";
  if (chain.size() < 2) return;
  drawn.step = wholeStepOf(position, chain);
  drawn.state = drawn.step ? DrawnChain::State::Finished : DrawnChain::State::Idle;
  drawn.variant = drawn.step ? "finished" : "idle";
  drawn.at = {chain.front().from, chain.back().to};
}

}  // namespace

DrawnChain checkChain(const Position& position, const std::vector<Link>& links) {
  DrawnChain drawn{.variant = "short"};
  std::vector<Link> distinct;
  for (const Link& link : links) {
    drawn.links.push_back(checkLink(position, link));
    if (!drawn.links.back().holds) append(drawn.at, {link.from, link.to});
    const auto twin = std::ranges::find_if(
        distinct, [&](const Link& other) { return touches(other, link.from) && touches(other, link.to); });
    if (twin == distinct.end()) {
      distinct.push_back(link);
    } else if (link.strong) {
      *twin = link;
    }
  }
  if (!drawn.at.empty()) {
    drawn.state = DrawnChain::State::Faulty;
    drawn.variant = "faulty";
    return drawn;
  }
  if (distinct.empty()) return drawn;

  std::vector<ChainNode> looseEnds;
  for (const Link& link : distinct) {
    for (const ChainNode& node : {link.from, link.to}) {
      const auto meeting =
          std::ranges::count_if(distinct, [&](const Link& other) { return touches(other, node); });
      if (meeting == 1) looseEnds.push_back(node);
      if (meeting <= 2) continue;
      drawn.variant = "fork";
      drawn.at = {node};
      return drawn;
    }
  }
  const std::vector<Link> trail =
      trailFrom(looseEnds.empty() ? distinct.front().from : looseEnds.front(), distinct);
  if (trail.size() == distinct.size()) {
    readTrail(position, trail, drawn);
  } else {
    drawn.variant = "pieces";
    drawn.at = std::move(looseEnds);
  }
  return drawn;
}

}  // namespace pigeonhole
