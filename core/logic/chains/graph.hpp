// The strong and weak links of a position, between nodes that are candidates or groups of them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "logic/chains/almost_locked.hpp"

namespace pigeonhole {

using NodeId = uint16_t;
using BondId = uint16_t;

/// Nodes of which at most one is false, so that any two are strongly linked: the two digits of a cell, the
/// two places or groups of a digit in a house, or the digits of an almost locked set.
struct Bond {
  /// The cells of an almost locked set of several cells.
  CellSet through;
  /// How many needs it adds to a proof.
  uint8_t size = 1;
  bool grouped = false;
  uint8_t memberCount = 0;
  std::array<NodeId, Digit::count> memberIds{};

  std::span<const NodeId> members() const { return {memberIds.data(), memberCount}; }
};

/// Whether two digits of one cell count as a weak link. They do not in X-, XY- and ALS chains.
enum class WeakLinks : uint8_t { InHouses, InHousesAndCells };

/// Add the bonds, call `connect`, and then search it.
class LinkGraph {
 public:
  LinkGraph(const Position& position, WeakLinks weakLinks);

  void addBond(const ChainNode& one, const ChainNode& other, CellSet through = {});
  void addBond(const AlmostLockedSet& set);
  void connect();

  const Position& position() const { return position_; }
  WeakLinks weakLinks() const { return weakLinks_; }
  size_t nodeCount() const { return nodes_.size(); }
  const ChainNode& node(NodeId id) const { return nodes_[id].node; }
  std::span<const Bond> bonds() const { return bonds_; }
  std::span<const BondId> bondsOf(NodeId id) const { return bondsByNode_.of(id); }
  std::span<const NodeId> weakLinksOf(NodeId id) const { return weakByNode_.of(id); }

  /// Whether the candidate and the node cannot both be true.
  bool isRival(Candidate candidate, NodeId id) const {
    const Vertex& vertex = nodes_[id];
    if (candidate.digit() == vertex.node.digit) return vertex.watchers.has(candidate.cell());
    return vertex.cellmates.has(candidate.digit()) && vertex.cell == candidate.cell();
  }

  template <class Visit>
  void forEachRival(NodeId id, Visit visit) const {
    const Vertex& vertex = nodes_[id];
    for (const Cell cell : vertex.watchers) visit(Candidate(cell, vertex.node.digit));
    for (const Digit digit : vertex.cellmates) visit(Candidate(vertex.cell, digit));
  }

 private:
  static constexpr NodeId none = UINT16_MAX;

  struct Vertex {
    ChainNode node;
    /// Its rivals: the same digit elsewhere, and for a lone candidate the other digits of its cell.
    CellSet watchers;
    DigitSet cellmates;
    Cell cell;
    /// The next node with the same digit and first cell.
    NodeId next = none;
  };

  /// A list of ids for each node, stored end to end.
  struct Lists {
    std::vector<uint32_t> starts;
    std::vector<uint16_t> ids;

    std::span<const uint16_t> of(NodeId id) const {
      return {ids.data() + starts[id], ids.data() + starts[id + 1]};
    }
  };

  /// Only contrived pencil marks could use up the ids. Further bonds are then left out.
  bool isFull() const { return bonds_.size() >= none || nodes_.size() + Digit::count >= none; }
  NodeId idOf(const ChainNode& node);
  void listBonds();
  void listWeakLinks();

  const Position& position_;
  WeakLinks weakLinks_;
  std::vector<Vertex> nodes_;
  std::vector<Bond> bonds_;
  /// For each candidate, one of the nodes that start with it.
  std::array<NodeId, Candidate::count> startingWith_;
  Lists bondsByNode_;
  Lists weakByNode_;
};

}  // namespace pigeonhole
