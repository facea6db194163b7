#include "cli/in_order.hpp"

#include <thread>
#include <vector>

namespace pigeonhole::cli {
namespace {

// How far the other threads may run ahead of one slow batch.
constexpr uint64_t leadPerThread = 64;

/// A turn lasts less time than it takes to wake a sleeping thread, so this tries for a while before it
/// sleeps.
std::unique_lock<std::mutex> lockSoon(std::mutex& mutex) {
  constexpr int tries = 200;
  for (int i = 0; i < tries; ++i) {
    if (mutex.try_lock()) return {mutex, std::adopt_lock};
    std::this_thread::yield();
  }
  return std::unique_lock(mutex);
}

}  // namespace

void Turns::run(const std::function<void()>& work) const {
  std::vector<std::thread> others;
  others.reserve(threads_ - 1);
  for (int i = 1; i < threads_; ++i) others.emplace_back(work);
  work();
  for (std::thread& other : others) other.join();
}

std::optional<uint64_t> Turns::claim(const std::function<bool()>& take) {
  const std::unique_lock claiming = lockSoon(claiming_);
  {
    std::unique_lock printing = lockSoon(printing_);
    caughtUp_.wait(printing, [&] { return stopped_ || claimed_ - printed_ < leadPerThread * threads_; });
    if (stopped_) return std::nullopt;
  }
  if (!take()) return std::nullopt;
  return claimed_++;
}

void Turns::handIn(uint64_t turn, Printout& printout) {
  const std::unique_lock printing = lockSoon(printing_);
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
