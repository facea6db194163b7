// The finders that the technique table names. Each file opens with why its steps are sound.
#pragma once

#include "logic/analysis.hpp"
#include "logic/findings.hpp"

namespace pigeonhole {

void findSingles(Analysis& analysis, Findings& findings);
void findIntersections(Analysis& analysis, Findings& findings);
void findSubsets(Analysis& analysis, Findings& findings);
void findFish(Analysis& analysis, Findings& findings);
void findSingleDigit(Analysis& analysis, Findings& findings);
void findWings(Analysis& analysis, Findings& findings);
void findUniqueRectangles(Analysis& analysis, Findings& findings);
void findChains(Analysis& analysis, Findings& findings);
void findBugs(Analysis& analysis, Findings& findings);
void findColorings(Analysis& analysis, Findings& findings);
void findUniqueLoops(Analysis& analysis, Findings& findings);
void findExtendedRectangles(Analysis& analysis, Findings& findings);
void findSueDeCoqs(Analysis& analysis, Findings& findings);
void findAlsChains(Analysis& analysis, Findings& findings);
void findFireworks(Analysis& analysis, Findings& findings);
void findAlignedExclusions(Analysis& analysis, Findings& findings);
void findDeathBlossoms(Analysis& analysis, Findings& findings);
void findTemplates(Analysis& analysis, Findings& findings);
void findOddagons(Analysis& analysis, Findings& findings);
void findKrakenFish(Analysis& analysis, Findings& findings);
void findSkLoops(Analysis& analysis, Findings& findings);
void findTridagons(Analysis& analysis, Findings& findings);
void findExocets(Analysis& analysis, Findings& findings);
void findMultiSectorLockedSets(Analysis& analysis, Findings& findings);
void findGeneral(Analysis& analysis, Findings& findings);
void findNested(Analysis& analysis, Findings& findings);

}  // namespace pigeonhole
