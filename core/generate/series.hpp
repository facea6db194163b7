// The puzzles that come out by the calendar. The engine for variants shares this.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "grid/error.hpp"
#include "rating/grade.hpp"

namespace pigeonhole {

enum class Period : uint8_t { Daily, Weekly };

/// In the order of Period.
inline constexpr std::array<std::string_view, 2> periodIds = {"daily", "weekly"};

/// With no name and the period of a day, it is everyone's daily puzzle.
struct Series {
  std::string name;
  Period period = Period::Daily;
};

struct Issue {
  uint64_t seed = 0;
  /// For a caller who asks for none.
  Grade grade = Grade::Medium;
};

/// The issue that is current on a date such as "2026-12-25". A week runs from Monday. Errors: `date`.
Result<Issue> issueOf(const Series& series, std::string_view date);

}  // namespace pigeonhole
