// Finders still to be written.
#include "logic/finders/finders.hpp"

namespace pigeonhole {

void findSingleDigit(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findWings(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findColorings(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findSueDeCoqs(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findAlsChains(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findAlignedExclusions(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findDeathBlossoms(Analysis& /*analysis*/, Findings& /*findings*/) {}
void findKrakenFish(Analysis& /*analysis*/, Findings& /*findings*/) {}

}  // namespace pigeonhole
