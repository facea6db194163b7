#include "variants/setting/effort.hpp"

#include <numeric>

#include "variants/rules/for_search.hpp"
#include "variants/rules/in_force.hpp"

namespace pigeonhole::setting {

bool Effort::mayGoOn() {
  isStopped_ = isStopped_ || (report_ && !report_(done_, count_));
  isCutShort_ = isCutShort_ || isSpent() || leftToTrial_ <= 0;
  if (isCutShort_) return false;
  --left_;
  --leftToTrial_;
  return true;
}

bool Effort::attempt(const std::function<void()>& search) {
  leftToTrial_ = allowance_;
  isCutShort_ = false;
  // A quick search never pauses, and must cost something all the same.
  if (mayGoOn()) search();
  return !isCutShort_;
}

std::optional<Solved> Effort::solve(const Json& puzzle) {
  Solved solved;
  const bool isWhole = attempt([&] {
    const Result<std::unique_ptr<Rules>> rules = readRulesForSearch(puzzle);
    if (!rules) return;
    const InForce inForce(**rules, [&] { return mayGoOn(); });
    solved = pigeonhole::solve({.givens = (*rules)->givens});
  });
  return isWhole ? std::optional(solved) : std::nullopt;
}

std::vector<size_t> Effort::settleEach(size_t count, const std::function<bool(size_t)>& trial) {
  constexpr int64_t firstAllowance = 16;
  constexpr int64_t growth = 8;
  std::vector<size_t> open(count);
  std::iota(open.begin(), open.end(), 0);
  done_ = 0;
  count_ = count;
  for (allowance_ = firstAllowance; !open.empty() && !isSpent(); allowance_ *= growth) {
    std::erase_if(open, [&](size_t index) {
      const bool isSettled = !isSpent() && trial(index);
      done_ += isSettled ? 1 : 0;
      return isSettled;
    });
  }
  allowance_ = left_;
  return open;
}

}  // namespace pigeonhole::setting
