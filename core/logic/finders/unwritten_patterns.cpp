// Finders still to be written.
#include "logic/finders/finders.hpp"

namespace pigeonhole {

void findFish(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findUniqueRectangles(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findBugs(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findUniqueLoops(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findExtendedRectangles(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findFireworks(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findTemplates(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findOddagons(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findSkLoops(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findTridagons(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findExocets(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findMultiSectorLockedSets(Analysis& /*analysis*/, Findings& /*findings*/) {}

}  // namespace pigeonhole
