// Linear equations over cells, cut into parts within which no digit repeats.
#pragma once

#include <span>
#include <vector>

#include "variants/rules/rules.hpp"
#include "variants/search/sieve.hpp"

namespace pigeonhole::search {

/// Every set of digits, by its size and its sum.
class Combinations {
 public:
  explicit Combinations(int size);
  /// It is the same for every puzzle of a size, so each thread makes it once.
  static const Combinations& ofSize(int size);

  /// Those of so many digits whose sums lie in this range.
  DigitSets between(int count, int least, int most) const {
    const auto startOf = [&](int sum) {
      return &sets_[starts_[(count * sumCount_) + std::clamp(sum, 0, sumCount_)]];
    };
    return {startOf(least), startOf(most + 1)};
  }

 private:
  int sumCount_ = 0;
  std::vector<uint32_t> starts_;
  std::vector<uint16_t> sets_;
};

/// Cells that all differ and have one factor.
struct Part {
  FewSpots spots;
  int factor = 1;
};

struct Total {
  std::vector<Part> parts;
  int total = 0;
};

Total totalOf(const Equation& equation, const Rivals& rivals);

/// Strikes digits that cannot meet the total, and returns false if none can.
bool narrowTotal(Board& board, const Total& total, const Combinations& combinations, Rivals& rivals);

}  // namespace pigeonhole::search
