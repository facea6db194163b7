#include "cli/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "cli/descriptors.hpp"
#include "formats/utf8.hpp"
#include "words/errors.hpp"

namespace pigeonhole::cli {
namespace {

using namespace std::chrono_literals;

constexpr size_t bufferBytes = size_t{1} << 16;
constexpr int64_t longCollection = 64;
constexpr auto flushInterval = 2ms;
constexpr auto quietStart = 500ms;
constexpr auto progressInterval = 100ms;
constexpr std::string_view eraseLine = "\r\x1b[K";

std::string progressText(PathProgress path, Language language) {
  return say(
      language, "progress.steps",
      {{"steps", std::to_string(path.steps)}, {"candidatesLeft", std::to_string(path.candidatesLeft)}});
}

std::string progressText(api::RatingHeadway rating, Language language) {
  return say(language, "progress.atLeast", {{"atLeast", ratingText(rating.atLeast)}});
}

std::string progressText(api::GeneratorHeadway generator, Language language) {
  return say(language, "progress.tried", {{"tried", std::to_string(generator.tried)}});
}

}  // namespace

Status print(std::string_view text, Language language) {
  if (writeAll(STDOUT_FILENO, text)) return Status::Done;
  // A reader such as `head` has seen enough.
  if (errno == EPIPE) return Status::BadInput;
  return refuse({.code = "cannot-write", .facts = {{"cause", std::strerror(errno)}}}, language);
}

void printMessage(std::string_view text) { writeAll(STDERR_FILENO, text); }

std::string messageOf(std::string_view sentence, std::string_view file) {
  std::string line = std::string(file.empty() ? "pigeonhole" : file).append(": ").append(sentence);
  // A collection may bring a message for each puzzle, and most need no decoding.
  uint8_t farthest = 0;
  for (const char byte : line) farthest = std::max(farthest, static_cast<uint8_t>(byte - ' '));
  if (farthest <= '~' - ' ') return std::move(line) + '\n';
  std::string safe;
  for (std::string_view rest = line; !rest.empty();) safe += shown(takeCodePoint(rest));
  return safe + '\n';
}

std::string messageOf(const Error& error, Language language, std::string_view file) {
  return messageOf(describe(error, language), file);
}

Status refuse(const Error& error, Language language) {
  printMessage(messageOf(error, language));
  return Status::BadInput;
}

void Printout::addJson(const Json& json) {
  json.dumpTo(results);
  results += '\n';
}

void Printout::clear() {
  results.clear();
  messages.clear();
  status = Status::Done;
  puzzles = 0;
}

Console::Console(Language language)
    : language_(language),
      showsProgress_(isTerminal(STDERR_FILENO)),
      isWatched_(isTerminal(STDOUT_FILENO)),
      nextProgress_(Clock::now() + quietStart) {}

void Console::expect(int64_t total) {
  const std::scoped_lock lock(mutex_);
  total_ = total;
}

void Console::setShareRead(double share) {
  if (!showsProgress_) return;
  const std::scoped_lock lock(mutex_);
  shareRead_ = share;
}

void Console::setWaiting(bool waiting) {
  const std::scoped_lock lock(mutex_);
  waiting_ = waiting;
  if (waiting) flush();
}

void Console::release() {
  if (!holding_) return;
  const std::scoped_lock lock(mutex_);
  flush();
}

api::Watcher Console::progressOfOne() {
  if (!showsProgress_) return {};
  return [this](const api::Headway& headway) {
    const std::scoped_lock lock(mutex_);
    showProgress(headway);
    return true;
  };
}

bool Console::write(const Printout& printout) {
  const std::scoped_lock lock(mutex_);
  results_ += printout.results;
  messages_ += printout.messages;
  status_ = std::max(status_, printout.status);
  done_ += printout.puzzles;
  const bool full = results_.size() + messages_.size() >= bufferBytes;
  holding_ = printout.prompt && isPouring();
  if (waiting_ || full || printout.urgent || (printout.prompt && !holding_)) flush();
  if (showsProgress_) showProgress(std::nullopt);
  return !broken_;
}

void Console::fail(const Error& error) {
  write({.messages = messageOf(error, language_), .status = Status::BadInput});
}

Status Console::finish() {
  const std::scoped_lock lock(mutex_);
  flush();
  hideProgress();
  return broken_ ? Status::BadInput : status_;
}

// A write adds up to 5% to an easy puzzle in wasm, so deep in a collection quick answers go out together.
bool Console::isPouring() {
  if (isWatched_ || done_ < longCollection) return false;
  const Clock::time_point now = Clock::now();
  if (now < nextFlush_) return true;
  nextFlush_ = now + flushInterval;
  return false;
}

void Console::flush() {
  holding_ = false;
  if (progressShown_ && (!messages_.empty() || isWatched_)) hideProgress();
  broken_ = broken_ || print(results_, language_) != Status::Done;
  printMessage(messages_);
  results_.clear();
  messages_.clear();
}

void Console::showProgress(const std::optional<api::Headway>& headway) {
  const Clock::time_point now = Clock::now();
  if (now < nextProgress_) return;
  nextProgress_ = now + progressInterval;
  const double share = total_ != 0 ? static_cast<double>(done_) / static_cast<double>(total_) : shareRead_;
  std::string line(eraseLine);
  if (done_ != 0) {
    line +=
        say(language_, share > 0 ? "progress.share" : "progress.done",
            {{"done", std::to_string(done_)}, {"percent", std::to_string(static_cast<int>(share * 100))}});
  }
  if (headway) line += std::visit([&](auto progress) { return progressText(progress, language_); }, *headway);
  printMessage(line);
  progressShown_ = true;
}

void Console::hideProgress() {
  if (std::exchange(progressShown_, false)) printMessage(eraseLine);
}

}  // namespace pigeonhole::cli
