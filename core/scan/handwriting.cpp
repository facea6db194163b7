#include "scan/handwriting.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "scan/ink.hpp"
#include "scan/spelling.hpp"

namespace pigeonhole::scan {
namespace {

/// The log-odds from which a digit is suspected, once others show that someone has written on the page.
constexpr float suspicion = -4;

float darknessOf(const Ink& ink) {
  return std::abs(ink.paper - ink.grey) / std::max({ink.paper, ink.grey, 1.0F});
}

struct Suspect {
  float odds = 0;
  Cell cell;
};

/// The digits, most like print first. Pencil is fainter than the print around it, and a pen has its own
/// colour.
std::vector<Suspect> rankDigits(CellSet digits, const Image& straight, const Guesses& guesses) {
  constexpr int samples = 7;
  const auto rank = [&](auto oddsOf) {
    std::vector<Suspect> ranked;
    for (const Cell cell : digits) {
      const float odds = oddsOf(cell);
      ranked.insert(std::ranges::upper_bound(ranked, odds, {}, &Suspect::odds), {odds, cell});
    }
    return ranked;
  };
  const std::vector<Suspect> byShape = rank([&](Cell cell) { return guesses[cell.index].handwriting; });
  float printDarkness = 0;
  Point printHue;
  for (int i = 0; i < samples; ++i) {
    const Ink ink = inkOf(straight, byShape[i % byShape.size()].cell);
    printDarkness += darknessOf(ink) / samples;
    printHue = printHue + ink.hue * (1.0F / samples);
  }
  return rank([&](Cell cell) {
    const Ink ink = inkOf(straight, cell);
    const bool otherInk = darknessOf(ink) < 0.75F * printDarkness || length(ink.hue - printHue) > 30;
    return guesses[cell.index].handwriting + (otherInk ? 8.0F : 0.0F);
  });
}

}  // namespace

Handwriting findHandwriting(const Image& straight, const Guesses& guesses) {
  const CellSet digits = digitCells(guesses);
  CellSet suspected = cellsWhere(digits, [&](Cell cell) { return guesses[cell.index].handwriting > 0; });
  // One alone is as likely to be a blot on the print.
  if (!suspected.several()) return {.suspected = suspected};

  const std::vector<Suspect> ranked = rankDigits(digits, straight, guesses);
  for (const Suspect& suspect : ranked) {
    if (suspect.odds > suspicion) suspected.add(suspect.cell);
  }
  if (respell(valuesIn(digits - suspected, guesses), guesses))
    return {.suspected = suspected, .added = suspected};
  CellSet added = suspected;
  for (const Suspect& suspect : ranked) {
    if (!added.has(suspect.cell)) continue;
    added.remove(suspect.cell);
    if (hasOneSolution(valuesIn(digits - added, guesses))) return {.suspected = suspected, .added = added};
  }
  return {.suspected = suspected};
}

}  // namespace pigeonhole::scan
