#include "rating/deduction.hpp"

#include <algorithm>
#include <cmath>

namespace pigeonhole::scale {
namespace {

/// The stretches of sizes that share a supplement. They end 2 beyond 4, 6, 8, 12, 16, 24, 32 and so on.
class Stretch {
 public:
  int largestSize() const { return threshold_ + 2; }
  double supplement() const { return supplement_; }

  void next() {
    threshold_ += threshold_ / (threshold_ % 3 == 0 ? 3 : 2);
    supplement_ += 0.1;
  }

 private:
  int threshold_ = 4;
  double supplement_ = 0;
};

}  // namespace

double valueOf(double base, int size) {
  Stretch stretch;
  while (size > stretch.largestSize()) stretch.next();
  return base + stretch.supplement();
}

int largestSizeWithin(double base, double value) {
  constexpr int beyondAnyChain = 1 << 20;
  int largest = 0;
  for (Stretch stretch; base + stretch.supplement() <= value && largest < beyondAnyChain; stretch.next()) {
    largest = stretch.largestSize();
  }
  return largest;
}

// By inserting pointers, because the code of a library sort for this type would be a tenth of the rater's.
Deductions sortedByRank(Deductions deductions) {
  std::vector<Deduction*> order;
  const auto rankOf = [](const Deduction* deduction) -> const Rank& { return deduction->rank; };
  for (Deduction& deduction : deductions) {
    order.insert(std::ranges::upper_bound(order, deduction.rank, {}, rankOf), &deduction);
  }
  Deductions sorted;
  sorted.reserve(order.size());
  for (Deduction* deduction : order) sorted.push_back(std::move(*deduction));
  return sorted;
}

int tenthsOf(double value) { return static_cast<int>(std::lround(value * 10)); }

}  // namespace pigeonhole::scale
