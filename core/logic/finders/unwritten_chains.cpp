// Finders still to be written.
#include "logic/finders/finders.hpp"

namespace pigeonhole {

void findKrakenFish(Analysis& /*analysis*/, Findings& /*findings*/) {}

}  // namespace pigeonhole
