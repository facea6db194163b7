// A junior exocet has two base cells side by side in a box, and a target in each of the other two boxes along
// their line. Three cross lines run through the targets and through the third cell beside the base. Away from
// these boxes, each base digit can fill at most two of the cross lines. If it is true in the base, the only
// place left for the third is a target. So the two targets hold the same two digits as the base.
#include <algorithm>

#include "logic/finders/cases.hpp"
#include "logic/finders/finders.hpp"
#include "logic/finders/sets.hpp"

namespace pigeonhole {
namespace {

struct Exocet {
  House line, box;
  /// The three boxes along the line.
  CellSet chute;
  CellSet base, targets;
  DigitSet digits;
  HouseSet crossLines;
};

House crossLineOf(const Exocet& exocet, Cell cell) {
  return exocet.line.kind() == HouseKind::Row ? House::column(cell.column()) : House::row(cell.row());
}

/// The count that takes a digit out of the base once it is out of both targets.
std::optional<Node> fishFor(const Position& position, const Exocet& exocet, Digit digit) {
  HouseSet open;
  for (const House cross : exocet.crossLines) {
    if (position.places(digit, cross).any()) open.add(cross);
  }
  const auto covers =
      fewestHousesOver((position.places(digit) & cellsOf(open)) - exocet.chute, open.size() - 1);
  if (!covers) return std::nullopt;
  Node count = Node::count(houseSets({digit}, open), houseSets({digit}, *covers));
  append(count.slots, houseSets({digit}, {exocet.line, exocet.box}));
  return count;
}

bool usesCount(const Node& node) {
  return node.kind == Node::Kind::Count || std::ranges::any_of(node.then, usesCount);
}

Pattern patternOf(const Exocet& exocet, std::string_view variant) {
  return {.variant = variant,
          .parts = {{"base", Role::Key, exocet.base, exocet.digits, {}},
                    {"targets", Role::Cover, exocet.targets, exocet.digits, {}},
                    {"cross", Role::Base, cellsOf(exocet.crossLines) - exocet.chute, exocet.digits,
                     exocet.crossLines}}};
}

/// Each base digit has a place in every box of the chute, and these must agree with the base and the targets.
void addChuteSteps(const Position& position, const Exocet& exocet, Cases& cases, const Board& board,
                   Findings& findings) {
  const HouseSet crossing = housesOfKind(exocet.crossLines.first().kind());
  cases.allow(houseSets(exocet.digits, housesMeeting(exocet.chute) - crossing));
  cases.allow(cellSets(exocet.chute));
  const Board start(position);
  for (const Candidate victim : openAmong(position, exocet.chute, DigitSet::full())) {
    if (!board.has(victim) || !cases.disprove(start, victim, Cases::Effort::Quick)) continue;
    auto node = cases.disprove(start, victim);
    if (!node || !usesCount(*node)) continue;
    Step step{.remove = {victim}, .proof = {std::move(*node)}, .pattern = patternOf(exocet, "follow-up")};
    step.pattern.parts.push_back({"victim", Role::Mention, {victim.cell()}, {victim.digit()}, {}});
    findings.add(std::move(step));
  }
}

void addSteps(const Position& position, const Exocet& exocet, Findings& findings) {
  std::vector<Node> fish;
  for (const Digit digit : exocet.digits) {
    auto count = fishFor(position, exocet, digit);
    if (!count) return;
    fish.push_back(std::move(*count));
  }
  Cases cases(cellSets(exocet.base | exocet.targets));
  for (Node& count : fish) cases.allow(std::move(count));
  std::vector<Candidate> splits = openAmong(position, exocet.targets, exocet.digits);
  append(splits, openAmong(position, exocet.base, exocet.digits));
  cases.splitOnlyOn(std::move(splits));

  Board board(position);
  Step step{.pattern = patternOf(exocet, "")};
  step.remove = cases.disproveEach(
      board, openAmong(position, exocet.targets, DigitSet::full() - exocet.digits), step.proof);
  if (step.remove.empty() || findings.scope() == Scope::All)
    addChuteSteps(position, exocet, cases, board, findings);
  findings.add(std::move(step));
}

/// The cells that are the only one off the base line, in their box and cross line, to hold a base digit.
CellSet possibleTargets(const Position& position, const Marks& marks, const Exocet& exocet) {
  const CellSet offLine = exocet.chute - cellsOf(exocet.line) - cellsOf(exocet.box);
  CellSet targets;
  for (const Cell cell : offLine& placesOfAny(position, exocet.digits)) {
    const CellSet companion = (offLine & cellsOf(crossLineOf(exocet, cell))) - CellSet{cell};
    if ((marks[companion.first().index] & exocet.digits).empty()) targets.add(cell);
  }
  return targets;
}

void tryBase(const Position& position, const Marks& marks, Exocet exocet, Cell beside, Findings& findings) {
  exocet.base = (cellsOf(exocet.line) & cellsOf(exocet.box)) - CellSet{beside};
  if (!exocet.base.within(position.emptyCells())) return;
  exocet.digits = digitsOpenIn(position, exocet.base);
  if (exocet.digits.size() != 3 && exocet.digits.size() != 4) return;
  const CellSet targets = possibleTargets(position, marks, exocet);
  for (const Cell one : targets) {
    for (const Cell other : targets) {
      if (one.box() >= other.box()) continue;
      exocet.targets = {one, other};
      exocet.crossLines = {crossLineOf(exocet, beside), crossLineOf(exocet, one), crossLineOf(exocet, other)};
      addSteps(position, exocet, findings);
    }
  }
}

}  // namespace

void findExocets(Analysis& analysis, Findings& findings) {
  const Position& position = analysis.position();
  const Marks marks = position.marks();
  const HouseSet boxes = housesOfKind(HouseKind::Box);
  for (const House line : HouseSet::full() - boxes) {
    const CellSet chute = cellsOf(housesMeeting(cellsOf(line)) & boxes);
    for (const Cell beside : cellsOf(line)) {
      tryBase(position, marks, {.line = line, .box = House::box(beside.box()), .chute = chute}, beside,
              findings);
    }
  }
}

}  // namespace pigeonhole
