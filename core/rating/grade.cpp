#include "rating/grade.hpp"

#include <algorithm>

namespace pigeonhole {
namespace {

constexpr std::array<int, gradeIds.size()> highestOfGrade = {15, 28, 44, 75, topRating};

/// "7" or "7.2" in tenths.
std::optional<int> tenthsOf(std::string_view text) {
  const size_t point = text.find('.');
  const std::string_view whole = text.substr(0, point);
  const std::string_view tenth = point == std::string_view::npos ? "0" : text.substr(point + 1);
  if (whole.empty() || whole.size() > 2 || tenth.size() != 1) return std::nullopt;
  int tenths = 0;
  for (const char numeral : std::string(whole) + tenth.front()) {
    if (numeral < '0' || numeral > '9') return std::nullopt;
    tenths = (tenths * 10) + (numeral - '0');
  }
  return tenths;
}

}  // namespace

std::optional<RatingRange> ratingRangeOf(std::string_view text) {
  const size_t dash = text.find('-');
  const std::string_view from = text.substr(0, dash);
  const std::string_view to = dash == std::string_view::npos ? text : text.substr(dash + 1);
  if (from.empty() && to.empty()) return std::nullopt;
  const auto lowest = from.empty() ? 0 : tenthsOf(from);
  const auto highest = to.empty() ? topRating : tenthsOf(to);
  if (!lowest || !highest || *lowest > *highest) return std::nullopt;
  return RatingRange{*lowest, *highest};
}

bool scaleHasValueIn(RatingRange range) {
  constexpr int lowest = 10;
  constexpr int highestKnown = 119;
  constexpr std::array gaps = {11, 13, 14, 16, 18, 21, 22, 24, 27, 29,
                               31, 33, 35, 37, 39, 41, 43, 55, 63, 64};
  for (int value = std::max(range.lowest, lowest); value <= std::min(range.highest, highestKnown); ++value) {
    if (!std::ranges::binary_search(gaps, value)) return true;
  }
  return false;
}

std::string_view idOf(Grade grade) { return gradeIds[static_cast<size_t>(grade)]; }

std::optional<Grade> gradeWithId(std::string_view id) {
  const auto found = std::ranges::find(gradeIds, id);
  if (found == gradeIds.end()) return std::nullopt;
  return static_cast<Grade>(found - gradeIds.begin());
}

Grade gradeOf(int rating) {
  size_t grade = 0;
  while (grade + 1 < highestOfGrade.size() && rating > highestOfGrade[grade]) ++grade;
  return static_cast<Grade>(grade);
}

RatingRange rangeOf(Grade grade) {
  const auto index = static_cast<size_t>(grade);
  return {index == 0 ? 0 : highestOfGrade[index - 1] + 1, highestOfGrade[index]};
}

}  // namespace pigeonhole
