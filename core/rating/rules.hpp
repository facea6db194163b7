// The scale's rules other than chains. Each takes the step that the scale would, if it has one, and returns
// the step's value in tenths, or else 0. Each expects that the rules before it have nothing to offer.
#pragma once

#include "rating/board.hpp"

namespace pigeonhole::scale {

int takeHiddenSingles(Board& board);
int takeNakedSingle(Board& board);
int takeDirectIntersection(Board& board);
int takeDirectHiddenSet(Board& board, int size);
int takeIntersection(Board& board);
int takeNakedSet(Board& board, int size);
int takeHiddenSet(Board& board, int size);
int takeFish(Board& board, int size);
/// An XY-wing if the pivot has 2 candidates, an XYZ-wing if 3.
int takeWing(Board& board, int pivotSize);
int takeUniqueLoop(Board& board);
int takeBug(Board& board);
int takeAlignedPair(Board& board);
int takeAlignedTriplet(Board& board);

}  // namespace pigeonhole::scale
