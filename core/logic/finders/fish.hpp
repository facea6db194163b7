// The one search behind every fish, from the X-wing to the kraken.
#pragma once

#include <functional>

#include "proof/step.hpp"

namespace pigeonhole {

/// Unless a fin is true, the digit's n places in the n bases use up the n covers.
struct Fish {
  Digit digit;
  HouseSet bases;
  HouseSet covers;
  /// The digit's places in the bases, fins included.
  CellSet body;
  /// The places that lie in no cover, or in two bases.
  CellSet fins;
};

struct FishShape {
  int size = 2;
  /// The houses to choose from.
  HouseSet bases;
  HouseSet covers;
  int maxFins = 0;
  /// If any are given, only fish are wanted in which one of these cells lies in a cover and sees every fin.
  CellSet targets;
};

void forEachFish(const Position& position, Digit digit, const FishShape& shape,
                 const std::function<void(const Fish&)>& visit);

/// The places that lose the digit if no fin is true: those in more covers than bases.
CellSet victimsOf(const Position& position, const Fish& fish);

/// The count of bases in covers, which holds once the fins are false.
Node countOf(const Fish& fish);

/// The parts `base`, `cover` and, if there are fins, `fins`.
std::vector<Part> partsOf(const Fish& fish);

}  // namespace pigeonhole
