#include "scan/authorship.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "grid/geometry.hpp"
#include "scan/handwriting.hpp"
#include "scan/ink.hpp"
#include "scan/light.hpp"
#include "scan/owners.hpp"
#include "scan/shading.hpp"
#include "scan/spelling.hpp"

namespace pigeonhole::scan {
namespace {

constexpr int fewestGivens = 17;
/// A bold digit's strokes are at least this much wider than the same digit's in regular weight.
constexpr float boldness = 1.17F;
/// Strokes this much wider are bold whichever the digits are.
constexpr float plainBoldness = 1.4F;

/// The printed digits of a grid, and how they look.
class Print {
 public:
  Print(CellSet digits, const Image& straight, const Guesses& guesses)
      : digits_(digits),
        values_(valuesIn(digits, guesses)),
        guesses_(guesses),
        evenlyLit_(isEvenlyLit(straight)) {
    for (const Cell cell : digits) inks_[cell.index] = inkOf(straight, cell);
  }

  Authorship authorship() const {
    const CellSet light = cellsWhere(digits_, [&](Cell cell) { return ink(cell).grey > ink(cell).paper; });
    const CellSet inverted = 2 * light.size() < digits_.size() ? light : digits_ - light;
    const CellSet reddened = reddenedByClash();
    Authorship result = chooseGivens(stylesOf(digits_ - inverted - reddened), inverted | reddened);
    if (reddened.any()) placeReddened(reddened, result);
    if (inverted.any()) placeInverted(inverted - reddened, result);
    return result;
  }

  CellSet inColour() const {
    return cellsWhere(digits_, [&](Cell cell) { return length(ink(cell).hue) > 50; });
  }

 private:
  const Ink& ink(Cell cell) const { return inks_[cell.index]; }
  bool isPuzzle(CellSet cells) const { return hasOneSolution(valuesIn(cells, guesses_)); }

  template <class Measure>
  float mean(CellSet cells, Measure measure) const {
    float sum = 0;
    for (const Cell cell : cells) sum += measure(ink(cell));
    return sum / static_cast<float>(std::max(cells.size(), 1));
  }
  float meanWidth(CellSet cells) const {
    return mean(cells, [](const Ink& each) { return each.strokeWidth; });
  }

  /// Light and focus vary across a photograph, so there only a plain change of hue counts.
  bool sameColour(const Ink& a, const Ink& b) const {
    return length(a.hue - b.hue) < 30 && (!evenlyLit_ || std::abs(a.grey - b.grey) < 24);
  }

  /// The cells linked to the first of them by a chain of like colours.
  CellSet firstColourOf(CellSet cells) const {
    CellSet group = {cells.first()};
    for (CellSet waiting = group; waiting.any();) {
      const Cell cell = waiting.first();
      const CellSet alike =
          cellsWhere(cells - group, [&](Cell other) { return sameColour(ink(cell), ink(other)); });
      group |= alike;
      waiting = (waiting | alike) - CellSet{cell};
    }
    return group;
  }

  /// Widths vary from digit to digit within a font, so the evidence for two weights is the number of pairs of
  /// one digit that come in both. Failing those, only a wide gap counts. 0 means none.
  int evidenceOfWeights(CellSet thin, CellSet thick) const {
    int evidence = meanWidth(thick) > plainBoldness * meanWidth(thin) ? 1 : 0;
    for (const Cell a : thin) {
      for (const Cell b : thick) {
        if (values_[a.index] != values_[b.index]) continue;
        if (ink(b).strokeWidth < boldness * ink(a).strokeWidth) return 0;
        evidence += 2;
      }
    }
    return evidence;
  }

  /// The thin cells, if the rest are bold.
  CellSet thinOf(CellSet cells) const {
    CellSet best;
    // Of splits with equal evidence, that at the widest gap wins.
    std::pair<int, float> bestMerit;
    for (const Cell boundary : cells) {
      const float width = ink(boundary).strokeWidth;
      const CellSet thin = cellsWhere(cells, [&](Cell cell) { return ink(cell).strokeWidth < width; });
      float gap = width;
      for (const Cell cell : thin) gap = std::min(gap, width - ink(cell).strokeWidth);
      const std::pair merit = {thin.any() ? evidenceOfWeights(thin, cells - thin) : 0, gap};
      if (merit.first == 0 || merit <= bestMerit) continue;
      bestMerit = merit;
      best = thin;
    }
    return best;
  }

  /// Groups of one colour and weight. Givens tend to be stronger, bolder and plainer, and such groups come
  /// first.
  std::vector<CellSet> stylesOf(CellSet cells) const {
    const auto authority = [&](CellSet style) {
      return mean(style, [](const Ink& each) {
        return std::abs(each.grey - each.paper) + 25 * each.strokeWidth - length(each.hue);
      });
    };
    std::vector<CellSet> styles;
    while (cells.any()) {
      const CellSet colour = firstColourOf(cells);
      const CellSet thin = evenlyLit_ ? thinOf(colour) : CellSet{};
      for (const CellSet style : {thin, colour - thin}) {
        if (style.any())
          styles.insert(std::ranges::upper_bound(styles, authority(style), std::ranges::greater{}, authority),
                        style);
      }
      cells -= colour;
    }
    return styles;
  }

