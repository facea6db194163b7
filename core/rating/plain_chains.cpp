#include "rating/plain_chains.hpp"

#include "rating/rating.hpp"

namespace pigeonhole::scale {
namespace {

struct Pass {
  Kind kind;
  double cycleBase;
  double chainBase;

  bool follows(StrongLink link) const {
    return kind == Kind::Mixed || link.set.isCell() == (kind == Kind::TwoCandidateCells);
  }
};

constexpr Pass oneDigit{Kind::OneDigit, 6.5, 6.6};
constexpr Pass twoCandidateCells{Kind::TwoCandidateCells, 6.5, 0};
constexpr Pass mixed{Kind::Mixed, 7.0, 7.0};

constexpr Rank worstRank{.value = topRating};

/// A true node of the search tree, with the false node through which it was reached.
struct Hop {
  Id id;
  Id through;
  Set set;
  /// The hop before, or -1.
  int16_t from;
  /// The number of nodes from the start to here.
  int16_t size;
};

class PlainSearch {
 public:
  PlainSearch(const Graph& graph, const Reach& reach, Wanted wanted)
      : graph_(graph), reach_(reach), wanted_(wanted) {
    rows_.reset(RowCount, graph.size());
    for (Id id = 0; id < graph.size(); ++id) {
      if (reach.falsifiedBy(id).has(id)) rows_[Removable].add(id);
    }
  }

  // Chains go first, whatever the scale's order, because they bound the length of the cycles worth finding.
  Deductions run() {
    if (!rows_[Removable].any()) return {};
    hops_.resize(graph_.size());
    bestRanks_.assign(wanted_ == Wanted::Best ? 1 : graph_.size(), worstRank);
    for (const Pass& pass : {oneDigit, mixed}) {
      for (Id id = 0; id < graph_.size(); ++id) {
        if (rows_[Removable].has(id)) findChain({id, true}, pass);
        if (mayBePlaced(id)) findChain({id, false}, pass);
      }
    }
    for (Id id = 0; id < graph_.size(); ++id) {
      const double worthwhile = worstValueBesideCyclesAt(id);
      if (worthwhile == 0) continue;
      for (const Pass& pass : {oneDigit, twoCandidateCells, mixed}) findCycles(id, pass, worthwhile);
    }
    return sortedByRank(std::move(found_));
  }

 private:
  enum Row : uint8_t { Removable, Targets, SeeTrue, SeeFalse, InCycle, KnownTrue, KnownFalse, RowCount };

  Rank& bestRankFor(Id removal) { return bestRanks_[wanted_ == Wanted::Best ? 0 : removal]; }

  bool mayBePlaced(Id id) const {
    const auto isRemovable = [&](Id rival) { return rows_[Removable].has(rival); };
    return !graph_.strongLinksOf(id).empty() && std::ranges::all_of(graph_.rivalsOf(id), isRemovable);
  }

  /// A cycle removes only what is false whichever value its start has. Returns the highest value at which any
  /// of those can be removed already, or 0 if there are none.
  double worstValueBesideCyclesAt(Id start) {
    const Bits targets = rows_[Targets];
    targets.clear();
    for (const StrongLink link : graph_.strongLinksOf(start)) targets.unite(reach_.falsifiedBy(link.partner));
    targets.intersect(reach_.falsifiedBy(start));
    targets.intersect(rows_[Removable]);
    double worst = 0;
    targets.forEach([&](Id target) { worst = std::max(worst, bestRankFor(target).value); });
    return worst;
  }

  /// Searches breadth first for paths of at most `largestSize` nodes that end in a false node. Calls `visit`
  /// with the last true node and the false one, even if that was reached before, until it returns true.
  template <class Visit>
  void search(Node start, const Pass& pass, int largestSize, Visit visit) {
    const Bits knownTrue = rows_[KnownTrue];
    const Bits knownFalse = rows_[KnownFalse];
    knownTrue.clear();
    knownFalse.clear();
    int hopCount = 0;
    const auto passThrough = [&](Id falseId, int from, int sizeBefore) {
      knownFalse.add(falseId);
      for (const StrongLink link : graph_.strongLinksOf(falseId)) {
        if (!pass.follows(link) || knownTrue.has(link.partner)) continue;
        knownTrue.add(link.partner);
        hops_[hopCount++] = {link.partner, falseId, link.set, static_cast<int16_t>(from),
                             static_cast<int16_t>(sizeBefore + 2)};
      }
    };
    if (start.isTrue) {
      knownTrue.add(start.id);
      hops_[hopCount++] = {start.id, start.id, Set(), -1, 1};
    } else {
      passThrough(start.id, -1, 0);
    }
    const bool inHouses = pass.kind == Kind::OneDigit;
    for (int at = 0; at < hopCount && hops_[at].size < largestSize; ++at) {
      const Hop hop = hops_[at];
      for (const Id rival : inHouses ? graph_.rivalsInHousesOf(hop.id) : graph_.rivalsOf(hop.id)) {
        if (visit(at, rival)) return;
        if (!knownFalse.has(rival)) passThrough(rival, at, hop.size);
      }
    }
  }

  /// Marks the candidates whose falsehood makes `id` true.
  void aimAt(Id id, const Pass& pass) {
    rows_[Targets].clear();
    for (const StrongLink link : graph_.strongLinksOf(id)) {
      if (pass.follows(link)) rows_[Targets].add(link.partner);
    }
  }

