// The work spent on one new puzzle. It is counted and never timed, so a seed gives the same everywhere.
#pragma once

#include <algorithm>

#include "generate/generate.hpp"
#include "grid/keep_going.hpp"

namespace pigeonhole::making {

class Meter {
 public:
  Meter(int budget, const GenerateProgress& onProgress)
      : budget_(budget), watch_([&] { return !onProgress || onProgress(spent()); }) {}

  /// In the engine's own measure of work; see ties/work.hpp.
  void spend(uint64_t work) { work_ += work; }
  /// In units of the budget, which take about as long as the classic's.
  int spent() const { return static_cast<int>(std::min<uint64_t>(work_ / workInUnit, budget_)); }

  /// Reports progress. Once it is false it stays so, and nothing that is found later is an answer.
  bool mayGoOn() { return spent() < budget_ && watch_.mayGoOn(); }
  bool stopped() const { return watch_.stopped(); }

 private:
  static constexpr uint64_t workInUnit = 1500;

  int budget_;
  uint64_t work_ = 0;
  Watch watch_;
};

}  // namespace pigeonhole::making
