// The random choices of training, all from one seed. No call may throw the dice in two of its arguments,
// because C++ leaves their order open.
#pragma once

#include <vector>

#include "grid/random.hpp"

namespace pigeonhole::training {

class Dice : public Random {
 public:
  using Random::Random;

  float between(float low, float high) {
    return low + ((high - low) * static_cast<float>(next() >> 40) * 0x1p-24F);
  }
  bool chance(float probability) { return between(0, 1) < probability; }
  /// Within `limit` of zero, and more often near it.
  float around(float limit) {
    const float first = between(0, limit);
    return first - between(0, limit);
  }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[below(static_cast<int>(items.size()))];
  }
};

}  // namespace pigeonhole::training
