#include "scan/cells.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "scan/glyphs.hpp"
#include "scan/light.hpp"
#include "scan/median.hpp"
#include "scan/mesh.hpp"

namespace pigeonhole::scan {
namespace {

static_assert(straightCellSide == 2 * patchSide);

/// How to look at a cell: from `shift` pixels to one side, and so many times enlarged.
struct Look {
  Point shift;
  float zoom = 1;
};

Patch patchOf(const Image& straight, Cell cell, const Look& look = {}) {
  const Point middle = cornerOf(cell) + cellMiddle + look.shift;
  const auto offsetOf = [&](int pixel) { return static_cast<float>(2 * pixel + 1 - patchSide) / look.zoom; };
  Patch patch;
  for (int y = 0; y < patchSide; ++y) {
    for (int x = 0; x < patchSide; ++x)
      patch[y * patchSide + x] = straight.sample(middle + Point{offsetOf(x), offsetOf(y)}, &Pixel::grey);
  }
  return patch;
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

/// Saves asking the network about a cell of one flat colour.
Guess certainBlank() {
  constexpr float certain = 20;
  Guess seen{.turned = -certain, .handwriting = -certain};
  std::fill(seen.costs.begin() + 1, seen.costs.end(), certain);
  return seen;
}

/// The mean of several looks, each a little to one side, is steadier than one.
Guess secondOpinion(const Image& straight, Cell cell, float usualContrast, const Look& look, Guess sum) {
  constexpr std::array<Point, 4> shifts = {{{-3, -1}, {1, -3}, {3, 1}, {-1, 3}}};
  for (const Point shift : shifts) {
    const Guess other =
        guess(normalised(patchOf(straight, cell, {look.shift + shift, look.zoom}), usualContrast));
    for (size_t value = 0; value < sum.costs.size(); ++value) sum.costs[value] += other.costs[value];
    sum.turned += other.turned;
    sum.handwriting += other.handwriting;
  }
  constexpr float looks = shifts.size() + 1;
  for (float& cost : sum.costs) cost /= looks;
  sum.rebase();
  sum.turned /= looks;
  sum.handwriting /= looks;
  return sum;
}

/// Around the ink of a normalised patch, in its pixels, leaving out `margin` columns on either side.
Box inkBox(const Patch& patch, int margin) {
  Box box{.left = patchSide, .top = patchSide};
  for (int y = 4; y < patchSide - 4; ++y) {
    for (int x = margin; x < patchSide - margin; ++x) {
      if (patch[y * patchSide + x] < 0.4F) continue;
      box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x + 1), y + 1};
    }
  }
  return box.bottom > 0 ? box : Box{};
}

/// People write off centre, and some write small. What is as small as a note is left where it is.
Look lookAtWriting(const Box& ink) {
  if (ink.height() < 9) return {};
  return {.shift = (ink.middle() - Point{patchSide, patchSide} * 0.5F) * 2,
          .zoom = ink.height() < patchSide / 2 ? 1.3F : 1};
}

/// On a screen the shapes are crisp enough to be measured one by one, so marks above and below do not count.
int glyphHeight(const Image& straight, Cell cell) {
  const Glyphs glyphs(straight, cell);
  int height = 0;
  for (const Box& box : glyphs.boxes())
    height = std::max(height, box.height() * patchSide / straightCellSide);
  return height;
}

/// Seen alone, a pencil mark in the middle of a cell is a small digit. Beside the real digits it is not.
void discountSmallInk(Guesses& guesses, const std::array<int, Cell::count>& heights, CellSet written) {
  constexpr float penalty = 8;
  const auto usualHeightOf = [&](CellSet cells) {
    std::vector<int> own;
    for (const Cell cell : cells) own.push_back(heights[cell.index]);
    return medianOf(std::move(own));
  };
  const CellSet digits = digitCells(guesses);
  const int smallestPrint = 62 * usualHeightOf(digits) / 100;
  // A hand's digits differ in size far more than a font's.
  const int smallestWriting =
      std::max(55 * usualHeightOf(digits & written), 45 * usualHeightOf(digits)) / 100;
  for (const Cell cell : all<Cell>) {
    if (heights[cell.index] == 0 ||
        heights[cell.index] > (written.has(cell) ? smallestWriting : smallestPrint))
      continue;
    Guess& seen = guesses[cell.index];
    seen.costs[0] -= penalty;
    seen.turned -= penalty;
    seen.rebase();
  }
}

/// Most of what barely looks like handwriting is a smudge. The cell stays in doubt.
void discountSmudges(Guesses& guesses, CellSet written) {
  for (const Cell cell : digitCells(guesses) & written) {
    Guess& seen = guesses[cell.index];
    if (seen.costs[0] >= 1) continue;
    seen.costs[0] -= 1;
    seen.rebase();
  }
}

/// Whether the paper of a normalised patch varies by a good part of its ink.
bool isGrainy(const Patch& patch) {
  constexpr int margin = 4;
  std::vector<float> strays;
  for (int y = margin; y < patchSide - margin; ++y) {
    for (int x = margin; x < patchSide - margin; ++x) strays.push_back(std::abs(patch[y * patchSide + x]));
  }
  return medianOf(std::move(strays)) > 0.2F;
}

/// Beside strong print, light pencil looks like grain. So blanks are read again as if the print were as
/// faint. Mere traces count only on a page that someone has written on.
void addFaintWriting(Guesses& guesses, const Image& even, const Contrasts& contrasts) {
  constexpr float faintest = 7;
  constexpr float sure = 4;
  constexpr int habit = 5;
  Guesses faint;
  CellSet plain;
  const CellSet traces = cellsWhere(CellSet::full() - digitCells(guesses), [&](Cell cell) {
    const float contrast = contrasts.ofCell[cell.index];
    if (contrast < faintest || contrast > 0.4F * contrasts.usual) return false;
    const Patch patch = normalised(patchOf(even, cell), contrast);
    const Guess& seen = faint[cell.index] = guess(patch);
    if (seen.costs[0] <= sure || seen.turned >= 0 || !seen.mayBeHandwritten()) return false;
    // Print that shows through from the back of the page is not handwritten. Grain that is so much
    // strengthened can be, but seldom makes a good digit.
    if (seen.handwriting > 0 && (seen.costs[0] > 2 * sure || !isGrainy(patch))) plain.add(cell);
    return true;
  });
  if (plain.empty() && std::ranges::none_of(guesses, &Guess::isPlainlyWritten)) return;
  for (const Cell cell : traces) {
    Guess& seen = guesses[cell.index] = faint[cell.index];
    if (plain.has(cell) && plain.size() >= habit) continue;
    // A mere trace, or one of a few, may have been rubbed out. So a blank stays a little likelier.
    seen.costs[0] = -1;
    seen.rebase();
  }
}

}  // namespace

