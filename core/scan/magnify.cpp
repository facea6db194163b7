#include "scan/magnify.hpp"

#include <algorithm>
#include <array>

#include "scan/glyphs.hpp"
#include "scan/ink.hpp"
#include "scan/light.hpp"
#include "scan/mesh.hpp"

namespace pigeonhole::scan {
namespace {

/// The box of a shape in the middle of its cell that is plainly the tallest there, or else an empty one.
Box loneShapeIn(const Image& straight, Cell cell) {
  const std::vector<Box> boxes = Glyphs(straight, cell).boxes();
  if (boxes.empty()) return {};
  const Box tallest = std::ranges::max(boxes, {}, &Box::height);
  const bool alone = std::ranges::count_if(
                         boxes, [&](const Box& box) { return 4 * box.height() > 3 * tallest.height(); }) == 1;
  return alone && length(tallest.middle() - cellMiddle) < 0.15F * straightCellSide ? tallest : Box{};
}

template <class PixelAt>
void repaint(Image& straight, Cell cell, PixelAt pixelAt) {
  for (int y = 0; y < straightCellSide; ++y) {
    Pixel* row =
        &straight
             .pixels[(cell.row() * straightCellSide + y) * straight.width + cell.column() * straightCellSide];
    for (int x = 0; x < straightCellSide; ++x)
      row[x] = pixelAt(Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} - cellMiddle);
  }
}

}  // namespace

std::optional<Image> withDigitsMagnified(const Image& straight) {
  constexpr int largestSmall = 36 * straightCellSide / 100;
  constexpr float wantedSize = 0.55F * straightCellSide;
  // A puzzle has more digits than this, and they are its largest lone shapes.
  constexpr int fewDigits = 10;
  if (!isEvenlyLit(straight)) return std::nullopt;
  std::array<Box, Cell::count> shapes;
  int large = 0;
  for (const Cell cell : all<Cell>) {
    const Box& shape = shapes[cell.index] = loneShapeIn(straight, cell);
    // The picture may be on its side. A row of marks is as wide as such a digit, but not as high.
    const int size = shape.width() < 2 * shape.height() ? std::max(shape.width(), shape.height()) : 0;
    if (size > largestSmall && ++large == fewDigits) return std::nullopt;
  }
  std::array<int, Cell::count> sizes{};
  std::ranges::transform(shapes, sizes.begin(), &Box::height);
  std::ranges::sort(sizes);
  const int usual = sizes[Cell::count - fewDigits];
  if (usual == 0) return std::nullopt;

  Image result = straight;
  for (const Cell cell : all<Cell>) {
    const Box& shape = shapes[cell.index];
    if (100 * shape.height() < 82 * usual) {
      const Pixel paper = backgroundOf(straight, cell);
      repaint(result, cell, [&](Point) { return paper; });
      continue;
    }
    const Point middle = cornerOf(cell) + shape.middle();
    repaint(result, cell, [&](Point offset) {
      return straight.colourAt(middle + offset * (static_cast<float>(usual) / wantedSize));
    });
  }
  return result;
}

}  // namespace pigeonhole::scan
