// Finders still to be written.
#include "logic/finders/finders.hpp"

namespace pigeonhole {

void findCounts(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findForcingChains(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findBraids(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findNested(Analysis& /*analysis*/, Findings& /*findings*/) {}

}  // namespace pigeonhole
