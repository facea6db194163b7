#include "logic/chains/clusters.hpp"

namespace pigeonhole {
namespace {

class Painter {
 public:
  explicit Painter(const LinkGraph& graph) : graph_(graph), colorOf_(graph.nodeCount(), unpainted) {}

  bool isPainted(NodeId id) const { return colorOf_[id] != unpainted; }

  /// Paints all that a node is joined to. False if two linked nodes get the same colour.
  bool paint(NodeId id, uint8_t color, Cluster& cluster) {
    if (isPainted(id)) return colorOf_[id] == color;
    colorOf_[id] = color;
    Color& own = cluster.colors[color];
    own.members.add(graph_.node(id).digit, graph_.node(id).cells);
    graph_.forEachRival(id, [&](Candidate rival) { own.rivals.add(rival.digit(), {rival.cell()}); });
    bool alternates = true;
    for (const BondId bond : graph_.bondsOf(id)) {
      const std::span<const NodeId> ends = graph_.bonds()[bond].members();
      if (ends[0] == id) cluster.bonds.push_back(bond);
      alternates = paint(ends[0] == id ? ends[1] : ends[0], 1 - color, cluster) && alternates;
    }
    return alternates;
  }

 private:
  static constexpr uint8_t unpainted = 2;

  const LinkGraph& graph_;
  std::vector<uint8_t> colorOf_;
};

}  // namespace

bool CandidateSet::meets(const CandidateSet& other) const {
  for (const Digit digit : digits& other.digits) {
    if ((of(digit) & other.of(digit)).any()) return true;
  }
  return false;
}

std::vector<Candidate> CandidateSet::list() const {
  std::vector<Candidate> candidates;
  for (const Digit digit : digits) {
    for (const Cell cell : of(digit)) candidates.emplace_back(cell, digit);
  }
  return candidates;
}

std::vector<Cluster> clustersOf(const LinkGraph& graph) {
  std::vector<Cluster> clusters;
  clusters.reserve(graph.bonds().size());
  Painter painter(graph);
  for (size_t id = 0; id < graph.nodeCount(); ++id) {
    if (!painter.isPainted(id) && !painter.paint(id, 0, clusters.emplace_back())) clusters.pop_back();
  }
  return clusters;
}

}  // namespace pigeonhole
