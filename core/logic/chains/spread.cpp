#include "logic/chains/spread.hpp"

#include <bit>

namespace pigeonhole {

std::vector<size_t> Sources::places() const {
  std::vector<size_t> places;
  for (size_t word = 0; word < words.size(); ++word) {
    for (uint64_t bits = words[word]; bits != 0; bits &= bits - 1)
      places.push_back((word * 64) + std::countr_zero(bits));
  }
  return places;
}

std::vector<std::vector<Candidate>> sourceBatches(const Position& position) {
  std::vector<std::vector<Candidate>> batches;
  for (const Cell cell : position.emptyCells()) {
    for (const Digit digit : position.candidates(cell)) {
      if (batches.empty() || batches.back().size() == Sources::capacity) {
        batches.emplace_back().reserve(Sources::capacity);
      }
      batches.back().emplace_back(cell, digit);
    }
  }
  return batches;
}

Spread::Spread(const LinkGraph& graph, std::span<const Candidate> sources)
    : graph_(graph), sources_(sources), reach_(graph.nodeCount()) {
  std::array<int16_t, Candidate::count> placeOf;
  placeOf.fill(-1);
  for (size_t place = 0; place < sources.size(); ++place)
    placeOf[sources[place].index] = static_cast<int16_t>(place);
  for (size_t id = 0; id < reach_.size(); ++id) {
    graph.forEachRival(id, [&](Candidate rival) {
      if (placeOf[rival.index] >= 0) reach_[id].rivals.add(placeOf[rival.index]);
    });
  }
  for (Reach& reach : reach_) reach.off = reach.rivals;
}

bool Spread::advance() {
  // A member of a bond is true for each source that makes some other member false.
  for (const Bond& bond : graph_.bonds()) {
    Sources once;
    Sources twice;
    for (const NodeId member : bond.members()) {
      twice |= once & reach_[member].off;
      once |= reach_[member].off;
    }
    for (const NodeId member : bond.members()) reach_[member].arriving |= twice | (once - reach_[member].off);
  }
  bool grew = false;
  for (size_t id = 0; id < reach_.size(); ++id) {
    Reach& reach = reach_[id];
    const Sources fresh = reach.arriving - reach.on;
    if (!fresh.any()) continue;
    grew = true;
    reach.on |= fresh;
    refuted_ |= fresh & reach.rivals;
    for (const NodeId other : graph_.weakLinksOf(id)) reach_[other].off |= fresh;
  }
  return grew;
}

std::vector<Sources> Spread::removers() const {
  const Position& position = graph_.position();
  std::vector<Sources> removers(Candidate::count);
  for (size_t place = 0; place < sources_.size(); ++place) {
    const Cell home = sources_[place].cell();
    const Digit own = sources_[place].digit();
    for (const Cell cell : peersOf(home) & position.places(own))
      removers[Candidate(cell, own).index].add(place);
    for (const Digit digit : position.candidates(home) - DigitSet{own})
      removers[Candidate(home, digit).index].add(place);
  }
  for (size_t id = 0; id < reach_.size(); ++id) {
    graph_.forEachRival(id, [&](Candidate rival) { removers[rival.index] |= reach_[id].on; });
  }
  return removers;
}

}  // namespace pigeonhole
