#include "rating/graph.hpp"

namespace pigeonhole::scale {

Graph::Vertex::Vertex(Candidate of) : candidate(of) {
  const auto [cell, row, column, box] = pigeonhole::setsOf(of);
  sets = {cell, box, row, column};
}

void Graph::load(const OpenSets& open) {
  open_ = open;
  tallies_ = {};
  vertices_.clear();
  for (auto& members : members_) members.clear();
  for (const Cell cell : all<Cell>) {
    const Places digits = open[Set::of(cell)];
    if (!digits.several()) continue;
    for (const Place digit : digits) add(Candidate(cell, Digit(digit.index)));
  }
  memberBits_.reset(Set::count, size());
  for (Id id = 0; id < size(); ++id) link(id);
}

void Graph::add(Candidate candidate) {
  const Id id = size();
  ids_[candidate.index] = id;
  for (const Set set : vertices_.emplace_back(candidate).sets) {
    members_[set.index].add(id);
    tallies_[set.index].packed += Tally::shareOf(id);
  }
}

void Graph::link(Id id) {
  Vertex& vertex = vertices_[id];
  const auto [cell, box, row, column] = vertex.sets;
  for (const Set set : vertex.sets) {
    memberBitsOf(set).add(id);
    const Tally without{static_cast<uint16_t>(tallies_[set.index].packed - Tally::shareOf(id))};
    vertex.strongLinks.addIf(without.isSingle(), {without.single(), set});
  }
  for (const Set set : {cell, box}) {
    for (const Id rival : membersOf(set)) vertex.rivals.addIf(rival != id, rival);
  }
  for (const Set line : {row, column}) {
    for (const Id rival : membersOf(line)) vertex.rivals.addIf(setsOf(rival)[1] != box, rival);
  }
}

Deduction Graph::conclude(Node node) const {
  if (!node.isTrue) return {.removals = {candidateOf(node.id)}};
  Deduction deduction{.placement = candidateOf(node.id)};
  for (const Id other : cellMembersOf(node.id)) {
    if (other != node.id) deduction.removals.push_back(candidateOf(other));
  }
  return deduction;
}

}  // namespace pigeonhole::scale
