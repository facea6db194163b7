// Eight masks of digits or places in one vector, for the loops that run on every step.
#pragma once

#include <cstdint>
#include <cstring>

namespace pigeonhole {

class Eight {
 public:
  /// `first` and the seven masks after it.
  template <class Mask>
  static Eight at(const Mask* first) {
    static_assert(sizeof(Mask) == sizeof(uint16_t));
    Lanes lanes;
    std::memcpy(&lanes, first, sizeof lanes);
    return Eight(lanes);
  }
  template <class Mask>
  static Eight copiesOf(Mask mask) {
    return Eight(Lanes{} + mask.bits);
  }
  template <class Mask>
  void storeAt(Mask* first) const {
    std::memcpy(static_cast<void*>(first), &lanes_, sizeof lanes_);
  }

  Eight operator&(Eight other) const { return Eight(lanes_ & other.lanes_); }
  Eight operator|(Eight other) const { return Eight(lanes_ | other.lanes_); }
  Eight operator-(Eight other) const { return Eight(lanes_ & ~other.lanes_); }

  /// Empties each mask that has several members.
  Eight singles() const { return Eight(lanes_ & __builtin_bit_cast(Lanes, (lanes_ & (lanes_ - 1)) == 0)); }

  /// The bits of the union of all eight.
  uint16_t joined() const {
    using Halves = uint64_t __attribute__((vector_size(16)));
    const auto halves = __builtin_bit_cast(Halves, lanes_);
    uint64_t bits = halves[0] | halves[1];
    bits |= bits >> 32;
    return static_cast<uint16_t>(bits | (bits >> 16));
  }

 private:
  using Lanes = uint16_t __attribute__((vector_size(16)));

  explicit Eight(Lanes lanes) : lanes_(lanes) {}

  Lanes lanes_;
};

}  // namespace pigeonhole
