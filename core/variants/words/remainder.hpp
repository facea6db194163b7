// What a tie's one total asks of its open cells.
#pragma once

#include "variants/words/telling.hpp"

namespace pigeonhole {

/// Counts the settled cells, and gives what reasons it can for the removals from the others.
void tellRemainder(Telling& telling);

/// Counts the settled cells, and lists the ways to fill the others.
void tellWaysOfCage(Telling& telling);

}  // namespace pigeonhole
