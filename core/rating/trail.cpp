#include "rating/trail.hpp"

namespace pigeonhole::scale {

/// The state that is needed only while a trail is being followed.
class Trail::Propagator {
 public:
  Propagator(Trail& trail, Propagation propagation)
      : trail_(trail),
        graph_(*trail.graph_),
        origins_(trail.origins_.data()),
        propagation_(propagation),
        tallies_(graph_.tallies()) {
    // No nine removals bring a count of 15 down to 1.
    if (propagation == Propagation::OneDigit) std::fill_n(tallies_.begin(), Cell::count, Tally{15});
  }

  void run(Node assumption, InnerRules* inner) {
    record(assumption, Set());
    if (inner != nullptr) {
      runNested(*inner);
    } else {
      serveQueues();
    }
    markFalseNodes();
  }

 private:
  void runNested(InnerRules& inner) {
    OpenSets open = graph_.open();
    while (serveQueues()) {
      for (size_t i = marked_; i < falseCount_; ++i) open.remove(graph_.candidateOf(falseNodes_[i]));
      markFalseNodes();
      for (const Deduction& deduction : inner.apply(open)) adopt(deduction);
      if (servedFalse_ == falseCount_) return;
    }
  }

  uint16_t addAnchor(Node node, Set cause) {
    trail_.anchors_.push_back({node.id, cause, node.isTrue});
    return static_cast<uint16_t>(trail_.anchors_.size() - 1);
  }

  uint16_t record(Node node, Set cause) {
    const uint16_t anchor = addAnchor(node, cause);
    origins_[node.id] = anchor | (node.isTrue ? trueFlag : 0);
    if (node.isTrue) {
      trail_.known(true).add(node.id);
    } else {
      falseNodes_[falseCount_++] = node.id;
      servedAnchors_ = anchor + 1;
    }
    return anchor;
  }

  void markFalseNodes() {
    const Bits known = trail_.known(false);
    for (; marked_ < falseCount_; ++marked_) known.add(falseNodes_[marked_]);
  }

  /// A waiting true node always goes first. Returns false at a contradiction.
  bool serveQueues() {
    while (true) {
      while (servedAnchors_ < trail_.anchors_.size()) {
        if (!serveTrue(servedAnchors_++)) return false;
      }
      if (servedFalse_ == falseCount_) return true;
      if (!serveFalse(falseNodes_[servedFalse_++])) return false;
    }
  }

  bool serveTrue(uint16_t anchor) {
    const Id id = trail_.anchors_[anchor].id;
    size_t count = falseCount_;
    const bool inHouses = propagation_ == Propagation::OneDigit;
    for (const Id rival : inHouses ? graph_.rivalsInHousesOf(id) : graph_.rivalsOf(id)) {
      const uint16_t origin = origins_[rival];
      if ((origin & trueFlag) != 0) {
        trail_.clash_ = {trail_.endAt(rival), End{rival, anchor}};
        break;
      }
      // Arithmetic, because a branch on whether the rival is new cannot be predicted.
      const auto isNew = static_cast<uint16_t>(origin == 0);
      falseNodes_[count] = rival;
      count += isNew;
      origins_[rival] = origin + (isNew * anchor);
    }
    falseCount_ = count;
    return !trail_.clash_;
  }

  bool serveFalse(Id id) {
    const std::array<Set, 4> sets = graph_.setsOf(id);
    const uint16_t share = Tally::shareOf(id);
    std::array<Tally, 4> left;
    unsigned fresh = 0;
    for (size_t i = 0; i < sets.size(); ++i) {
      left[i].packed = tallies_[sets[i].index].packed - share;
      if (propagation_ != Propagation::Static) tallies_[sets[i].index] = left[i];
      const Id last = left[i].isSingle() ? left[i].single() : id;
      fresh |= (static_cast<unsigned>(left[i].isSingle()) & static_cast<unsigned>(origins_[last] < trueFlag))
               << i;
    }
    for (; fresh != 0; fresh &= fresh - 1) {
      const int i = std::countr_zero(fresh);
      if (!deriveTrue(left[i].single(), sets[i])) return false;
    }
    return true;
  }

  bool deriveTrue(Id id, Set cause) {
    if (origins_[id] == 0) {
      record({id, true}, cause);
    } else if (origins_[id] < trueFlag) {
      trail_.clash_ = {End{id, addAnchor({id, true}, cause)}, trail_.endAt(id)};
      return false;
    }
    return true;
  }

