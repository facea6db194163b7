// Where a grid lies in a picture. Each crossing has its own place, so the page may be curved.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "grid/types.hpp"
#include "scan/image.hpp"
#include "scan/lines.hpp"

namespace pigeonhole::scan {

/// A crossing that has been seen.
struct Anchor {
  int column = 0;
  int row = 0;
  Point place;
};

/// Where a crossing should be, by a least-squares fit that trusts the nearest anchors most.
/// The anchors must not all lie on one line.
Frame frameAt(std::span<const Anchor> anchors, int column, int row);

struct Mesh {
  /// By row, then column.
  std::array<std::array<Point, 10>, 10> crossings{};

  /// A flat grid in perspective. Nothing unless the corners are convex; they may run either way round.
  static std::optional<Mesh> between(Corners corners);

  Corners corners() const { return {crossings[0][0], crossings[0][9], crossings[9][9], crossings[9][0]}; }
  float cellSide() const { return std::sqrt(std::abs(areaOf(corners()))) / 9; }
  /// A crossing, with the steps to its neighbours.
  Frame frameOf(int column, int row) const;
  /// The same grid, numbered so that its straightened picture is turned a quarter clockwise.
  Mesh turned() const;
  /// Moved onto the lines that are near, without following any one crossing that strays from its neighbours.
  Mesh snapped(const LineProbe& probe) const;
  /// With every line quite level or upright, if most crossings lie on such lines already.
  Mesh squared() const;
};

inline constexpr int straightCellSide = 64;

/// The grid as seen from straight above, with `straightCellSide` pixels to a cell.
Image straighten(const Pyramid& pyramid, const Mesh& mesh);

/// Where a cell's top left corner is in a straightened grid.
inline Point cornerOf(Cell cell) {
  return Point{static_cast<float>(cell.column()), static_cast<float>(cell.row())} * straightCellSide;
}

inline constexpr Point cellMiddle = {straightCellSide / 2.0F, straightCellSide / 2.0F};

/// A pixel of a straightened grid, counted from that corner.
inline const Pixel& pixelIn(const Image& straight, Cell cell, int x, int y) {
  return straight.at(cell.column() * straightCellSide + x, cell.row() * straightCellSide + y);
}

}  // namespace pigeonhole::scan
