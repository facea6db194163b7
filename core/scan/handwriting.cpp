#include "scan/handwriting.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "scan/ink.hpp"
#include "scan/median.hpp"
#include "scan/owners.hpp"
#include "scan/spelling.hpp"

namespace pigeonhole::scan {
namespace {

using PerCell = std::array<float, Cell::count>;

/// The natural logarithm, near enough, by square roots alone.
float roughLog(float value) {
  const float root = std::sqrt(std::sqrt(std::sqrt(value)));
  return 4 * (root - 1 / root);
}

/// Something measured of each digit, in which one page's print is all alike.
struct Trait {
  /// A difference that noise alone could make.
  float noise = 0;
  PerCell values{};
};

using Traits = std::array<Trait, 6>;

Traits traitsOf(CellSet digits, const Image& straight) {
  Traits traits = {{{0.03F}, {0.025F}, {0.025F}, {0.3F}, {1}, {1.2F}}};
  for (const Cell cell : digits) {
    const Ink ink = inkOf(straight, cell);
    const float light = std::max({ink.paper, ink.grey, 1.0F});
    const std::array values = {std::abs(ink.paper - ink.grey) / light,
                               ink.hue.x / light,
                               ink.hue.y / light,
                               ink.strokeWidth,
                               ink.bottom - ink.top,
                               (ink.top + ink.bottom) / 2};
    for (size_t i = 0; i < traits.size(); ++i) traits[i].values[cell.index] = values[i];
  }
  return traits;
}

/// How a trait varies among some digits. A few that do not belong among them change it little.
struct Spread {
  float middle = 0;
  float width = 0;

  Spread(const Trait& trait, CellSet cells) {
    std::vector<float> values;
    for (const Cell cell : cells) values.push_back(trait.values[cell.index]);
    middle = medianOf(values);
    for (float& value : values) value = std::abs(value - middle);
    std::ranges::sort(values);
    width = std::max(values[2 * values.size() / 3], trait.noise);
  }

  /// By Student's distribution, whose long tails keep one blot from deciding.
  float logLikelihood(float value) const {
    const float distance = (value - middle) / width;
    return -roughLog(width) - 2.5F * roughLog(1 + distance * distance / 4);
  }
};

/// The log-odds that each digit is handwritten. The network sees one cell at a time, and a neat digit can
/// pass for some font. So its opinions serve to learn what this page's print and this person's pen look like.
PerCell oddsOfHandwriting(CellSet digits, const Image& straight, const Guesses& guesses) {
  PerCell byShape{};
  for (const Cell cell : digits) byShape[cell.index] = guesses[cell.index].handwriting;
  const Traits traits = traitsOf(digits, straight);
  PerCell odds = byShape;
  for (int round = 0; round < 3; ++round) {
    const CellSet written = cellsWhere(digits, [&](Cell cell) { return odds[cell.index] > 0; });
    if (written.empty() || written == digits) break;
    odds = byShape;
    for (const Trait& trait : traits) {
      const Spread print(trait, digits - written);
      Spread pen(trait, written);
      // A few digits may be alike by chance.
      pen.width = std::max(pen.width, print.width * (1 + 3 / static_cast<float>(written.size())));
      for (const Cell cell : digits) {
        const float value = trait.values[cell.index];
        odds[cell.index] += pen.logLikelihood(value) - print.logLikelihood(value);
      }
    }
  }
  return odds;
}

}  // namespace

Authorship findHandwriting(const Image& straight, const Guesses& guesses) {
  constexpr float sure = 3;
  constexpr float beyondDoubt = 9;
  constexpr int fewestPrinted = 10;
  const CellSet digits = digitCells(guesses);
  const CellSet suspects = cellsWhere(digits, [&](Cell cell) { return guesses[cell.index].handwriting > 0; });
  if (suspects.empty()) return {};
  const PerCell odds = oddsOfHandwriting(digits, evened(straight), guesses);
  if (std::ranges::none_of(guesses, &Guess::isPlainlyWritten))
    return {.unclear = cellsWhere(suspects, [&](Cell cell) { return odds[cell.index] > -sure; })};

  const CellSet written = cellsWhere(digits, [&](Cell cell) { return odds[cell.index] > 0; });
  if ((digits - written).size() < fewestPrinted) return {.unclear = written};
  const auto within = [&](float limit) {
    return cellsWhere(digits, [&](Cell cell) { return std::abs(odds[cell.index]) < limit; });
  };
  const auto askSolver = [&](CellSet unknown) -> std::optional<Authorship> {
    const Claims claims{.givens = digits - written - unknown, .unknown = unknown, .likelyPlaced = written};
    const CellSet placed = (written - unknown) | settleOwners(claims, valuesIn(digits, guesses)).placed;
    if (!hasOneSolution(valuesIn(digits - placed, guesses))) return std::nullopt;
    return Authorship{.placed = placed, .unclear = within(sure) | (placed ^ written)};
  };
  if (const auto settled = askSolver(within(sure))) return *settled;
  if (respell(valuesIn(digits - written, guesses), guesses))
    return {.placed = written, .unclear = within(sure)};
  const CellSet unclear = within(beyondDoubt);
  if (const auto settled = askSolver(unclear)) return *settled;
  // A crease through a printed digit both disguises it and makes it hard to read.
  const bool arePrint = respell(valuesIn((digits - written) | unclear, guesses), guesses).has_value();
  return {.placed = arePrint ? written - unclear : written, .unclear = unclear};
}

}  // namespace pigeonhole::scan
