#include "scan/cells.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "scan/light.hpp"
#include "scan/mesh.hpp"

namespace pigeonhole::scan {
namespace {

static_assert(straightCellSide == 2 * patchSide);

/// A cell, or with a `shift` in pixels, the square beside it.
Patch patchOf(const Image& straight, Cell cell, std::array<int, 2> shift = {}) {
  const auto greyAt = [&](int x, int y) {
    return straight
        .at(std::clamp(cell.column() * straightCellSide + shift[0] + x, 0, straight.width - 1),
            std::clamp(cell.row() * straightCellSide + shift[1] + y, 0, straight.height - 1))
        .grey;
  };
  Patch patch;
  for (int y = 0; y < straightCellSide; y += 2) {
    for (int x = 0; x < straightCellSide; x += 2) {
      const int sum = greyAt(x, y) + greyAt(x + 1, y) + greyAt(x, y + 1) + greyAt(x + 1, y + 1);
      patch[(y * patchSide + x) / 2] = static_cast<float>(sum) / 4;
    }
  }
  return patch;
}

/// The grid as it is best read. Only paper has shadows; a screen may have light ink, or both kinds.
Image evened(const Image& straight) {
  float ink = 0;
  for (const Cell cell : all<Cell>) ink += std::clamp(levelsOf(patchOf(straight, cell)).ink, -20.0F, 20.0F);
  return ink < 0 && !isEvenlyLit(straight) ? withoutShadows(straight) : straight;
}

struct Contrasts {
  std::array<float, Cell::count> ofCell{};
  /// That of a digit: a puzzle has more than ten.
  float usual = 0;

  explicit Contrasts(const Image& straight) {
    for (const Cell cell : all<Cell>) ofCell[cell.index] = std::abs(levelsOf(patchOf(straight, cell)).ink);
    auto sorted = ofCell;
    std::ranges::sort(sorted);
    // A nearly empty grid has fewer, and its grain must not pass for ink.
    usual = std::max({sorted[Cell::count - 10], sorted.back() / 3, 12.0F});
  }
};

/// Makes the likeliest value cost nothing again.
void rebase(Guess& seen) {
  const float least = std::ranges::min(seen.costs);
  for (float& cost : seen.costs) cost -= least;
}

/// The mean of several looks, each a little to one side, is steadier than one.
Guess secondOpinion(const Image& straight, Cell cell, float usualContrast, Guess sum) {
  constexpr std::array<std::array<int, 2>, 4> shifts = {{{-3, -1}, {1, -3}, {3, 1}, {-1, 3}}};
  for (const auto& shift : shifts) {
    const Guess other = guess(normalised(patchOf(straight, cell, shift), usualContrast));
    for (size_t value = 0; value < sum.costs.size(); ++value) sum.costs[value] += other.costs[value];
    sum.turned += other.turned;
    sum.handwriting += other.handwriting;
  }
  constexpr float looks = shifts.size() + 1;
  for (float& cost : sum.costs) cost /= looks;
  rebase(sum);
  sum.turned /= looks;
  sum.handwriting /= looks;
  return sum;
}

/// From the first row to the last that has ink near the middle of a normalised patch.
int inkHeight(const Patch& patch) {
  int first = patchSide;
  int last = 0;
  for (int y = 4; y < patchSide - 4; ++y) {
    if (std::ranges::max(std::span(patch).subspan(y * patchSide + 8, patchSide - 16)) < 0.4F) continue;
    first = std::min(first, y);
    last = y;
  }
  return std::max(last + 1 - first, 0);
}

/// Seen alone, a pencil mark in the middle of a cell is a small digit. Beside the real digits it is not.
void discountSmallInk(Guesses& guesses, const std::array<int, Cell::count>& heights) {
  constexpr float penalty = 8;
  std::vector<int> digitHeights;
  for (const Cell cell : digitCells(guesses)) digitHeights.push_back(heights[cell.index]);
  if (digitHeights.empty()) return;
  std::ranges::sort(digitHeights);
  const int usual = digitHeights[digitHeights.size() / 2];
  for (const Cell cell : all<Cell>) {
    if (heights[cell.index] == 0 || 100 * heights[cell.index] > 62 * usual) continue;
    Guess& seen = guesses[cell.index];
    seen.costs[0] -= penalty;
    seen.turned -= penalty;
    rebase(seen);
  }
}

}  // namespace

int turnsToUpright(const Image& straight) {
  constexpr float sure = 5;
  constexpr float decisiveLead = 8 * sure;
  const Image even = evened(straight);
  const Contrasts contrasts(even);
  std::array<float, 4> scores{};
  for (const Cell cell : all<Cell>) {
    if (contrasts.ofCell[cell.index] < 0.5F * contrasts.usual) continue;
    Patch patch = normalised(patchOf(even, cell), contrasts.usual);
    for (float& score : scores) {
      const Guess seen = guess(patch);
      score += std::clamp(std::min(seen.costs[0], -seen.turned), -sure, sure);
      patch = turned(patch);
    }
    const float best = std::ranges::max(scores);
    if (std::ranges::count_if(scores, [&](float score) { return score > best - decisiveLead; }) == 1) break;
  }
  // A picture is likelier to be upright than not.
  scores[0] += sure;
  return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

Guesses guessCells(const Image& straight) {
  constexpr float clearMargin = 7;
  const Image even = evened(straight);
  const float usual = Contrasts(even).usual;
  Guesses guesses;
  std::array<int, Cell::count> heights{};
  for (const Cell cell : all<Cell>) {
    const Patch patch = normalised(patchOf(even, cell), usual);
    heights[cell.index] = inkHeight(patch);
    const Guess first = guess(patch);
    guesses[cell.index] = first.margin() >= clearMargin ? first : secondOpinion(even, cell, usual, first);
  }
  discountSmallInk(guesses, heights);
  return guesses;
}

CellSet digitCells(const Guesses& guesses) {
  return cellsWhere(CellSet::full(), [&](Cell cell) { return guesses[cell.index].value() != 0; });
}

Grid valuesIn(CellSet cells, const Guesses& guesses) {
  Grid values{};
  for (const Cell cell : cells) values[cell.index] = static_cast<uint8_t>(guesses[cell.index].value());
  return values;
}

}  // namespace pigeonhole::scan
