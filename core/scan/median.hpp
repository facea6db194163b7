// The usual value among measurements, of which a few may be wild.
#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace pigeonhole::scan {

/// The higher of the middle two if their number is even, and 0 if there are none.
template <class T>
T medianOf(std::vector<T> values) {
  if (values.empty()) return 0;
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

}  // namespace pigeonhole::scan
