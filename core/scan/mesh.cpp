#include "scan/mesh.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace pigeonhole::scan {
namespace {

using Places = std::array<float, 10>;

/// Where each of ten parallel lines lies, given where it lies at each of its crossings.
template <class PlaceAt>
Places medianLines(PlaceAt placeAt) {
  Places lines;
  for (int line = 0; line <= 9; ++line) {
    Places places;
    for (int crossing = 0; crossing <= 9; ++crossing) places[crossing] = placeAt(line, crossing);
    std::ranges::sort(places);
    lines[line] = (places[4] + places[5]) / 2;
  }
  // A border may be missing, or lost against the page.
  const float pitch = (lines[8] - lines[1]) / 7;
  if (std::abs(lines[1] - lines[0] - pitch) > 0.1F * pitch) lines[0] = lines[1] - pitch;
  if (std::abs(lines[9] - lines[8] - pitch) > 0.1F * pitch) lines[9] = lines[8] + pitch;
  return lines;
}

}  // namespace

Frame frameAt(std::span<const Anchor> anchors, int column, int row) {
  const auto offsetOf = [&](const Anchor& anchor) {
    return Point{static_cast<float>(anchor.column - column), static_cast<float>(anchor.row - row)};
  };
  const auto weightOf = [](Point offset) {
    const float spread = 1 + std::max(dot(offset, offset), 1.0F);
    return 1 / (spread * spread * spread);
  };
  float total = 0;
  Point meanOffset;
  Point meanPlace;
  for (const Anchor& anchor : anchors) {
    const float weight = weightOf(offsetOf(anchor));
    total += weight;
    meanOffset = meanOffset + offsetOf(anchor) * weight;
    meanPlace = meanPlace + anchor.place * weight;
  }
  meanOffset = meanOffset * (1 / total);
  meanPlace = meanPlace * (1 / total);

  // The normal equations: the offsets' covariance times (across, down) is their covariance with the places.
  Point columnCovariance;
  Point rowCovariance;
  Point placeByColumn;
  Point placeByRow;
  for (const Anchor& anchor : anchors) {
    const Point offset = offsetOf(anchor) - meanOffset;
    const Point weighted = offset * (weightOf(offsetOf(anchor)) / total);
    columnCovariance = columnCovariance + offset * weighted.x;
    rowCovariance = rowCovariance + offset * weighted.y;
    placeByColumn = placeByColumn + (anchor.place - meanPlace) * weighted.x;
    placeByRow = placeByRow + (anchor.place - meanPlace) * weighted.y;
  }
  const float inverse = 1 / cross(columnCovariance, rowCovariance);
  const Point across = (placeByColumn * rowCovariance.y - placeByRow * columnCovariance.y) * inverse;
  const Point down = (placeByRow * columnCovariance.x - placeByColumn * rowCovariance.x) * inverse;
  return {.origin = meanPlace - across * meanOffset.x - down * meanOffset.y, .across = across, .down = down};
}

std::optional<Mesh> Mesh::between(Corners corners) {
  if (areaOf(corners) < 0) std::swap(corners[1], corners[3]);
  // In perspective, each corner counts in proportion to the triangle that the other three make.
  std::array<float, 4> weights{};
  for (int i = 0; i < 4; ++i) {
    const Point opposite = corners[(i + 2) % 4];
    weights[i] = cross(corners[(i + 3) % 4] - opposite, corners[(i + 1) % 4] - opposite);
    if (!std::isfinite(weights[i]) || weights[i] < 1) return std::nullopt;
  }
  Mesh mesh;
  for (int row = 0; row <= 9; ++row) {
    for (int column = 0; column <= 9; ++column) {
      const std::array nearness = {(9 - column) * (9 - row), column * (9 - row), column * row,
                                   (9 - column) * row};
      Point sum;
      float total = 0;
      for (int i = 0; i < 4; ++i) {
        const float weight = weights[i] * static_cast<float>(nearness[i]);
        sum = sum + corners[i] * weight;
        total += weight;
      }
      mesh.crossings[row][column] = sum * (1 / total);
    }
  }
  return mesh;
}

Frame Mesh::frameOf(int column, int row) const {
  const int left = std::min(column, 8);
  const int top = std::min(row, 8);
  return {.origin = crossings[row][column],
          .across = crossings[row][left + 1] - crossings[row][left],
          .down = crossings[top + 1][column] - crossings[top][column]};
}

Mesh Mesh::turned() const {
  Mesh result;
  for (int row = 0; row <= 9; ++row) {
    for (int column = 0; column <= 9; ++column) result.crossings[row][column] = crossings[9 - column][row];
  }
  return result;
}

Mesh Mesh::snapped(const LineProbe& probe) const {
  std::vector<Anchor> anchors;
  for (int row = 0; row <= 9; ++row) {
    for (int column = 0; column <= 9; ++column) {
      const Crossing seen = probe.crossingNear(frameOf(column, row));
      if (seen.strength >= faintestCrossing) anchors.push_back({column, row, seen.place});
    }
  }
  // More than any one line of the grid holds.
  if (anchors.size() <= 10) return *this;
  Mesh result;
  for (int row = 0; row <= 9; ++row) {
    for (int column = 0; column <= 9; ++column)
      result.crossings[row][column] = frameAt(anchors, column, row).origin;
  }
  const float tolerance = 0.08F * cellSide();
  for (const Anchor& anchor : anchors) {
    Point& fitted = result.crossings[anchor.row][anchor.column];
    if (length(anchor.place - fitted) < tolerance) fitted = mix(fitted, anchor.place, 0.6F);
  }
  return result;
}

Mesh Mesh::squared() const {
  const Places columns = medianLines([&](int column, int row) { return crossings[row][column].x; });
  const Places rows = medianLines([&](int row, int column) { return crossings[row][column].y; });
  Mesh result;
  int near = 0;
  for (int row = 0; row <= 9; ++row) {
    for (int column = 0; column <= 9; ++column) {
      const Point place = result.crossings[row][column] = {columns[column], rows[row]};
      near += length(place - crossings[row][column]) < 0.04F * cellSide() ? 1 : 0;
    }
  }
  return near >= 55 ? result : *this;
}

Image straighten(const Pyramid& pyramid, const Mesh& mesh) {
  constexpr int side = 9 * straightCellSide;
  const Image& source = pyramid.levelFor(mesh.cellSide(), 0.75F * straightCellSide);
  const auto shareOf = [](int pixel) {
    return (static_cast<float>(pixel % straightCellSide) + 0.5F) / straightCellSide;
  };
  Image straight{.width = side, .height = side};
  straight.pixels.reserve(static_cast<size_t>(side) * side);
  for (int y = 0; y < side; ++y) {
    const int row = y / straightCellSide;
    std::array<Point, 10> line;
    for (int i = 0; i <= 9; ++i)
      line[i] = mix(mesh.crossings[row][i], mesh.crossings[row + 1][i], shareOf(y));
    for (int x = 0; x < side; ++x) {
      const Point place = mix(line[x / straightCellSide], line[x / straightCellSide + 1], shareOf(x));
      straight.pixels.push_back(source.colourAt(place));
    }
  }
  return straight;
}

}  // namespace pigeonhole::scan
