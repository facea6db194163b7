// Neighbours, mirror images and random picks, for laying out shapes.
#pragma once

#include <optional>

#include "grid/puzzle.hpp"
#include "grid/random.hpp"

namespace pigeonhole::making {

inline std::optional<Cell> cellBeside(Cell cell, int down, int across) {
  const int row = cell.row() + down;
  const int column = cell.column() + across;
  if (std::min(row, column) < 0 || std::max(row, column) >= gridSize()) return std::nullopt;
  return Cell::at(row, column);
}

/// The cells that share an edge with this one.
inline CellSet neighboursOf(Cell cell) {
  CellSet neighbours;
  for (const auto& [down, across] : {std::pair(-1, 0), {0, -1}, {0, 1}, {1, 0}}) {
    if (const std::optional<Cell> other = cellBeside(cell, down, across)) neighbours.add(*other);
  }
  return neighbours;
}

/// The other cells that share an edge with one of these.
inline CellSet borderOf(CellSet cells) {
  CellSet border;
  for (const Cell cell : cells) border |= neighboursOf(cell);
  return border - cells;
}

inline bool isInOnePiece(CellSet cells) {
  if (cells.empty()) return false;
  CellSet reached{cells.first()};
  for (CellSet edge = reached; edge.any(); reached |= edge) edge = (borderOf(edge) & cells) - reached;
  return reached == cells;
}

/// Where a half turn of the grid takes a cell.
inline Cell twinOf(Cell cell) {
  return Cell::at(gridSize() - 1 - cell.row(), gridSize() - 1 - cell.column());
}

inline CellSet twinsOf(CellSet cells) {
  CellSet twins;
  for (const Cell cell : cells) twins.add(twinOf(cell));
  return twins;
}

/// The rows and columns that the cells span.
inline std::pair<int, int> extentOf(CellSet cells) {
  unsigned rows = 0;
  unsigned columns = 0;
  for (const Cell cell : cells) {
    rows |= 1U << cell.row();
    columns |= 1U << cell.column();
  }
  return {std::popcount(rows), std::popcount(columns)};
}

/// One member of a set that is not empty.
template <class Mask>
auto pickFrom(Mask members, Random& random) {
  for (int skip = random.below(members.size()); skip > 0; --skip) members.dropFirst();
  return members.first();
}

inline std::vector<Cell> shuffledCells(Random& random) {
  std::vector<Cell> cells;
  for (const Cell cell : all<Cell>) cells.push_back(cell);
  random.shuffle(cells);
  return cells;
}

inline int cellCount() { return gridSize() * gridSize(); }

}  // namespace pigeonhole::making
