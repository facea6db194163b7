// What follows from one assumption, with the first reason found for each node.
#pragma once

#include <optional>

#include "rating/graph.hpp"

namespace pigeonhole::scale {

enum class Propagation : uint8_t {
  Static,    // the grid stays as it is
  Dynamic,   // false candidates leave the grid, which makes new strong links
  OneDigit,  // the same, without the links inside cells
};

/// The rules that a propagation tries when it stalls.
class InnerRules {
 public:
  virtual ~InnerRules() = default;
  /// What the first rule that applies concludes. It stays valid until the next call.
  virtual const Deductions& apply(const OpenSets& open) = 0;
};

/// An inner chain that a branch relies on.
struct NestedChain {
  uint64_t signature = 0;
  int size = 0;
};

/// Most false nodes have a true node as their one parent. All other nodes are *anchors*, and only they have
/// their ancestors worked out, on demand.
class Trail {
 public:
  /// The last node of a branch: its candidate, and the anchor that it is or hangs from.
  struct End {
    Id id = 0;
    uint16_t anchor = 0;
  };

  /// Runs until nothing more follows, or a node is the opposite of an earlier one.
  void follow(const Graph& graph, Node assumption, Propagation propagation, InnerRules* inner);

  /// The true node and the false one that ended the trail, if any did.
  const std::optional<std::array<End, 2>>& clash() const { return clash_; }
  Bits known(bool isTrue) const { return known_[isTrue ? 1 : 0]; }
  End endAt(Id id) const { return {id, static_cast<uint16_t>(origins_[id] & ~trueFlag)}; }
  /// Rises in the order in which the true nodes, or the false ones, were found.
  uint32_t orderOf(Id id) const;
  static constexpr int orderBits = 15;

  /// The number of nodes of a branch, without nested chains.
  int sizeOf(End end) {
    if (end.anchor >= measured_) measureUpTo(end.anchor);
    return anchors_[end.anchor].size + (anchors_[end.anchor].id == end.id ? 0 : 1);
  }

  // These need a branch whose size has been taken.

  /// A quick lower bound on the total size of the branch's nested chains.
  int nestedAtLeast(End end) const { return anchors_[end.anchor].nestedAtLeast; }
  /// Adds those of the branch's nested chains that are not listed yet.
  void addNestedChains(End end, std::vector<NestedChain>& chains) const;
  /// Adds the branch to a deduction's causes and signature.
  void describe(End end, Deduction& deduction) const;

 private:
  class Propagator;

  static constexpr uint16_t trueFlag = 0x8000;
  static constexpr uint16_t assumptionAnchor = 1;

  struct Anchor {
    Id id = 0;
    /// For a true node other than the assumption, the set that it is the last of.
    Set cause;
    bool isTrue = false;
    uint16_t size = 0;
    int nestedAtLeast = 0;
    NestedChain nested;
  };

  void measureUpTo(uint16_t last);

  const Graph* graph_ = nullptr;
  /// For each candidate, 0 if nothing is known, or else its anchor, with `trueFlag` if it is true.
  std::vector<uint16_t> origins_;
  /// The first is not used.
  std::vector<Anchor> anchors_;
  std::optional<std::array<End, 2>> clash_;
  /// The false candidates, the true ones, and a row to work in.
  BitRows known_;
  /// For each anchor before `measured_`, the candidates of its branch. Before that, a node from an inner rule
  /// keeps its parents here.
  BitRows ancestors_;
  uint16_t measured_ = 0;
};

}  // namespace pigeonhole::scale
