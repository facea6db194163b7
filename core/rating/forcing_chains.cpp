#include "rating/forcing_chains.hpp"

#include "grid/sorting.hpp"

namespace pigeonhole::scale {
namespace {

constexpr int noArgument = 1 << 30;
/// Enough for the index of any node.
constexpr int indexBits = 11;

}  // namespace

uint64_t ForcingChains::Argument::key() const {
  return (static_cast<uint64_t>(size) << 16) + (static_cast<uint64_t>(split.kind) << 12) +
         (split.start * 4U) + split.variant;
}

Deductions ForcingChains::find(const Graph& graph, const ForcingRule& rule, Wanted wanted) {
  graph_ = &graph;
  rule_ = rule;
  wanted_ = wanted;
  const size_t nodeCount = size_t{2} * graph.size();
  if (trails_.size() < nodeCount) trails_.resize(nodeCount);
  followed_.assign(nodeCount, 0);
  best_.assign(nodeCount, {noArgument, {}});
  largestSize_ = noArgument;
  scratch_.reset(2, graph.size());

  if (rule.propagation != Propagation::Static) {
    for (Id id = 0; id < graph.size(); ++id) assumeTrue(id);
    for (Id id = 0; id < graph.size(); ++id) assumeFalse(id);
  }
  for (Id id = 0; id < graph.size() && rule.propagation != Propagation::OneDigit; ++id) {
    for (uint8_t which = 0; which < 4; ++which) {
      if (!isWorthSplitting(id, graph.setsOf(id)[which])) continue;
      findCommonNodes({which == 0 ? Kind::Cell : Kind::Region, id, which});
    }
  }
  return collect();
}

Trail& ForcingChains::trailOf(Node assumption) {
  const size_t index = indexOf(assumption);
  if (followed_[index] == 0) trails_[index].follow(*graph_, assumption, rule_.propagation, rule_.inner);
  followed_[index] = 1;
  return trails_[index];
}

ForcingChains::Cases ForcingChains::casesOf(Split split) {
  Cases cases;
  if (split.kind == Kind::Contradiction) {
    cases.add(&trailOf({split.start, split.variant == 0}));
  } else if (split.kind == Kind::Double) {
    for (const bool isTrue : {true, false}) cases.add(&trailOf({split.start, isTrue}));
  } else {
    const Set set = graph_->setsOf(split.start)[split.variant];
    for (const Id member : graph_->membersOf(set)) cases.add(&trailOf({member, true}));
  }
  return cases;
}

ForcingChains::Branches ForcingChains::branchesOf(Split split, const Cases& cases, Node conclusion) const {
  Branches branches;
  for (Trail* trail : cases.items()) {
    if (split.kind != Kind::Contradiction) {
      branches.add({trail, trail->endAt(conclusion.id)});
    } else if (const auto& clash = trail->clash()) {
      for (const Trail::End end : *clash) branches.add({trail, end});
    }
  }
  return branches;
}

void ForcingChains::assumeTrue(Id id) {
  const Split split{Kind::Contradiction, id, 0};
  if (trailOf({id, true}).clash()) offer(split, casesOf(split), {id, false});
}

void ForcingChains::assumeFalse(Id id) {
  if (!mayGainByAssumingFalse(id)) return;
  const Split split{Kind::Contradiction, id, 1};
  if (trailOf({id, false}).clash()) offer(split, casesOf(split), {id, true});
  if (allowsDouble(id)) findCommonNodes({Kind::Double, id, 0});
}

bool ForcingChains::allowsDouble(Id id) const {
  return rule_.propagation == Propagation::Dynamic && graph_->cellMembersOf(id).size() >= 3;
}

// Whatever follows from a candidate being false also follows from any one of its rivals being true.
bool ForcingChains::mayGainByAssumingFalse(Id id) {
  if (rule_.inner == nullptr && graph_->strongLinksOf(id).empty()) return false;
  for (const bool isTrue : {false, true}) scratch_[isTrue ? 1 : 0].assign(trailOf({id, true}).known(isTrue));
  bool mayClash = true;
  const bool inHouses = rule_.propagation == Propagation::OneDigit;
  for (const Id rival : inHouses ? graph_->rivalsInHousesOf(id) : graph_->rivalsOf(id)) {
    const Trail& trail = trailOf({rival, true});
    if (trail.clash()) continue;
    mayClash = false;
    for (const bool isTrue : {false, true}) scratch_[isTrue ? 1 : 0].intersect(trail.known(isTrue));
  }
  return mayClash || (allowsDouble(id) && (scratch_[0].any() || scratch_[1].any()));
}

// A set is examined only from its first member, and multiple chains never start in a two-candidate cell.
bool ForcingChains::isWorthSplitting(Id start, Set set) {
  if (graph_->membersOf(set).front() != start) return false;
  if (rule_.propagation != Propagation::Static) return true;
  if (graph_->cellMembersOf(start).size() < 3) return false;
  const Bits common = scratch_[0];
  common.assign(rule_.reach->falsifiedBy(start));
  for (const Id member : graph_->membersOf(set)) common.intersect(rule_.reach->falsifiedBy(member));
  return common.any();
}

void ForcingChains::findCommonNodes(Split split) {
  const Cases cases = casesOf(split);
  const Bits common = scratch_[0];
  for (const bool isTrue : {true, false}) {
    common.assign(cases.items().front()->known(isTrue));
    for (const Trail* trail : cases.items().subspan(1)) common.intersect(trail->known(isTrue));
    common.forEach([&](Id id) { offer(split, cases, {id, isTrue}); });
  }
}

void ForcingChains::offer(Split split, const Cases& cases, Node conclusion) {
  Argument& best = best_[indexOf(conclusion)];
  const int largest = std::min(best.size, largestSize_);
  const Branches branches = branchesOf(split, cases, conclusion);
  Argument argument{0, split};
  int nestedAtLeast = 0;
  for (const auto [trail, end] : branches.items()) {
    argument.size += trail->sizeOf(end);
    nestedAtLeast = std::max(nestedAtLeast, trail->nestedAtLeast(end));
    if (argument.size + nestedAtLeast > largest) return;
  }
  if (nestedAtLeast > 0) argument.size += nestedSizeOf(branches);
  if (argument.key() < best.key()) best = argument;
  if (wanted_ == Wanted::Best) largestSize_ = std::min(largestSize_, argument.size);
}

int ForcingChains::nestedSizeOf(const Branches& branches) {
  nested_.clear();
  for (const auto [trail, end] : branches.items()) trail->addNestedChains(end, nested_);
  int size = 0;
  for (const NestedChain& chain : nested_) size += chain.size;
  return size;
}

// The common nodes of one split come true ones first, each in the order of the first branch.
std::vector<uint64_t> ForcingChains::rankedConclusions() {
  std::vector<uint64_t> ranked;
  for (size_t index = 0; index < best_.size(); ++index) {
    const Argument& argument = best_[index];
    if (argument.size == noArgument || argument.size > largestSize_) continue;
    const Node node = nodeAt(index);
    uint64_t key = (argument.key() << 1) + (node.isTrue ? 0 : 1);
    key <<= Trail::orderBits;
    if (argument.split.kind != Kind::Contradiction)
      key += trailOf({argument.split.start, true}).orderOf(node.id);
    ranked.push_back((key << indexBits) + index);
  }
  sortAscending(ranked);
  for (uint64_t& key : ranked) key %= uint64_t{1} << indexBits;
  return ranked;
}

Deductions ForcingChains::collect() {
  Deductions found;
  const Bits removed = scratch_[0];
  removed.clear();
  for (const size_t index : rankedConclusions()) {
    const Node node = nodeAt(index);
    bool isNew = false;
    for (const Id other : graph_->cellMembersOf(node.id)) {
      if ((other == node.id) == node.isTrue) continue;
      isNew |= !removed.has(other);
      removed.add(other);
    }
    if (isNew) found.push_back(describe(best_[index], node));
  }
  return found;
}

Deduction ForcingChains::describe(const Argument& argument, Node conclusion) {
  const Split split = argument.split;
  Deduction deduction = graph_->conclude(conclusion);
  deduction.rank = {valueOf(rule_.base, argument.size), argument.size, split.kind};
  deduction.causes.reserve(argument.size / 2);
  if (split.kind == Kind::Cell || split.kind == Kind::Region) {
    deduction.causes.push_back(graph_->setsOf(split.start)[split.variant]);
  }
  const Branches branches = branchesOf(split, casesOf(split), conclusion);
  for (const auto [trail, end] : branches.items()) trail->describe(end, deduction);
  return deduction;
}

}  // namespace pigeonhole::scale
