// Nishio, multiple and dynamic forcing chains: a contradiction, or a node that follows in every case.
#pragma once

#include "rating/reach.hpp"
#include "rating/trail.hpp"

namespace pigeonhole::scale {

struct ForcingRule {
  Propagation propagation = Propagation::Dynamic;
  double base = 0;
  InnerRules* inner = nullptr;
  /// For static propagation, which follows only the trails that this shows to be worth it.
  const Reach* reach = nullptr;
};

/// Keeps its memory from one search to the next.
class ForcingChains {
 public:
  /// In order of rank.
  Deductions find(const Graph& graph, const ForcingRule& rule, Wanted wanted);

 private:
  /// The cases of an argument.
  struct Split {
    Kind kind = Kind::Double;
    /// The candidate assumed, or the first member of the set.
    Id start = 0;
    /// For a contradiction, 1 if the assumption is false. For a set, its place in `Graph::setsOf(start)`.
    uint8_t variant = 0;
  };

  struct Argument {
    int size;
    Split split;

    /// Orders the arguments for one conclusion.
    uint64_t key() const;
  };

  struct Branch {
    Trail* trail;
    Trail::End end;
  };

  using Cases = ShortList<Trail*, 9>;
  using Branches = ShortList<Branch, 9>;

  static size_t indexOf(Node node) { return (size_t{2} * node.id) + (node.isTrue ? 1 : 0); }
  static Node nodeAt(size_t index) { return {static_cast<Id>(index / 2), index % 2 == 1}; }
  Trail& trailOf(Node assumption);
  Cases casesOf(Split split);
  Branches branchesOf(Split split, const Cases& cases, Node conclusion) const;

  void assumeTrue(Id id);
  void assumeFalse(Id id);
  bool allowsDouble(Id id) const;
  bool mayGainByAssumingFalse(Id id);
  bool isWorthSplitting(Id start, Set set);
  void findCommonNodes(Split split);
  void offer(Split split, const Cases& cases, Node conclusion);
  int nestedSizeOf(const Branches& branches);
  /// The indexes of the nodes that have a wanted argument, best first.
  std::vector<uint64_t> rankedConclusions();
  Deductions collect();
  Deduction describe(const Argument& argument, Node conclusion);

  const Graph* graph_ = nullptr;
  ForcingRule rule_;
  Wanted wanted_ = Wanted::Best;
  /// These three are indexed by node.
  std::vector<Trail> trails_;
  std::vector<uint8_t> followed_;
  std::vector<Argument> best_;
  /// No larger argument is wanted.
  int largestSize_ = 0;
  BitRows scratch_;
  std::vector<NestedChain> nested_;
};

}  // namespace pigeonhole::scale
