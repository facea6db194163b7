// One of a tridagon's guardians is true, so a candidate is false if it leads to all of them being false.
#include "logic/finders/tridagon.hpp"

#include <algorithm>

#include "grid/sets.hpp"
#include "grid/sorting.hpp"
#include "logic/chains/search.hpp"
#include "logic/finders/finders.hpp"
#include "logic/finders/traps.hpp"
#include "proof/board.hpp"
#include "proof/trim.hpp"

namespace pigeonhole {
namespace {

constexpr int mostGuardians = 8;
// A proof of fewer nodes cannot even visit all twelve cells.
constexpr int smallestProof = 12;
constexpr size_t mostPatterns = 6;

// Worn-down tridagons turn up by chance in ordinary puzzles, where far smaller steps exist.
int mostMissing(Scope scope) { return scope == Scope::All ? 8 : 3; }

/// A supposition whose nodes so far leave no guardian.
struct Attack {
  Node supposition;
  Pattern pattern;
};

std::vector<Attack> attacksByChains(Analysis& analysis, const Tridagon& tridagon) {
  const LinkGraph& graph = analysis.graph(Links::Grouped);
  ChainSearch search(graph);
  std::vector<Attack> attacks;
  for (const Candidate target : removedByEach(graph, tridagon.guardians)) {
    const auto branches = search.branchesTo(target, tridagon.guardians);
    if (!branches) continue;
    Attack& attack =
        attacks.emplace_back(Attack{Node::supposeTrue(target, {}), {.variant = "guardian-chains"}});
    for (const Branch& branch : *branches) {
      if (!branch.chain.empty())
        attack.supposition.then.push_back(removalOfStart(analysis.position(), branch));
      addToPattern(attack.pattern, analysis.position(), branch, target);
    }
  }
  return attacks;
}

/// Follows singles from each candidate, and then from each guardian that is left.
std::vector<Attack> attacksByNets(const Position& position, const Board& board, const Tridagon& tridagon) {
  Cases cases({all<Set>.begin(), all<Set>.end()});
  cases.splitOnlyOn(tridagon.guardians);
  cases.stopWithout(tridagon.guardians);
  std::vector<Attack> attacks;
  for (const Candidate target : openAmong(position, position.emptyCells(), DigitSet::full())) {
    if (auto node = cases.disprove(board, target, Cases::Effort::Quick))
      attacks.push_back({std::move(*node), {.variant = "guardian-net"}});
  }
  return attacks;
}

/// Adds nothing if the supposition fails without the tridagon's help.
bool addAttack(const Position& position, Board board, const Tridagon& tridagon, Attack attack,
               Findings& findings) {
  const Candidate target = attack.supposition.supposed;
  Proof& nodes = attack.supposition.then;
  board.removeRivals(target);
  Board unguarded = board;
  if (replay(nodes, unguarded)) return false;
  const auto ending = refuteTridagon(tridagon, unguarded);
  if (!ending) return false;
  append(nodes, *ending);
  trimRefutation(board, nodes);
  append(attack.pattern.parts, partsOf(position, Trap(position, tridagon.cells, tridagon.digits)));
  attack.pattern.parts.push_back({"target", Role::Mention, {target.cell()}, {target.digit()}, {}});
  findings.add(
      {.remove = {target}, .proof = {std::move(attack.supposition)}, .pattern = std::move(attack.pattern)});
  return true;
}

void addAttacks(const Position& position, const Board& board, const Tridagon& tridagon,
                std::vector<Attack> attacks, Findings& findings) {
  std::vector<std::pair<int, size_t>> order;
  order.reserve(attacks.size());
  for (size_t i = 0; i < attacks.size(); ++i) order.emplace_back(sizeOf(attacks[i].supposition), i);
  sortAscending(order);
  for (const auto& [size, at] : order) {
    const bool added = addAttack(position, board, tridagon, std::move(attacks[at]), findings);
    if (added && findings.scope() == Scope::Simplest) return;
  }
}

/// Whether some candidate leads to a contradiction by singles alone.
bool hasBraid(const Position& position, const Board& board) {
  Cases cases({all<Set>.begin(), all<Set>.end()});
  cases.splitOnlyOn({});
  return std::ranges::any_of(
      openAmong(position, position.emptyCells(), DigitSet::full()),
      [&](Candidate target) { return cases.disprove(board, target, Cases::Effort::Quick).has_value(); });
}

void addSteps(Analysis& analysis, const Tridagon& tridagon, Findings& findings) {
  const Position& position = analysis.position();
  const Board board(position);
  // A net or a worn pattern costs a long proof for little, so a path first takes any braid that is open.
  const auto isWorthwhile = [&] { return findings.scope() == Scope::All || !hasBraid(position, board); };
  if (tridagon.missing > 0 && !isWorthwhile()) return;
  const Trap trap(position, tridagon.cells, tridagon.digits);
  useGuardedCell(position, trap, findings);
  if (!trap.guarded.several()) return;
  addAttacks(position, board, tridagon, attacksByChains(analysis, tridagon), findings);
  if (findings.empty() && isWorthwhile())
    addAttacks(position, board, tridagon, attacksByNets(position, board, tridagon), findings);
}

}  // namespace

std::optional<Proof> refuteTridagon(const Tridagon& tridagon, const Board& board) {
  return Cases(cellSets(tridagon.cells)).refute(board);
}

void findTridagons(Analysis& analysis, Findings& findings) {
  if (!findings.wants(smallestProof)) return;
  std::vector<Tridagon> tridagons =
      tridagonsIn(analysis.position(), mostGuardians, mostMissing(findings.scope()));
  if (tridagons.size() > mostPatterns) tridagons.resize(mostPatterns);
  for (const Tridagon& tridagon : tridagons) {
    addSteps(analysis, tridagon, findings);
    if (findings.scope() == Scope::Simplest && !findings.empty()) return;
  }
}

}  // namespace pigeonhole
