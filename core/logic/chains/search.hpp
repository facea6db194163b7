// The shortest chain between two candidates, by Dijkstra's method over the nodes of a link graph.
#pragma once

#include <climits>
#include <optional>
#include <span>
#include <vector>

#include "logic/chains/chain.hpp"
#include "logic/chains/graph.hpp"

namespace pigeonhole {

/// What a chain must look like to deserve a name.
struct ChainShape {
  enum class Feature : uint8_t { None, Group, AlmostLockedSet };

  int minLinks = 1;
  /// Whether it must have exactly `minLinks` strong links.
  bool exact = false;
  /// What at least one of its links must have.
  Feature feature = Feature::None;
  /// Almost locked sets overlap, so different ones share nodes. If this is set, and no other chain is found,
  /// Scope::All accepts one that meets a node twice or ends in its first set.
  bool mayCross = false;
};

class ChainSearch {
 public:
  /// Chains do not cross themselves, so the best way to a node may block the only way on. Scope::All tries
  /// others.
  explicit ChainSearch(const LinkGraph& graph, ChainShape shape = {}, Scope scope = Scope::Simplest);

  /// The chain with the smallest proof whose first node is a rival of `from`, and its last a rival of `to`.
  std::optional<Chain> between(Candidate from, Candidate to, int maxSize = INT_MAX);

  /// For each start, the shortest way in which it removes the target; nothing if one of them has no way.
  std::optional<std::vector<Branch>> branchesTo(Candidate target, std::span<const Candidate> starts);

 private:
  /// The last strong link of a chain. Its stage is how much of the shape the chain has so far.
  struct Tip {
    int parent = -1;
    int size = 0;
    NodeId from = 0;
    NodeId to = 0;
    BondId bond = 0;
    int stage = 0;
  };

  /// How often a node has been used at one stage.
  struct Visits {
    uint16_t bestSize = UINT16_MAX;
    uint8_t arrivals = 0;
    uint8_t departures = 0;
  };

  Visits& visitsOf(NodeId node, int stage) { return visits_[(stage * graph_.nodeCount()) + node]; }
  int stageAfter(int stage, const Bond& bond) const;
  std::optional<Chain> shortestFrom(Candidate from);
  void extend(int parent, NodeId from);
  bool crossesItself(const Tip& tip) const;
  Chain chainTo(int tip) const;

  const LinkGraph& graph_;
  ChainShape shape_;
  int ways_;
  int finalStage_;
  int maxSize_ = 0;
  Candidate goal_;
  bool crossing_ = false;
  std::vector<Tip> tips_;
  std::vector<Visits> visits_;
  /// A heap of sizes in the high half and tips in the low half.
  std::vector<uint64_t> queue_;
};

/// The candidates, other than these, that each of these removes: directly or by a chain.
std::vector<Candidate> removedByEach(const LinkGraph& graph, std::span<const Candidate> starts);

/// Adds the steps that chains of this shape give.
void addChainSteps(Findings& findings, const LinkGraph& graph, ChainShape shape);

}  // namespace pigeonhole
