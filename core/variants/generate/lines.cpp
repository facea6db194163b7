#include "variants/generate/lines.hpp"

#include "variants/generate/cells.hpp"

namespace pigeonhole::making {
namespace {

/// Clockwise, with those along rows and columns at the even places.
constexpr std::array<std::pair<int, int>, 8> compass = {
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

struct LineStyle {
  /// In cells.
  int shortest;
  int longest;
  /// In points of the compass: 2 keeps a line to rows and columns.
  int turn;
  int mostBends;
  int percentCovered;
};

/// Empty if it runs off the grid.
Line randomLine(const LineStyle& style, Random& random) {
  Line line{pickFrom(CellSet::full(), random)};
  const int length = style.shortest + random.below(style.longest - style.shortest + 1);
  int heading = style.turn * random.below(8 / style.turn);
  for (int bends = 0; std::ssize(line) < length;) {
    if (line.size() > 1 && bends < style.mostBends && random.below(5) < 2) {
      heading = (heading + (random.below(2) == 0 ? style.turn : 8 - style.turn)) % 8;
      ++bends;
    }
    const std::optional<Cell> next = cellBeside(line.back(), compass[heading].first, compass[heading].second);
    if (!next) return {};
    line.push_back(*next);
  }
  return line;
}

/// The corners that a line passes through, each named by the cell above it and to its left.
CellSet cornersOn(const Line& line) {
  CellSet corners;
  for (size_t i = 1; i < line.size(); ++i) {
    const auto [top, bottom] = std::minmax({line[i - 1].row(), line[i].row()});
    const auto [left, right] = std::minmax({line[i - 1].column(), line[i].column()});
    corners.addIf(top != bottom && left != right, Cell::at(top, left));
  }
  return corners;
}

std::vector<Line> randomLines(const LineStyle& style, Random& random) {
  std::vector<Line> lines;
  CellSet covered;
  CellSet corners;
  for (int tries = 0; tries < 4 * cellCount(); ++tries) {
    const Line line = randomLine(style, random);
    if (line.empty()) continue;
    Line twin = line;
    for (Cell& cell : twin) cell = twinOf(cell);
    const CellSet cells = CellSet::of(line);
    if ((cells & (covered | CellSet::of(twin))).any()) continue;
    if ((cornersOn(line) & (corners | cornersOn(twin))).any()) continue;
    covered |= cells | CellSet::of(twin);
    corners |= cornersOn(line) | cornersOn(twin);
    lines.insert(lines.end(), {line, twin});
    if (100 * covered.size() >= style.percentCovered * cellCount()) break;
  }
  return lines;
}

}  // namespace

std::vector<Line> randomThermometers(Random& random) {
  const int size = gridSize();
  return randomLines({.shortest = size < 6    ? 2
                                  : size < 12 ? 3
                                              : 4,
                      .longest = std::min((size / 2) + (size < 9 ? 1 : 2), 7),
                      .turn = 2,
                      .mostBends = 2,
                      .percentCovered = 42},
                     random);
}

std::vector<Line> randomArrows(Random& random) {
  return randomLines(
      {.shortest = 3, .longest = gridSize() < 8 ? 3 : 4, .turn = 1, .mostBends = 1, .percentCovered = 36},
      random);
}

std::vector<Line> allDotsOf(const Grid& solution) {
  std::vector<Line> dots;
  for (const Cell cell : all<Cell>) {
    for (const Cell other : neighboursOf(cell)) {
      const int one = solution[cell.index];
      const int two = solution[other.index];
      if (cell < other && (takesWhiteDot(one, two) || takesBlackDot(one, two))) dots.push_back({cell, other});
    }
  }
  return dots;
}

}  // namespace pigeonhole::making
