#include "variants/search/groups.hpp"

#include "variants/rules/in_force.hpp"

namespace pigeonhole::search {
namespace {

constexpr size_t mostSetsOfGroup = 64;

using Foes = std::array<Digits, largestSize>;

/// For each digit, those that clash with it wherever the two stand among these cells, which all differ.
Foes foesAmong(CellSet cells, const Rivals& rivals) {
  Foes foes;
  foes.fill(DigitSet::full().bits);
  for (const Cell cell : cells) {
    int linked = 0;
    for (const Rivals::Link& link : rivals.linksOf(spotOf(cell))) {
      if (!cells.has(cellAt(link.other))) continue;
      ++linked;
      for (size_t digit = 0; digit < foes.size(); ++digit) foes[digit] &= link.against[digit] | (1U << digit);
    }
    if (linked < cells.size() - 1) return {};
  }
  return foes;
}

void listFriendlySets(const Foes& foes, Digits among, int count, Digits chosen, std::vector<uint16_t>& sets) {
  if (count == 0) {
    sets.push_back(chosen);
    return;
  }
  for (; std::popcount(among) >= count && sets.size() <= mostSetsOfGroup; among &= among - 1) {
    const Digits rest = (among & (among - 1)) & ~foes[std::countr_zero(among)];
    listFriendlySets(foes, rest, count - 1, chosen | lowestOf(among), sets);
  }
}

}  // namespace

std::vector<Group> findGroups(const Rivals& rivals) {
  std::vector<Group> groups;
  for (const Rule& rule : InForce::rules().list) {
    for (const std::vector<Cell>& line : rule.lines) {
      const CellSet cells = CellSet::of(line);
      if (!cells.several() || cells.size() > gridSize() || !rivals.allDiffer(cells)) continue;
      const Foes foes = foesAmong(cells, rivals);
      if (std::ranges::none_of(foes, hasSeveral)) continue;
      Group group{spotsOf(cells)};
      listFriendlySets(foes, DigitSet::full().bits, cells.size(), 0, group.sets);
      group.setCount = group.sets.size();
      group.sets.resize(group.setCount + laneCount);
      if (group.setCount <= mostSetsOfGroup) groups.push_back(std::move(group));
    }
  }
  return groups;
}

}  // namespace pigeonhole::search
