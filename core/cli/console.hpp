// Results to standard output; messages and progress to standard error.
#pragma once

#include <algorithm>
#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace pigeonhole::cli {

/// Prints a whole result at once.
Status print(std::string_view text, Language language = Language::English);
void printMessage(std::string_view text);
/// The error as a line for standard error.
std::string messageOf(const Error& error, Language language, std::string_view file = {});
/// Prints the error as a message, for a command that cannot start.
Status refuse(const Error& error, Language language);

/// What a run of puzzles has to print.
struct Printout {
  std::string results;
  std::string messages;
  Status status = Status::Done;
  int64_t puzzles = 0;
  /// Whether someone may be waiting for it, so that it should not sit in a buffer.
  bool urgent = false;
  /// Whether the command gives up here.
  bool last = false;

  void addJson(const Json& json);
  void raise(Status worse) { status = std::max(status, worse); }
  /// Keeps the memory for the next run.
  void clear();
};

/// The output of one long command. Any thread may call it.
class Console {
 public:
  explicit Console(Language language);

  /// How many puzzles there will be, or how far through the input the reader is, from 0 to 1.
  void expect(int64_t total);
  void setShareRead(double share);

  /// Shows how one long puzzle is getting on. Empty unless standard error is a terminal.
  api::Progress progressOfOne();

  /// False once output fails, when there is no point in going on.
  bool write(const Printout& printout);
  Status finish();

 private:
  using Clock = std::chrono::steady_clock;

  void flush();
  void showProgress(const Json& detail);
  void hideProgress();

  const Language language_;
  const bool showsProgress_;
  std::mutex mutex_;
  std::string results_;
  std::string messages_;
  Status status_ = Status::Done;
  bool broken_ = false;
  int64_t done_ = 0;
  int64_t total_ = 0;
  double shareRead_ = 0;
  Clock::time_point nextProgress_;
  bool progressShown_ = false;
};

}  // namespace pigeonhole::cli
