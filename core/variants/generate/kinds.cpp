#include "variants/generate/kinds.hpp"

namespace pigeonhole::making {
namespace {

constexpr std::array sizes = {4, 5, 6, 7, 8, 9, 12, 16};

/// For each kind and size, the number of grades. A small grid has no room for the harder steps, and in a
/// large one, a killer or a windoku they take too long to find.
// clang-format off
constexpr std::array<std::array<int, sizes.size()>, kindIds.size()> gradeCounts = {{
// 4  5  6  7  8  9 12 16
  {1, 0, 4, 0, 4, 5, 5, 5},  // classic
  {1, 0, 4, 0, 4, 4, 3, 3},  // killer
  {2, 4, 4, 4, 4, 5, 4, 3},  // jigsaw
  {1, 0, 4, 0, 4, 5, 4, 3},  // x
  {0, 0, 0, 0, 0, 4, 0, 0},  // windoku
  {2, 0, 4, 0, 4, 5, 4, 3},  // thermo
  {4, 0, 4, 0, 4, 5, 3, 3},  // kropki
  {2, 0, 4, 0, 4, 5, 4, 3},  // arrow
}};
// clang-format on

}  // namespace

std::optional<Grade> hardestGradeOf(Kind kind, int size) {
  for (size_t column = 0; column < sizes.size(); ++column) {
    const int count = gradeCounts[static_cast<size_t>(kind)][column];
    if (sizes[column] == size && count > 0) return static_cast<Grade>(count - 1);
  }
  return std::nullopt;
}

std::vector<int> sizesOf(Kind kind) {
  std::vector<int> offered(sizes.begin(), sizes.end());
  std::erase_if(offered, [&](int size) { return !hardestGradeOf(kind, size); });
  return offered;
}

}  // namespace pigeonhole::making
