// Plain names for stretches of the rating scale.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rating/rating.hpp"

namespace pigeonhole {

/// Ratings in tenths, both ends included.
struct RatingRange {
  int lowest = 0;
  int highest = topRating;

  bool holds(int rating) const { return lowest <= rating && rating <= highest; }
  bool operator==(const RatingRange&) const = default;
};

/// Reads "3.0-4.5", "7.2", "8-" or "-2.5".
std::optional<RatingRange> ratingRangeOf(std::string_view text);

/// Whether any puzzle could have a rating in the range. No step is worth 1.3 or 6.4, for instance.
bool scaleHasValueIn(RatingRange range);

enum class Grade : uint8_t { Easy, Medium, Hard, Expert, Extreme };

/// In the order of Grade. A grade's name is in the catalogue under `grade.<id>`.
inline constexpr std::array<std::string_view, 5> gradeIds = {"easy", "medium", "hard", "expert", "extreme"};

std::string_view idOf(Grade grade);
std::optional<Grade> gradeWithId(std::string_view id);
Grade gradeOf(int rating);
RatingRange rangeOf(Grade grade);

}  // namespace pigeonhole