Image evened(const Image& straight) {
  float ink = 0;
  for (const Cell cell : all<Cell>) ink += std::clamp(levelsOf(patchOf(straight, cell)).ink, -20.0F, 20.0F);
  return ink < 0 && !isEvenlyLit(straight) ? withoutShadows(straight) : straight;
}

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
  const Contrasts contrasts(even);
  const float usual = contrasts.usual;
  const bool onScreen = isEvenlyLit(straight);
  Guesses guesses;
  std::array<int, Cell::count> heights{};
  CellSet written;
  for (const Cell cell : all<Cell>) {
    const Patch patch = normalised(patchOf(even, cell), usual);
    const bool isBare = onScreen && contrasts.ofCell[cell.index] < 2 && inkBox(patch, 5).height() == 0;
    Guess& seen = guesses[cell.index] = isBare ? certainBlank() : guess(patch);
    if (!onScreen && seen.handwriting > 0) written.add(cell);
    const Box ink = inkBox(patch, written.has(cell) ? 5 : 8);
    if (seen.margin() < clearMargin)
      seen = secondOpinion(even, cell, usual, written.has(cell) ? lookAtWriting(ink) : Look{}, seen);
    const bool mayBeMark = onScreen && seen.value() != 0 && seen.costs[0] < 2 * clearMargin;
    heights[cell.index] = mayBeMark ? std::min(ink.height(), glyphHeight(straight, cell)) : ink.height();
  }
  discountSmallInk(guesses, heights, written);
  discountSmudges(guesses, written);
  addFaintWriting(guesses, even, contrasts);
  return guesses;
}

CellSet digitCells(const Guesses& guesses) {
  return cellsWhere(CellSet::full(), [&](Cell cell) { return guesses[cell.index].value() != 0; });
}

CellSet filledCells(const Grid& values) {
  return cellsWhere(CellSet::full(), [&](Cell cell) { return values[cell.index] != 0; });
}

Grid valuesIn(CellSet cells, const Guesses& guesses) {
  Grid values{};
  for (const Cell cell : cells) values[cell.index] = static_cast<uint8_t>(guesses[cell.index].value());
  return values;
}

}  // namespace pigeonhole::scan
