// Almost locked sets in a row, each sharing with the next a digit that only one of the two can hold. If the
// first lacks a digit it is locked, which locks the next, and so on to the last.
#include "logic/chains/linked_sets.hpp"
#include "logic/chains/search.hpp"
#include "logic/finders/finders.hpp"

namespace pigeonhole {
namespace {

// Pair by pair, because two links between the same sets remove digits that no chain ends in.
void findPairs(const Position& position, std::span<const AlmostLockedSet> sets, Findings& findings) {
  for (size_t i = 0; i < sets.size(); ++i) {
    const AlmostLockedSet& one = sets[i];
    for (const AlmostLockedSet& other : sets.subspan(i + 1)) {
      if (!(one.digits & other.digits).several() || (one.allWatchers & other.cells).empty()) continue;
      if (!findings.wants(one.size + other.size)) break;
      if (other.size > 1) addLinkedSetSteps(findings, position, one, other);
    }
  }
}

}  // namespace

void findAlsChains(Analysis& analysis, Findings& findings) {
  const int maxCells = largestSetFor(findings.scope());
  switch (findings.technique()) {
    case Technique::AlsXz:
      findPairs(analysis.position(), analysis.almostLockedSets(maxCells), findings);
      break;
    case Technique::AlsXyWing:
      addChainSteps(findings, analysis.graph(Links::Sets, maxCells),
                    {.minLinks = 3, .exact = true, .mayCross = true});
      break;
    default:
      addChainSteps(findings, analysis.graph(Links::Sets, maxCells), {.minLinks = 4, .mayCross = true});
  }
}

}  // namespace pigeonhole
