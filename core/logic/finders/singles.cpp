// Each set holds exactly one true candidate, so the last one left in a set is true.
#include "logic/finders/finders.hpp"

namespace pigeonhole {
namespace {

// All singles have one size, so the first that is found is the simplest.
bool addSingle(Findings& findings, Candidate single, Set set, HouseSet houses) {
  findings.add({.place = {single},
                .proof = {Node::only(set)},
                .pattern = {.parts = {{"single", Role::Key, {single.cell()}, {single.digit()}, houses}}}});
  return findings.scope() == Scope::Simplest;
}

// People see a box more easily than a line.
House houseToScan(int turn) { return House((turn + 18) % House::count); }

void findFullHouses(const Position& position, Findings& findings) {
  for (int turn = 0; turn < House::count; ++turn) {
    const House house = houseToScan(turn);
    const CellSet empty = position.emptyCells() & cellsOf(house);
    if (empty.empty() || empty.several()) continue;
    const Cell cell = empty.first();
    if (position.candidates(cell).size() != 1) continue;
    if (addSingle(findings, {cell, position.candidates(cell).first()}, Set::of(cell), {house})) return;
  }
}

void findHiddenSingles(const Position& position, Findings& findings) {
  for (int turn = 0; turn < House::count; ++turn) {
    const House house = houseToScan(turn);
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : position.emptyCells() & cellsOf(house)) {
      twice |= once & position.candidates(cell);
      once |= position.candidates(cell);
    }
    for (const Digit digit : once - twice) {
      if (addSingle(findings, {position.places(digit, house).first(), digit}, Set::of(digit, house), {house}))
        return;
    }
  }
}

void findNakedSingles(const Position& position, Findings& findings) {
  for (const Cell cell : position.emptyCells()) {
    if (position.candidates(cell).size() != 1) continue;
    if (addSingle(findings, {cell, position.candidates(cell).first()}, Set::of(cell), {})) return;
  }
}

}  // namespace

void findSingles(Analysis& analysis, Findings& findings) {
  switch (findings.technique()) {
    case Technique::FullHouse: findFullHouses(analysis.position(), findings); break;
    case Technique::HiddenSingle: findHiddenSingles(analysis.position(), findings); break;
    default: findNakedSingles(analysis.position(), findings);
  }
}

}  // namespace pigeonhole
