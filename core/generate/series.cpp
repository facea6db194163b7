// Published puzzles depend on every constant here.
#include "generate/series.hpp"

#include <chrono>

namespace pigeonhole {
namespace {

/// From Sunday on.
constexpr std::array<Grade, 7> gradeOfWeekday = {Grade::Extreme, Grade::Easy, Grade::Medium, Grade::Medium,
                                                 Grade::Hard,    Grade::Hard, Grade::Expert};

/// "2026-12-25" as 20261225.
std::optional<unsigned> numberOf(std::string_view date) {
  constexpr std::string_view shape = "0000-00-00";
  if (date.size() != shape.size()) return std::nullopt;
  unsigned number = 0;
  for (size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == '-' ? date[i] != '-' : date[i] < '0' || date[i] > '9') return std::nullopt;
    if (shape[i] != '-') number = (number * 10) + (date[i] - '0');
  }
  return number;
}

/// FNV-1a, except that no name gives 0 and so leaves a seed as it is.
uint64_t hashOf(std::string_view name) {
  constexpr uint64_t basis = 0xcbf29ce484222325U;
  uint64_t hash = basis;
  for (const char byte : name) hash = (hash ^ static_cast<uint8_t>(byte)) * 0x100000001b3U;
  // Names that differ in their last letter have hashes close together, and would share issues a few days
  // apart. The high half is folded in to part them.
  hash ^= basis;
  return (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15U;
}

}  // namespace

Result<Issue> issueOf(const Series& series, std::string_view date) {
  const unsigned number = numberOf(date).value_or(0);
  const auto day = std::chrono::year(static_cast<int>(number / 10'000)) /
                   std::chrono::month(number / 100 % 100) / std::chrono::day(number % 100);
  if (!day.ok()) return Error{.code = "date"};
  const std::chrono::weekday weekday(day);
  const uint64_t name = hashOf(series.name);
  if (series.period == Period::Daily) return Issue{name + number, gradeOfWeekday[weekday.c_encoding()]};
  // Above every day's number.
  constexpr int64_t firstWeekly = 1'000'000'000;
  const std::chrono::sys_days monday = std::chrono::sys_days(day) - (weekday - std::chrono::Monday);
  return Issue{name + static_cast<uint64_t>(firstWeekly + monday.time_since_epoch().count())};
}

}  // namespace pigeonhole
