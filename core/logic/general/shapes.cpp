#include "logic/general/shapes.hpp"

#include <algorithm>

#include "grid/sorting.hpp"
#include "logic/chains/chain.hpp"
#include "proof/trim.hpp"

namespace pigeonhole {
namespace {

Part partOf(std::string_view name, Role role, Candidate candidate) {
  return {name, role, {candidate.cell()}, {candidate.digit()}};
}

Part partOf(std::string_view name, Role role, const Position& position, Set set) {
  if (set.isCell()) return {name, role, {set.cell()}, position.candidates(set.cell())};
  return {name, role, position.places(set.digit(), set.house()), {set.digit()}, {set.house()}};
}

/// The nodes under one supposition, with what each forces and which of them removes each candidate.
class Trail {
 public:
  static constexpr int supposition = -1;

  Trail(const Position& position, const Node& suppose)
      : start_(position), nodes_(suppose.then), target_(suppose.supposed) {
    Board board = start_;
    board.suppose(suppose);
    removers_.fill(supposition);
    for (const Node& node : nodes_) {
      const Effect effect = effectOf(node, board);
      for (const Candidate candidate : effect.ruledOut) {
        if (board.has(candidate)) removers_[candidate.index] = static_cast<int16_t>(forced_.size());
        board.remove(candidate);
      }
      forced_.push_back(effect.forced);
    }
  }

  const std::vector<std::optional<Candidate>>& forced() const { return forced_; }

  /// Read backwards, each candidate of the emptied set starts a chain that ends at the supposed candidate.
  std::optional<std::vector<Link>> chains() const {
    if (std::ranges::any_of(nodes_, [](const Node& node) { return node.kind != Node::Kind::Only; }))
      return std::nullopt;
    std::vector<Link> links;
    for (Candidate from : start_.live(nodes_.back().set)) {
      for (int node = removers_[from.index]; node != supposition; node = removers_[from.index]) {
        const Set set = nodes_[node].set;
        if (start_.count(set) != 2) return std::nullopt;
        const Candidate single = *forced_[node];
        links.push_back({ChainNode::of(from), ChainNode::of(single), false});
        for (const Candidate member : start_.live(set)) from = member == single ? from : member;
        links.push_back({ChainNode::of(single), ChainNode::of(from), true});
      }
      links.push_back({ChainNode::of(from), ChainNode::of(target_), false});
    }
    return links;
  }

  /// If every single does its work within one set, those sets are the slots of one count of the same size.
  std::optional<Node> asCount() const {
    Node count = Node::count({}, {});
    for (const Node& node : nodes_) {
#ifdef PIGEONHOLE_VARIANTS
      if (node.kind == Node::Kind::Appeal) return std::nullopt;
#endif
      if (node.kind == Node::Kind::Only) count.needs.push_back(node.set);
      count.needs.insert(count.needs.end(), node.needs.begin(), node.needs.end());
      count.slots.insert(count.slots.end(), node.slots.begin(), node.slots.end());
    }
    for (int node = 0; std::cmp_less(node, nodes_.size()); ++node) {
      if (forced_[node]) count.slots.push_back(bestSlot(count, *forced_[node], node));
    }
    for (int added = 0; added < 4 && !covers(count); ++added)
      count.slots.push_back(bestSlot(count, target_, supposition));
    const int spare = spareOf(count);
    if (!covers(count) || spare < 0 || weightIn(count, target_) <= spare) return std::nullopt;
    // A set that is counted twice is harder to follow than the supposition was.
    std::vector<Set> sets = count.needs;
    sets.insert(sets.end(), count.slots.begin(), count.slots.end());
    sortAscending(sets);
    if (std::ranges::adjacent_find(sets) != sets.end()) return std::nullopt;
    return count;
  }

 private:
  Set bestSlot(const Node& count, Candidate single, int node) const {
    const Weights weights = weightsOf(count);
    return std::ranges::max(setsOf(single), {}, [&](Set set) {
      int covered = 0;
      for (const Candidate rival : start_.live(set)) {
        if (rival != single && removers_[rival.index] == node && weights[rival.index] < 0) ++covered;
      }
      return covered;
    });
  }

  bool covers(const Node& count) const {
    const Weights weights = weightsOf(count);
    for (const Set need : count.needs) {
      for (const Candidate member : start_.live(need)) {
        if (weights[member.index] < 0) return false;
      }
    }
    return true;
  }

