// Tries to undo every slip, and ranks those that leave one solution by two things: how easily the slip is
// made, and how much the mended puzzle looks like a published one. Two points stand for about twice as
// likely.
#include "logic/typos.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "grid/sorting.hpp"
#include "search/search.hpp"

namespace pigeonhole {
namespace {

using Slip = Typo::Slip;

Slip slipBetween(int typed, int meant) {
  if (typed == 0) return Slip::Missing;
  if (meant == 0) return Slip::Extra;
  constexpr std::array<std::string_view, 10> lookAlikes = {"",   "7",   "7",  "58",  "9",
                                                           "36", "589", "12", "369", "468"};
  if (lookAlikes[typed].find(static_cast<char>('0' + meant)) != std::string_view::npos)
    return Slip::LookAlike;
  const int apart = std::abs(typed - meant);
  return apart == 1 || apart == 3 ? Slip::NearKey : Slip::OtherDigit;
}

std::vector<Typo> everySlipIn(const Grid& givens) {
  std::vector<Typo> typos;
  const auto addExchange = [&](Cell one, Cell other) {
    const int first = givens[one.index];
    const int second = givens[other.index];
    if (first != second)
      typos.push_back(
          {first == 0 || second == 0 ? Slip::Shifted : Slip::Swapped, {{one, second}, {other, first}}});
  };
  for (const Cell cell : all<Cell>) {
    for (int value = 0; value <= Digit::count; ++value) {
      if (value != givens[cell.index])
        typos.push_back({slipBetween(givens[cell.index], value), {{cell, value}}});
    }
    // In a line of 81, the end of a row is beside the start of the next.
    if (cell.index + 1 < Cell::count) addExchange(cell, Cell(cell.index + 1));
    if (cell.index + 9 < Cell::count) addExchange(cell, Cell(cell.index + 9));
  }
  return typos;
}

int pointsForSlip(const Typo& typo) {
  // A grid is copied row by row, so a digit seldom strays up or down.
  if (typo.changes.back().cell.index - typo.changes.front().cell.index == 9) return 5;
  switch (typo.slip) {
    case Slip::Extra: return 0;
    case Slip::OtherDigit: return 5;
    case Slip::NearKey:
    case Slip::LookAlike: return 9;
    default: return 11;
  }
}

bool hasOneSolution(const Grid& givens) { return countSolutions({.givens = givens}, 2) == 1; }

/// Most published puzzles have a symmetric pattern, and givens to spare. One that is unique by chance has
/// fewer.
int pointsForLooks(const Grid& givens) {
  constexpr int forSymmetry = 20;
  bool symmetric = true;
  int spare = 0;
  for (const Cell cell : all<Cell>) {
    if (givens[cell.index] == 0) continue;
    symmetric = symmetric && givens[Cell::count - 1 - cell.index] != 0;
    Grid without = givens;
    without[cell.index] = 0;
    spare += hasOneSolution(without) ? 1 : 0;
  }
  return spare + (symmetric ? forSymmetry : 0);
}

}  // namespace

std::optional<std::vector<Typo>> findTypos(const Grid& givens, const KeepGoing& keepGoing) {
  std::vector<Typo> slips = hasOneSolution(givens) ? std::vector<Typo>() : everySlipIn(givens);
  std::vector<std::pair<int, size_t>> ranked;
  for (size_t i = 0; i < slips.size(); ++i) {
    if (!mayGoOn(keepGoing)) return std::nullopt;
    Grid mended = givens;
    for (const auto [cell, value] : slips[i].changes) mended[cell.index] = static_cast<uint8_t>(value);
    if (hasOneSolution(mended)) ranked.emplace_back(-pointsForSlip(slips[i]) - pointsForLooks(mended), i);
  }
  sortAscending(ranked);
  std::vector<Typo> typos;
  typos.reserve(ranked.size());
  for (const auto& entry : ranked) typos.push_back(std::move(slips[entry.second]));
  return typos;
}

}  // namespace pigeonhole
