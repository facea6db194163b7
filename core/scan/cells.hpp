// Runs the network over a straightened grid.
#pragma once

#include <array>

#include "grid/puzzle.hpp"
#include "scan/image.hpp"
#include "scan/network.hpp"

namespace pigeonhole::scan {

using Guesses = std::array<Guess, Cell::count>;

/// The grid as it is best read. Only paper has shadows; a screen may have light ink, or both kinds.
Image evened(const Image& straight);

/// How many quarter turns clockwise stand the digits upright.
int turnsToUpright(const Image& straight);

Guesses guessCells(const Image& straight);

template <class Test>
CellSet cellsWhere(CellSet cells, Test test) {
  CellSet chosen;
  for (const Cell cell : cells) {
    if (test(cell)) chosen.add(cell);
  }
  return chosen;
}

/// The cells that are likelier to hold a digit than not.
CellSet digitCells(const Guesses& guesses);

CellSet filledCells(const Grid& values);

/// The likeliest values of these cells, and 0 elsewhere.
Grid valuesIn(CellSet cells, const Guesses& guesses);

}  // namespace pigeonhole::scan
