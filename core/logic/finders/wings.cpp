// A wing is a short chain through cells with few candidates. Whichever way its middle goes, one of its tips
// holds the digit that they share.
#include "logic/chains/chain.hpp"
#include "logic/chains/linked_sets.hpp"
#include "logic/finders/finders.hpp"

namespace pigeonhole {
namespace {

Digit partnerOf(const Position& position, Cell bivalue, Digit digit) {
  return (position.candidates(bivalue) - DigitSet{digit}).first();
}

// The wings hold xz and yz. The pivot holds xy, or for an XYZ-Wing xyz.
void addPivotedWing(const Position& position, Cell pivot, Cell left, Cell right, Findings& findings) {
  const DigitSet shared = position.candidates(left) & position.candidates(right);
  if (shared.empty() || shared.several() || housesHolding({pivot, left, right}).any()) return;
  const Digit z = shared.first();
  const Digit x = partnerOf(position, left, z);
  const Digit y = partnerOf(position, right, z);
  const bool pivotHasZ = findings.technique() == Technique::XyzWing;
  if (position.candidates(pivot) != (pivotHasZ ? DigitSet{x, y, z} : DigitSet{x, y})) return;
  const CellSet tips = pivotHasZ ? CellSet{pivot, left, right} : CellSet{left, right};
  if ((commonPeersOf(tips) & position.places(z)).empty()) return;

  Chain chain{strongLink({z, {left}}, {x, {left}})};
  if (pivotHasZ) {
    chain.push_back({{x, {pivot}}, {z, {pivot, right}}, true, {pivot, right}});
  } else {
    chain.push_back(strongLink({x, {pivot}}, {y, {pivot}}));
    chain.push_back(strongLink({y, {right}}, {z, {right}}));
  }
  addPatternSteps(findings, position, chain,
                  {{"pivot", Role::Key, {pivot}, position.candidates(pivot)},
                   {"left", Role::Cover, {left}, {x, z}},
                   {"right", Role::Cover, {right}, {y, z}},
                   {"x", Role::Mention, {}, {x}},
                   {"y", Role::Mention, {}, {y}},
                   {"z", Role::Mention, tips, {z}}});
}

void findPivotedWings(Analysis& analysis, Findings& findings) {
  const Position& position = analysis.position();
  const CellSet bivalue = analysis.bivalueCells();
  const bool pivotHasZ = findings.technique() == Technique::XyzWing;
  for (const Cell pivot : pivotHasZ ? position.emptyCells() - bivalue : bivalue) {
    const DigitSet digits = position.candidates(pivot);
    if (pivotHasZ && digits.size() != 3) continue;
    CellSet wings;
    for (const Cell cell : bivalue& peersOf(pivot)) {
      const DigitSet own = position.candidates(cell);
      if (pivotHasZ ? own.within(digits) : (own & digits).any()) wings.add(cell);
    }
    for (const Cell left : wings) {
      wings.remove(left);
      for (const Cell right : wings) addPivotedWing(position, pivot, left, right, findings);
    }
  }
}

// Two cells hold the same pair. Each sees one end of a conjugate pair of one digit, so they are not both that
// digit.
void addWWings(Analysis& analysis, Cell left, Cell right, Digit common, Findings& findings) {
  const Position& position = analysis.position();
  if ((peersOf(left) & peersOf(right) & position.places(common)).empty()) return;
  const Digit linking = partnerOf(position, left, common);
  for (const ConjugatePair& pair : analysis.conjugatePairs(linking)) {
    const CellSet bridge{pair.one, pair.other};
    if (bridge.has(left) || bridge.has(right)) continue;
    for (const Cell byLeft : bridge& peersOf(left)) {
      const CellSet byRight = (bridge - CellSet{byLeft}) & peersOf(right);
      if (byRight.empty()) continue;
      addPatternSteps(findings, position,
                      {strongLink({common, {left}}, {linking, {left}}),
                       strongLink({linking, {byLeft}}, {linking, byRight}),
                       strongLink({linking, {right}}, {common, {right}})},
                      {{"wings", Role::Cover, {left, right}, {common, linking}},
                       {"bridge", Role::Key, bridge, {linking}, {pair.house}},
                       {"common", Role::Mention, {}, {common}}});
    }
  }
}

void findWWings(Analysis& analysis, Findings& findings) {
  const Position& position = analysis.position();
  CellSet later = analysis.bivalueCells();
  for (const Cell left : analysis.bivalueCells()) {
    later.remove(left);
    CellSet alike = later - peersOf(left);
    for (const Digit digit : position.candidates(left)) alike &= position.places(digit);
    for (const Cell right : alike) {
      for (const Digit common : position.candidates(left)) addWWings(analysis, left, right, common, findings);
    }
  }
}

// Four cells with four digits, as two almost locked sets in different houses.
void findWxyzWings(Analysis& analysis, Findings& findings) {
  const std::span<const AlmostLockedSet> sets = analysis.almostLockedSets(3);
  for (size_t i = 0; i < sets.size() && sets[i].size <= 2; ++i) {
    const AlmostLockedSet& one = sets[i];
    for (const AlmostLockedSet& other : sets.subspan(i + 1)) {
      if (one.size + other.size != 4 || (one.allWatchers & other.cells).empty()) continue;
      if ((one.digits | other.digits).size() != 4 || (one.cells & other.cells).any()) continue;
      if (housesHolding(one.cells | other.cells).empty())
        addLinkedSetSteps(findings, analysis.position(), one, other);
    }
  }
}

}  // namespace

void findWings(Analysis& analysis, Findings& findings) {
  switch (findings.technique()) {
    case Technique::WWing: findWWings(analysis, findings); break;
    case Technique::WxyzWing: findWxyzWings(analysis, findings); break;
    default: findPivotedWings(analysis, findings);
  }
}

}  // namespace pigeonhole
