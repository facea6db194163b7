#include "cli/in_order.hpp"

#include <thread>
#include <vector>

namespace pigeonhole::cli {
namespace {

// How far the other threads may run ahead of one slow batch.
constexpr uint64_t leadPerThread = 64;

}  // namespace

void Turns::run(const std::function<void()>& work) const {
  std::vector<std::thread> others;
  others.reserve(threads_ - 1);
  for (int i = 1; i < threads_; ++i) others.emplace_back(work);
  work();
  for (std::thread& other : others) other.join();
}

std::optional<uint64_t> Turns::claim(const std::function<bool()>& take) {
  const std::scoped_lock claiming(claiming_);
  {
    std::unique_lock printing(printing_);
    caughtUp_.wait(printing, [&] { return stopped_ || claimed_ - printed_ < leadPerThread * threads_; });
    if (stopped_) return std::nullopt;
  }
  if (!take()) return std::nullopt;
  return claimed_++;
}

void Turns::handIn(uint64_t turn, Printout& printout) {
  const std::scoped_lock printing(printing_);
  if (turn != printed_) {
    early_.emplace(turn, std::exchange(printout, {}));
    return;
  }
  const auto print = [&](const Printout& next) {
    stopped_ = stopped_ || !console_.write(next) || next.last;
    ++printed_;
  };
  print(printout);
  printout.clear();
  while (const auto waiting = early_.extract(printed_)) print(waiting.mapped());
  caughtUp_.notify_all();
}

}  // namespace pigeonhole::cli