  /// The parents of an inner rule's removals are the false members of its causes.
  void adopt(const Deduction& deduction) {
    for (const Candidate removal : deduction.removals) {
      const Id id = graph_.idOf(removal);
      if (origins_[id] != 0) continue;
      const uint16_t anchor = record({id, false}, Set());
      trail_.anchors_[anchor].nested = {deduction.signature, deduction.rank.size};
      trail_.ancestors_.grow(anchor + 1);
      const Bits parents = trail_.ancestors_[anchor];
      for (const Set cause : deduction.causes) parents.unite(graph_.memberBitsOf(cause));
      if (deduction.spared) parents.subtract(graph_.memberBitsOf(*deduction.spared));
      parents.intersect(trail_.known(false));
    }
  }

  Trail& trail_;
  const Graph& graph_;
  uint16_t* origins_;
  Propagation propagation_;
  Tallies tallies_;
  std::array<Id, Candidate::count + 1> falseNodes_;
  size_t falseCount_ = 0;
  size_t servedFalse_ = 0;
  size_t marked_ = 0;
  size_t servedAnchors_ = assumptionAnchor;
};

void Trail::follow(const Graph& graph, Node assumption, Propagation propagation, InnerRules* inner) {
  graph_ = &graph;
  origins_.assign(graph.size(), 0);
  anchors_.resize(assumptionAnchor);
  clash_.reset();
  known_.reset(3, graph.size());
  ancestors_.reset(0, graph.size());
  measured_ = assumptionAnchor;
  Propagator(*this, propagation).run(assumption, inner);
}

uint32_t Trail::orderOf(Id id) const {
  const uint16_t anchor = endAt(id).anchor;
  const std::span<const Id> siblings = graph_->rivalsOf(anchors_[anchor].id);
  return (anchor * 32U) + static_cast<uint32_t>(std::ranges::find(siblings, id) - siblings.begin());
}

// A candidate is in a branch with one value only, so a set of candidates can stand for a set of nodes.
void Trail::measureUpTo(uint16_t last) {
  ancestors_.grow(anchors_.size());
  for (; measured_ <= last; ++measured_) {
    Anchor& anchor = anchors_[measured_];
    const Bits branch = ancestors_[measured_];
    int nested = 0;
    const auto inherit = [&](Id parent) {
      const uint16_t above = parent == anchor.id ? 0 : endAt(parent).anchor;
      branch.unite(ancestors_[above]);
      nested = std::max(nested, anchors_[above].nestedAtLeast);
    };
    if (anchor.isTrue && measured_ != assumptionAnchor) {
      branch.assign(graph_->memberBitsOf(anchor.cause));
      for (const Id member : graph_->membersOf(anchor.cause)) inherit(member);
    } else {
      const Bits parents = known_[2];
      parents.assign(branch);
      parents.forEach(inherit);
      branch.add(anchor.id);
    }
    anchor.size = static_cast<uint16_t>(branch.size());
    anchor.nestedAtLeast = nested + anchor.nested.size;
  }
}

void Trail::addNestedChains(End end, std::vector<NestedChain>& chains) const {
  const Bits branch = ancestors_[end.anchor];
  for (size_t at = assumptionAnchor; at <= end.anchor; ++at) {
    const Anchor& anchor = anchors_[at];
    if (anchor.nested.size == 0 || !branch.has(anchor.id)) continue;
    // The true node of a clash shares its candidate with a false node that is not among its ancestors.
    if (at != end.anchor && anchor.id == anchors_[end.anchor].id) continue;
    const auto same = [&](const NestedChain& chain) { return chain.signature == anchor.nested.signature; };
    if (std::ranges::none_of(chains, same)) chains.push_back(anchor.nested);
  }
}

// The true nodes and the size fix the false nodes in all but freak cases, so the signature uses only those.
void Trail::describe(End end, Deduction& deduction) const {
  const auto addTrueNode = [&](uint16_t at) {
    if (at != assumptionAnchor) deduction.causes.push_back(anchors_[at].cause);
    deduction.signature = mixIn(deduction.signature, graph_->candidateOf(anchors_[at].id).index);
  };
  const Anchor& last = anchors_[end.anchor];
  const Bits trueNodes = known_[2];
  trueNodes.assign(ancestors_[end.anchor]);
  trueNodes.intersect(known(true));
  trueNodes.forEach([&](Id id) {
    if (id != last.id) addTrueNode(endAt(id).anchor);
  });
  if (last.isTrue) addTrueNode(end.anchor);
  deduction.signature = mixIn(mixIn(deduction.signature, last.size), graph_->candidateOf(end.id).index);
}

}  // namespace pigeonhole::scale
