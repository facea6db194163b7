// Each set holds exactly one true candidate, so the last one left in a set is true.
#include "logic/finders/singles.hpp"

#include <algorithm>

#include "logic/finders/finders.hpp"

#ifdef PIGEONHOLE_VARIANTS
#include "variants/rules/in_force.hpp"
#endif

namespace pigeonhole {
namespace {

struct Single {
  Candidate candidate;
  Set set;
  HouseSet houses;
};

Step stepOf(Technique technique, const Single& single) {
  const Candidate candidate = single.candidate;
  Step step{
      .technique = std::string(rowOf(technique).id),
      .place = {candidate},
      .proof = Proof(1),
      .pattern = {.parts = {{"single", Role::Key, {candidate.cell()}, {candidate.digit()}, single.houses}}}};
  step.proof.front().set = single.set;
  return step;
}

// People see a box more easily than a line.
#ifndef PIGEONHOLE_VARIANTS
constexpr auto boxesFirst = [] {
  std::array<House, House::count> houses{};
  for (int turn = 0; turn < House::count; ++turn) houses[turn] = House((turn + 18) % House::count);
  return houses;
}();
constexpr const auto& boxesThenLines() { return boxesFirst; }
#else
struct BoxesFirst {
  BoxesFirst() {
    std::ranges::stable_partition(houses, [](House house) { return house.kind() == HouseKind::Box; });
  }
  std::vector<House> houses = std::vector<House>(all<House>.begin(), all<House>.end());
};
const std::vector<House>& boxesThenLines() { return InForce::kept<BoxesFirst>().houses; }
#endif

// Each of these offers its singles until `take` returns true.

template <class Take>
bool anyFullHouse(const Position& position, Take take) {
  for (const House house : boxesThenLines()) {
    const CellSet empty = position.emptyCells() & cellsOf(house);
    if (!empty.isOneInHouse()) continue;
    const Cell cell = empty.first();
    const DigitSet digits = position.candidates(cell);
    if (digits.empty() || digits.several()) continue;
    if (take(Technique::FullHouse, {{cell, digits.first()}, Set::of(cell), {house}})) return true;
  }
  return false;
}

template <class Take>
bool anyHiddenSingle(const Position& position, Take take) {
  for (const House house : boxesThenLines()) {
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : cellListOf(house)) {
      twice |= once & position.candidates(cell);
      once |= position.candidates(cell);
    }
    for (const Digit digit : once - twice) {
      const Cell cell = position.places(digit, house).first();
      if (take(Technique::HiddenSingle, {{cell, digit}, Set::of(digit, house), {house}})) return true;
    }
  }
  return false;
}

template <class Take>
bool anyNakedSingle(const Position& position, Take take) {
  CellSet once;
  CellSet twice;
  for (const Digit digit : all<Digit>) {
    twice |= once & position.places(digit);
    once |= position.places(digit);
  }
  for (const Cell cell : once - twice) {
    if (take(Technique::NakedSingle, {{cell, position.candidates(cell).first()}, Set::of(cell), {}}))
      return true;
  }
  return false;
}

}  // namespace

std::optional<Step> simplestSingle(const Position& position) {
  Technique technique{};
  Single first;
  const auto take = [&](Technique kind, const Single& single) {
    technique = kind;
    first = single;
    return true;
  };
  if (anyFullHouse(position, take) || anyHiddenSingle(position, take) || anyNakedSingle(position, take))
    return stepOf(technique, first);
  return std::nullopt;
}

void placeSingles(Position& position) {
  const auto take = [&](Technique /*technique*/, const Single& single) {
    if (position.isOpen(single.candidate)) position.place(single.candidate);
    return false;
  };
  for (CellSet empty; empty != position.emptyCells();) {
    empty = position.emptyCells();
    const Position before = position;
    anyNakedSingle(before, take);
    anyHiddenSingle(before, take);
  }
}

void findSingles(Analysis& analysis, Findings& findings) {
  // All singles have one size, so the first that is found is the simplest.
  const auto take = [&](Technique technique, const Single& single) {
    findings.add(stepOf(technique, single));
    return findings.scope() == Scope::Simplest;
  };
  switch (findings.technique()) {
    case Technique::FullHouse: anyFullHouse(analysis.position(), take); break;
    case Technique::HiddenSingle: anyHiddenSingle(analysis.position(), take); break;
    default: anyNakedSingle(analysis.position(), take);
  }
}

}  // namespace pigeonhole
