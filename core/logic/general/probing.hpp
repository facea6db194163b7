#pragma once

#include <cstdint>

namespace pigeonhole {

/// Which candidates a search tries as lemmas.
enum class Probing : uint8_t {
  /// Every one. Plain hints and paths must keep to this, since their steps are never to change.
  All,
  /// A few that are sure to fail, from the smallest sets. The more candidates there are, the more time
  /// this saves, and the largest proofs come out smaller too.
  Narrow,
};

}  // namespace pigeonhole
