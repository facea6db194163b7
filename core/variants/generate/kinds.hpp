// The kinds of puzzle that can be made, and their sizes and grades.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "rating/grade.hpp"

namespace pigeonhole::making {

enum class Kind : uint8_t { Classic, Killer, Jigsaw, X, Windoku, Thermo, Kropki, Arrow };

/// In the order of Kind.
inline constexpr std::array<std::string_view, 8> kindIds = {"classic", "killer", "jigsaw", "x",
                                                            "windoku", "thermo", "kropki", "arrow"};

/// Every grade up to this one can be made. Nothing if the kind does not come in that size.
std::optional<Grade> hardestGradeOf(Kind kind, int size);

std::vector<int> sizesOf(Kind kind);

}  // namespace pigeonhole::making
