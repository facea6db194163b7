#include "scan/glyphs.hpp"

#include <algorithm>
#include <utility>

#include "scan/median.hpp"
#include "scan/mesh.hpp"

namespace pigeonhole::scan {
namespace {

constexpr int cellPixels = straightCellSide;

/// For each pixel, the darkest grey that reaches it from the cell's rim without crossing anything lighter.
/// That takes in grid lines, frames and the corners of tiles, and leaves out what floats in the cell.
Greys seepingFromRim(const Greys& greys) {
  constexpr int rim = 3;
  Greys seeping = greys;
  for (int y = rim; y < cellPixels - rim; ++y)
    std::fill_n(&seeping[y * cellPixels + rim], cellPixels - 2 * rim, 255);
  const auto seep = [&](int at, int step) {
    const uint8_t arriving = std::min({seeping[at], seeping[at - step], seeping[at - step * cellPixels]});
    seeping[at] = std::max(greys[at], arriving);
  };
  for (int sweep = 0; sweep < 2; ++sweep) {
    for (int y = rim; y < cellPixels - rim; ++y) {
      for (int x = rim; x < cellPixels - rim; ++x) seep(y * cellPixels + x, 1);
    }
    for (int y = cellPixels - rim - 1; y >= rim; --y) {
      for (int x = cellPixels - rim - 1; x >= rim; --x) seep(y * cellPixels + x, -1);
    }
  }
  return seeping;
}

/// How far each pixel is darker than the paper, where it is part of something narrow that floats in the cell.
Greys darkInkOf(const Greys& greys) {
  constexpr int widestStroke = 12;
  const uint8_t paper = medianOf(greys);
  const Greys wiped = closed(greys, cellPixels, widestStroke / 2);
  Greys ink = seepingFromRim(greys);
  for (size_t i = 0; i < ink.size(); ++i)
    ink[i] = static_cast<uint8_t>(std::max(std::min({ink[i], wiped[i], paper}) - greys[i], 0));
  return ink;
}

/// 1 for the pixels of strokes. Each is judged against the ink near it, as marks may differ in colour.
Greys strokesOf(const Greys& ink) {
  constexpr int faintest = 14;
  const int least = std::max(faintest, std::ranges::max(ink) / 4);
  Greys strokes = dilated(ink, cellPixels, 4);
  for (size_t i = 0; i < ink.size(); ++i)
    strokes[i] = ink[i] >= least && 100 * ink[i] >= 38 * strokes[i] ? 1 : 0;
  return strokes;
}

int totalIn(const Greys& greys, const Box& box) {
  int total = 0;
  for (int y = box.top; y < box.bottom; ++y) {
    for (int x = box.left; x < box.right; ++x) total += greys[y * cellPixels + x];
  }
  return total;
}

/// The parts of a box between its empty rows, or its empty columns.
std::vector<Box> stripsOf(const Greys& strokes, const Box& box, int Box::* start, int Box::* end) {
  std::vector<Box> strips;
  for (int at = box.*start; at < box.*end; ++at) {
    Box line = box;
    line.*start = at;
    line.*end = at + 1;
    if (totalIn(strokes, line) == 0) continue;
    if (strips.empty() || strips.back().*end < at) strips.push_back(line);
    strips.back().*end = at + 1;
  }
  return strips;
}

void addShapes(const Greys& strokes, const Box& box, std::vector<Box>& shapes) {
  constexpr int speck = 3;
  for (const Box& line : stripsOf(strokes, box, &Box::top, &Box::bottom)) {
    const std::vector<Box> parts = stripsOf(strokes, line, &Box::left, &Box::right);
    if (parts.size() > 1) {
      for (const Box& part : parts) addShapes(strokes, part, shapes);
    } else if (std::max(line.height(), parts.front().width()) > speck) {
      shapes.push_back(parts.front());
    }
  }
}

}  // namespace

Glyphs::Glyphs(const Image& straight, Cell cell) {
  Greys greys;
  for (int y = 0; y < cellPixels; ++y) {
    for (int x = 0; x < cellPixels; ++x) greys.push_back(pixelIn(straight, cell, x, y).grey);
  }
  ink_ = darkInkOf(greys);
  for (uint8_t& grey : greys) grey = 255 - grey;
  Greys light = darkInkOf(greys);
  const Box whole{.right = cellPixels, .bottom = cellPixels};
  if (totalIn(light, whole) > totalIn(ink_, whole)) ink_ = std::move(light);
  addShapes(strokesOf(ink_), whole, boxes_);
}

std::vector<Box> Glyphs::cut(const Box& box, int count) const {
  const auto inkInColumn = [&](int x) { return totalIn(ink_, {x, box.top, x + 1, box.bottom}); };
  const int slack = box.width() / count / 3;
  std::vector<Box> parts(count, box);
  for (int i = 1; i < count; ++i) {
    const int even = box.left + box.width() * i / count;
    int best = even;
    for (int x = even - slack; x <= even + slack; ++x) best = inkInColumn(x) < inkInColumn(best) ? x : best;
    parts[i - 1].right = best;
    parts[i].left = best + 1;
  }
  return parts;
}

Patch Glyphs::closeUp(const Box& box) const {
  constexpr float digitHeight = 0.58F * patchSide;
  // The rim has no ink, so a box is never at the very edge.
  Image alone{.width = cellPixels, .height = cellPixels, .pixels = std::vector<Pixel>(ink_.size())};
  for (int y = box.top - 1; y <= box.bottom; ++y) {
    for (int x = box.left - 1; x <= box.right; ++x)
      alone.pixels[y * cellPixels + x].grey = ink_[y * cellPixels + x];
  }
  const float step = static_cast<float>(box.height()) / digitHeight;
  const auto offsetOf = [&](int pixel) {
    return step * (static_cast<float>(pixel) + 0.5F - patchSide / 2.0F);
  };
  Patch patch;
  for (int y = 0; y < patchSide; ++y) {
    for (int x = 0; x < patchSide; ++x)
      patch[y * patchSide + x] = alone.sample(box.middle() + Point{offsetOf(x), offsetOf(y)}, &Pixel::grey);
  }
  return normalised(patch, 1);
}

}  // namespace pigeonhole::scan
