#include "grid/geometry.hpp"

#include <algorithm>

namespace pigeonhole {
namespace {

template <class T>
std::vector<T>& listIn(Extent& extent) {
  return std::get<std::vector<T>>(extent.lists);
}

size_t candidateSpanOf(int size) { return (Cell::at(size - 1, size - 1).index + size_t{1}) * largestSize; }

std::vector<Cell> listOf(CellSet cells) {
  std::vector<Cell> list;
  list.reserve(cells.size());
  for (const Cell cell : cells) list.push_back(cell);
  return list;
}

/// The other cells in which some digit of this one has a rival so far.
CellSet partnersOf(Cell cell, const std::vector<Marks>& rivals, int size) {
  Marks any{};
  for (int digit = 0; digit < size; ++digit) {
    const Marks& own = rivals[Candidate(cell, Digit(digit)).index];
    for (int i = 0; i < size * largestSize; ++i) any[i] |= own[i];
  }
  CellSet partners;
  for (int i = 0; i < size * largestSize; ++i) {
    if (any[i].any() && i != cell.index) partners.add(Cell(i));
  }
  return partners;
}

}  // namespace

// The tables by candidate take a megabyte, and the search needs none of them. So they are left to `addClash`
// and `finish`.
Geometry::Geometry(int size) : Extent{.size = size} {
  listIn<Digit>(*this).reserve(size);
  listIn<House>(*this).reserve(House::count);
  listIn<Cell>(*this).reserve(static_cast<size_t>(size) * size);
  const DigitSet digits = digitsFrom(1, size);
  for (int number = 0; number < size; ++number) {
    listIn<Digit>(*this).emplace_back(number);
    for (int i = 0; i < size; ++i)
      allowed[listIn<Cell>(*this).emplace_back(Cell::at(number, i)).index] = digits;
  }
  for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
    for (int number = 0; number < size; ++number) {
      std::array<Cell, largestSize> line;
      for (int i = 0; i < size; ++i)
        line[i] = kind == HouseKind::Row ? Cell::at(number, i) : Cell::at(i, number);
      addHouse(House::of(kind, number), std::span(line).first(size));
    }
  }
}

void Geometry::addHouse(House house, std::span<const Cell> group) {
  const CellSet mask = CellSet::of(group);
  const auto isFull = [&](Cell cell) { return housesOfCell[cell.index].isFull(); };
  const auto isSame = [&](House other) { return cells[other.index] == mask; };
  if (std::ranges::any_of(housesOfCell[group.front().index], isSame) || std::ranges::any_of(group, isFull))
    return;
  cells[house.index] = mask;
  std::vector<House>& houses = listIn<House>(*this);
  houses.insert(std::ranges::upper_bound(houses, house), house);
  for (const Cell cell : mask) cellLists[house.index].add(cell);
  for (const Cell cell : group) {
    housesOfCell[cell.index].add(house);
    peers[cell.index] |= mask;
    peers[cell.index].remove(cell);
  }
}

void Geometry::addClash(Candidate one, Candidate other) {
  if (rivals.empty()) rivals.resize(candidateSpanOf(size));
  rivals[one.index][other.cell().index].add(other.digit());
  rivals[other.index][one.cell().index].add(one.digit());
}

void Geometry::finish() {
  rivals.resize(candidateSpanOf(size));
  sets.resize(rivals.size());
  memberBits.resize(rivals.size());
  clashes.resize(rivals.size());
  for (const Cell cell : listIn<Cell>(*this)) {
    const std::vector<Cell> partners = listOf(partnersOf(cell, rivals, size));
    const std::vector<Cell> ownPeers = listOf(peers[cell.index]);
    for (const Digit digit : listIn<Digit>(*this)) {
      const Candidate candidate = listIn<Candidate>(*this).emplace_back(cell, digit);
      const auto join = [&](Set set) {
        memberBits[candidate.index][sets[candidate.index].size()] = 1U << members[set.index].size();
        sets[candidate.index].add(set);
        members[set.index].add(candidate);
      };
      join(Set::of(cell));
      for (const House house : housesOfCell[cell.index]) join(Set::of(digit, house));

      Marks& marks = rivals[candidate.index];
      for (const Cell other : partners) {
        DigitSet digits = marks[other.index];
        if (peers[cell.index].has(other)) digits.remove(digit);
        for (const Digit rival : digits) clashes[candidate.index].emplace_back(other, rival);
      }
      for (const Cell peer : ownPeers) marks[peer.index].add(digit);
      marks[cell.index] = digitsFrom(1, size) - DigitSet{digit};
    }
  }
  for (int index = 0; index < Set::count; ++index) {
    if (members[index].size() != 0) listIn<Set>(*this).emplace_back(index);
  }
}

CellSet commonPeersOf(CellSet cells) {
  if (cells.empty()) return CellSet::full();
  CellSet common = peersOf(cells.first());
  for (const Cell cell : cells) common &= peersOf(cell);
  return common;
}

House homeOf(Cell cell) {
  const auto box = std::ranges::find(cell.houses(), HouseKind::Box, &House::kind);
  return box == cell.houses().end() ? House::row(cell.row()) : *box;
}

HouseSet housesOfKind(HouseKind kind) {
  HouseSet houses;
  for (const House house : all<House>) houses.addIf(house.kind() == kind, house);
  return houses;
}

}  // namespace pigeonhole
