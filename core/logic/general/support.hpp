// What a deduction rests on, and what that costs.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace pigeonhole {

/// The deductions that a fact rests on. A move has a bit for each unit of its size; a lemma has one bit.
struct Support {
  static constexpr int bitCount = 128;
  using Bits = std::array<uint64_t, 2>;

  Bits moves{};
  Bits lemmas{};

  static void set(Bits& bits, int bit) { bits[bit / 64] |= uint64_t{1} << (bit % 64); }

  Support& operator|=(const Support& other) {
    for (int i = 0; i < 2; ++i) {
      moves[i] |= other.moves[i];
      lemmas[i] |= other.lemmas[i];
    }
    return *this;
  }

  Support operator-(const Support& other) const {
    return {{moves[0] & ~other.moves[0], moves[1] & ~other.moves[1]},
            {lemmas[0] & ~other.lemmas[0], lemmas[1] & ~other.lemmas[1]}};
  }

  bool holds(const Support& other) const {
    const Support rest = other - *this;
    return (rest.moves[0] | rest.moves[1] | rest.lemmas[0] | rest.lemmas[1]) == 0;
  }
};

/// The sizes of the lemmas. A search prices millions of supports, so the sum for every choice among each
/// eight lemmas is kept ready.
class Prices {
 public:
  Prices() {
    for (auto& sums : sums_) sums[0] = 0;
  }

  int lemmaCount() const { return lemmaCount_; }

  /// Returns the new lemma's bit.
  int addLemma(int size) {
    auto& sums = sums_[lemmaCount_ / 8];
    const int bit = 1 << (lemmaCount_ % 8);
    for (int others = 0; others < bit; ++others)
      sums[bit + others] = static_cast<uint16_t>(sums[others] + size);
    return lemmaCount_++;
  }

  int of(const Support& support) const {
    int cost = std::popcount(support.moves[0]);
    if (support.moves[1] != 0) cost += std::popcount(support.moves[1]);
    for (int eight = 0; eight * 8 < lemmaCount_; ++eight)
      cost += sums_[eight][(support.lemmas[eight / 8] >> (eight % 8 * 8)) & 0xff];
    return cost;
  }

 private:
  /// Filled as lemmas are added.
  std::array<std::array<uint16_t, 256>, Support::bitCount / 8> sums_;
  int lemmaCount_ = 0;
};

}  // namespace pigeonhole