  Set strongLinkBetween(Id one, Id other, const Pass& pass) const {
    const auto joins = [&](StrongLink link) { return link.partner == other && pass.follows(link); };
    return std::ranges::find_if(graph_.strongLinksOf(one), joins)->set;
  }

  Set weakLinkBetween(Id one, Id other) const {
    return *std::ranges::mismatch(graph_.setsOf(one), graph_.setsOf(other), std::not_equal_to()).in1;
  }

  static Rank rankOf(double base, int size, const Pass& pass, Id start, uint32_t orderAtStart) {
    return {valueOf(base, size), size, pass.kind, (uint32_t{start} << 16) + orderAtStart};
  }

  /// A chain from an assumption to its opposite.
  void findChain(Node start, const Pass& pass) {
    constexpr uint32_t afterCycles = 0xfff0;
    double worthwhile = 0;
    for (const Id other : graph_.cellMembersOf(start.id)) {
      if ((other == start.id) == start.isTrue) worthwhile = std::max(worthwhile, bestRankFor(other).value);
    }
    if (!start.isTrue) aimAt(start.id, pass);
    search(start, pass, largestSizeWithin(pass.chainBase, worthwhile), [&](int at, Id last) {
      if (start.isTrue ? last != start.id : !rows_[Targets].has(last)) return false;
      Deduction chain = graph_.conclude({start.id, !start.isTrue});
      const int size = hops_[at].size + (start.isTrue ? 1 : 2);
      chain.rank = rankOf(pass.chainBase, size, pass, start.id, afterCycles + (start.isTrue ? 0 : 1));
      if (!start.isTrue) chain.causes.push_back(strongLinkBetween(start.id, last, pass));
      keepIfBetter(std::move(chain), at, last);
      return true;
    });
  }

  void findCycles(Id start, const Pass& pass, double worthwhile) {
    aimAt(start, pass);
    if (!rows_[Targets].any()) return;
    uint32_t order = 0;
    search({start, true}, pass, largestSizeWithin(pass.cycleBase, worthwhile), [&](int at, Id last) {
      if (at > 0 && rows_[Targets].has(last) && !passesThrough(at, last))
        examineCycle(at, last, pass, order++);
      return false;
    });
  }

  bool passesThrough(int at, Id falseId) const {
    while (at > 0 && hops_[at].through != falseId) at = hops_[at].from;
    return at > 0;
  }

  /// Either all the cycle's true nodes are true or all its false ones are, so what sees one of each is false.
  void examineCycle(int end, Id last, const Pass& pass, uint32_t order) {
    const Bits seeTrue = rows_[SeeTrue];
    const Bits seeFalse = rows_[SeeFalse];
    const Bits inCycle = rows_[InCycle];
    for (const Bits row : {seeTrue, seeFalse, inCycle}) row.clear();
    Id next = last;
    for (int at = end; at >= 0; next = hops_[at].through, at = hops_[at].from) {
      seeTrue.unite(reach_.rivalsOf(hops_[at].id));
      seeFalse.unite(reach_.rivalsOf(next));
      for (const Id id : {hops_[at].id, next}) inCycle.unite(graph_.memberBitsOf(graph_.setsOf(id)[0]));
    }
    seeTrue.intersect(seeFalse);
    seeTrue.subtract(inCycle);
    if (!seeTrue.any()) return;

    const Id start = hops_.front().id;
    Deduction cycle{.rank = rankOf(pass.cycleBase, hops_[end].size + 1, pass, start, order)};
    bool better = false;
    seeTrue.forEach([&](Id id) { better |= cycle.rank < bestRankFor(id); });
    if (!better) return;
    seeTrue.forEach([&](Id id) { cycle.removals.push_back(graph_.candidateOf(id)); });
    // The scale also reads a cycle backwards, and then takes its weak links for strong ones.
    cycle.causes.push_back(strongLinkBetween(start, last, pass));
    next = last;
    for (int at = end; at >= 0; next = hops_[at].through, at = hops_[at].from) {
      cycle.causes.push_back(weakLinkBetween(hops_[at].id, next));
    }
    keepIfBetter(std::move(cycle), end, last);
  }

  /// Completes a deduction from its path.
  void keepIfBetter(Deduction deduction, int end, Id last) {
    bool better = false;
    for (const Candidate removal : deduction.removals) {
      Rank& best = bestRankFor(graph_.idOf(removal));
      better |= deduction.rank < best;
      best = std::min(best, deduction.rank);
    }
    if (!better) return;
    deduction.signature = mixIn(deduction.rank.size, graph_.candidateOf(last).index);
    for (int at = end; at >= 0; at = hops_[at].from) {
      const Hop hop = hops_[at];
      if (hop.size > 1) deduction.causes.push_back(hop.set);
      deduction.signature = mixIn(deduction.signature, graph_.candidateOf(hop.id).index);
      deduction.signature = mixIn(deduction.signature, graph_.candidateOf(hop.through).index);
    }
    found_.push_back(std::move(deduction));
  }

  const Graph& graph_;
  const Reach& reach_;
  Wanted wanted_;
  BitRows rows_;
  /// No candidate is reached twice, so there is room for one hop each.
  std::vector<Hop> hops_;
  std::vector<Rank> bestRanks_;
  Deductions found_;
};

}  // namespace

Deductions findPlainChains(const Graph& graph, const Reach& reach, Wanted wanted) {
  return PlainSearch(graph, reach, wanted).run();
}

}  // namespace pigeonhole::scale