  Board start_;
  const Proof& nodes_;
  Candidate target_;
  std::vector<std::optional<Candidate>> forced_;
  std::array<int16_t, Candidate::count> removers_{};
};

bool isOneSupposition(const Proof& proof) {
  return proof.size() == 1 && proof.front().kind == Node::Kind::Suppose;
}

bool shapeAsCount(Step& step, const Position& position) {
  std::optional<Node> count;
  if (step.proof.size() == 1 && step.proof.front().kind == Node::Kind::Count) count = step.proof.front();
  if (isOneSupposition(step.proof)) count = Trail(position, step.proof.front()).asCount();
  if (!count) return false;
  for (const Set need : count->needs)
    step.pattern.parts.push_back(partOf("need", Role::Base, position, need));
  // A count may remove more than the candidate for which it was found.
  step.remove = removalsOf(position, *count);
  sortAscending(step.remove);
  step.proof = {std::move(*count)};
  return true;
}

bool shapeAsForcingChain(Step& step, const Position& position) {
  if (!isOneSupposition(step.proof)) return false;
  const Trail trail(position, step.proof.front());
  auto links = trail.chains();
  // Chains that share much of their length would tell it again and again.
  if (!links || std::cmp_greater(links->size(), (2 * sizeOf(step.proof)) + 4)) return false;
  const Set cases = step.proof.front().then.back().set;
  step.pattern = {
      cases.isCell() ? "cell" : "house", {partOf("cases", Role::Base, position, cases)}, std::move(*links)};
  if (auto count = trail.asCount()) step.proof = {std::move(*count)};
  return true;
}

void drawSupposition(Step& step, const Position& position) {
  step.pattern.variant = "by-proof";
  if (!isOneSupposition(step.proof)) return;
  const Node& suppose = step.proof.front();
  std::vector<Part>& parts = step.pattern.parts;
  parts.push_back(partOf("supposed", Role::Key, suppose.supposed));
  const Trail trail(position, suppose);
  for (size_t i = 0; i < suppose.then.size(); ++i) {
    const Node& node = suppose.then[i];
    if (const auto forced = trail.forced()[i]) {
      parts.push_back(partOf("forced", Role::On, *forced));
    } else if (node.kind == Node::Kind::Suppose) {
      parts.push_back(partOf("refuted", Role::Off, node.supposed));
    } else if (node.kind == Node::Kind::Only) {
      parts.push_back(partOf("emptied", Role::Base, position, node.set));
    }
#ifdef PIGEONHOLE_VARIANTS
    if (node.kind == Node::Kind::Appeal) parts.push_back({"rule", Role::Outline, node.appeal.cells()});
#endif
  }
}

/// Brings the nodes that come before a last supposition inside it, where they are read as part of its story.
Step trimmed(const Position& position, Step step) {
  if (step.proof.size() > 1 && step.proof.back().kind == Node::Kind::Suppose) {
    Node last = std::move(step.proof.back());
    step.proof.pop_back();
    last.then.insert(last.then.begin(), step.proof.begin(), step.proof.end());
    step.proof = {std::move(last)};
  }
  trim(position, step);
  return step;
}

bool shape(Step& step, Technique technique, const Position& position) {
  if ((depthOf(step.proof) > 1) != (technique == Technique::Nested)) return false;
  step.technique = rowOf(technique).id;
  if (technique == Technique::ForcingChain) return shapeAsForcingChain(step, position);
  if (technique == Technique::Count) return shapeAsCount(step, position);
  drawSupposition(step, position);
  return true;
}

}  // namespace

std::optional<Step> shapedAs(Technique technique, const Position& position, Candidate target, Proof proof) {
  Step step = trimmed(position, {.remove = {target}, .proof = std::move(proof)});
  if (!shape(step, technique, position)) return std::nullopt;
  return step;
}

Step removalStep(const Position& position, Candidate target, Proof proof) {
  Step step = trimmed(position, {.remove = {target}, .proof = std::move(proof)});
  for (const Technique technique :
       {Technique::ForcingChain, Technique::Count, Technique::Braid, Technique::Nested}) {
    if (shape(step, technique, position)) break;
  }
  return step;
}

Step placementStep(const Position& position, Candidate target, Proof proof) {
  Step step = trimmed(position, {.place = {target}, .proof = std::move(proof)});
  shape(step, depthOf(step.proof) > 1 ? Technique::Nested : Technique::Braid, position);
  return step;
}

}  // namespace pigeonhole
