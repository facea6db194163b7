// The many searches that one question about a draft takes, within one budget.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "formats/json.hpp"
#include "search/search.hpp"

namespace pigeonhole::setting {

/// Work is counted in the search's own pauses, so an answer is the same on every machine.
class Effort {
 public:
  /// Told how many of some trials are settled. Returning false stops all work.
  using Report = std::function<bool(size_t done, size_t of)>;

  Effort(int64_t budget, Report report) : left_(budget), allowance_(budget), report_(std::move(report)) {}

  /// The solutions of an f-puzzles object, of which one that cannot be read has none. Nothing if the trial
  /// was cut short.
  std::optional<Solved> solve(const Json& puzzle);

  /// For a search of the caller's own, under rules that ask `mayGoOn`. False if it was cut short.
  bool attempt(const std::function<void()>& search);
  bool mayGoOn();

  /// Calls `trial` for each index until it returns true, to say that it has its answer. A hard trial must not
  /// starve the others, so all get a little work first, and those that are left get more and more. Returns
  /// the indexes that the budget did not reach.
  std::vector<size_t> settleEach(size_t count, const std::function<bool(size_t)>& trial);

  bool isStopped() const { return isStopped_; }

 private:
  bool isSpent() const { return left_ <= 0 || isStopped_; }

  int64_t left_;
  /// What one trial may take, and what the present one has left of that.
  int64_t allowance_;
  int64_t leftToTrial_ = 0;
  bool isCutShort_ = false;
  bool isStopped_ = false;
  size_t done_ = 0;
  size_t count_ = 1;
  Report report_;
};

}  // namespace pigeonhole::setting