  /// The solver arbitrates: the givens, with any of unknown style, must make a puzzle by themselves.
  Authorship chooseGivens(const std::vector<CellSet>& styles, CellSet unknown) const {
    const auto main =
        std::ranges::find_if(styles, [&](CellSet style) { return (style | unknown).size() >= fewestGivens; });
    if (styles.size() < 2 || main == styles.end()) return {};
    const CellSet known = digits_ - unknown;
    for (const CellSet style : styles) {
      if (isPuzzle(style | unknown)) return {.placed = known - style};
    }
    // Some givens may be highlighted in a colour of their own.
    CellSet highlighted = known - *main;
    for (const CellSet style : styles) {
      if (style.size() < highlighted.size() && isPuzzle(*main | style | unknown)) highlighted = style;
    }
    if (!isPuzzle(*main | highlighted | unknown)) return {.placed = known - *main};
    return {.placed = known - *main - highlighted, .unclear = highlighted};
  }

  /// Apps turn both digits of a clash red, whoever wrote them.
  CellSet reddenedByClash() const {
    const CellSet red =
        cellsWhere(digits_, [&](Cell cell) { return ink(cell).hue.x > 50 + std::abs(ink(cell).hue.y); });
    return cellsWhere(red, [&](Cell cell) {
      return cellsWhere(red & peersOf(cell),
                        [&](Cell peer) { return values_[peer.index] == values_[cell.index]; })
          .any();
    });
  }

  void placeReddened(CellSet reddened, Authorship& result) const {
    const CellSet givens = digits_ - reddened - result.placed;
    // Where all digits are of one weight, a bold 1 and a regular 8 must not be compared.
    const auto isThinnerThanGivens = [&](Cell cell) {
      const CellSet same =
          cellsWhere(givens, [&](Cell given) { return values_[given.index] == values_[cell.index]; });
      return boldness * ink(cell).strokeWidth < meanWidth(same.any() ? same : givens);
    };
    const Authorship settled = settleOwners(
        {.givens = givens, .unknown = reddened, .likelyPlaced = cellsWhere(reddened, isThinnerThanGivens)},
        values_);
    result.placed |= settled.placed;
    result.unclear |= settled.unclear;
  }

  /// A selected cell often has its colours reversed, which hides whose digit it is unless its weight tells.
  void placeInverted(CellSet inverted, Authorship& result) const {
    constexpr int wellUnderWay = 8;
    const CellSet givens = digits_ - inverted - result.placed;
    const float givenWidth = meanWidth(givens);
    const float playerWidth = meanWidth(result.placed);
    const bool weightTells = result.placed.any() && givenWidth > boldness * playerWidth;
    const bool underWay = result.placed.size() >= wellUnderWay;
    for (const Cell cell : inverted) {
      if (!isPuzzle(digits_ - result.placed - CellSet{cell})) continue;
      const float width = ink(cell).strokeWidth;
      const bool isThin =
          weightTells ? 2 * width < givenWidth + playerWidth : plainBoldness * width < givenWidth;
      if (isThin || (underWay && !weightTells)) result.placed.add(cell);
      if (!weightTells) result.unclear.add(cell);
    }
  }

  CellSet digits_;
  Grid values_;
  const Guesses& guesses_;
  std::array<Ink, Cell::count> inks_{};
  bool evenlyLit_;
};

/// Ink tells more where it agrees with the shading, because a highlight does not hide it.
Authorship withShading(const Authorship& byInk, const Shading& shading, const Guesses& guesses) {
  const CellSet digits = digitCells(guesses);
  const CellSet unshaded = digits - shading.givens - shading.highlighted;
  if (byInk.placed - shading.highlighted == unshaded && (unshaded.any() || shading.highlighted.empty()))
    return byInk;
  Authorship result =
      settleOwners({.givens = shading.givens,
                    .unknown = shading.highlighted,
                    .likelyPlaced = byInk.placed | (unshaded.any() ? shading.amongBlanks : CellSet{})},
                   valuesIn(digits, guesses));
  result.placed |= unshaded;
  return result;
}

}  // namespace

Authorship authorshipOf(const Image& straight, const Guesses& guesses, bool hasCages) {
  const Authorship handwriting = findHandwriting(straight, guesses);
  const Print printed(digitCells(guesses) - handwriting.placed, straight, guesses);
  Authorship print = printed.authorship();
  // A killer's givens are too few to be known by making a puzzle.
  if (hasCages && print.placed.empty()) print.placed = printed.inColour();
  const Authorship byInk{.placed = print.placed | handwriting.placed,
                         .unclear = print.unclear | handwriting.unclear};
  const std::optional<Shading> shading = findShading(straight, guesses);
  return shading ? withShading(byInk, *shading, guesses) : byInk;
}

}  // namespace pigeonhole::scan
