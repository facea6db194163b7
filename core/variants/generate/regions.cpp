// From a regular layout, neighbouring regions trade cells again and again.
#include "variants/generate/regions.hpp"

#include "variants/generate/cells.hpp"

namespace pigeonhole::making {
namespace {

using Regions = std::vector<CellSet>;

bool isRectangle(CellSet cells) {
  const auto [rows, columns] = extentOf(cells);
  return rows * columns == cells.size();
}

/// How far a region is from compact: by being long, and by having few edges between its own cells.
int sprawlOf(CellSet region) {
  const int size = gridSize();
  const int fewestEdges = size < 7 ? size - 1 : size + ((size - 7) / 2);
  const int longest = size < 8 ? 4 : (size / 4) + 3;
  int edgeEnds = 0;
  for (const Cell cell : region) edgeEnds += (neighboursOf(cell) & region).size();
  const auto [rows, columns] = extentOf(region);
  return std::max(0, fewestEdges - (edgeEnds / 2)) + std::max(0, std::max(rows, columns) - longest);
}

/// Strips of two or three rows, cut into regions column by column. The second half mirrors the first.
Regions regularRegions() {
  const int size = gridSize();
  const int height = size == 16 ? 4 : size == 9 || size == 12 ? 3 : size % 2 == 0 ? 2 : size;
  Regions regions(size);
  for (int at = 0; at < cellCount(); ++at) {
    const int inStrip = at % (height * size);
    regions[at / size].add(Cell::at((at / (height * size) * height) + (inStrip % height), inStrip / height));
  }
  return regions;
}

CellSet& regionAt(Regions& regions, Cell cell) {
  return *std::ranges::find_if(regions, [&](CellSet region) { return region.has(cell); });
}

void exchange(Regions& regions, Cell one, Cell other) {
  CellSet& first = regionAt(regions, one);
  CellSet& second = regionAt(regions, other);
  first = first ^ CellSet{one, other};
  second = second ^ CellSet{one, other};
}

void tryTrade(Regions& regions, Random& random) {
  const CellSet giver = regions[random.below(gridSize())];
  const Cell taken = pickFrom(borderOf(giver), random);
  const Cell given = pickFrom(borderOf(regionAt(regions, taken)) & giver, random);
  Regions after = regions;
  exchange(after, given, taken);
  if (twinOf(given) != taken) exchange(after, twinOf(given), twinOf(taken));
  for (size_t i = 0; i < regions.size(); ++i) {
    if (after[i] == regions[i]) continue;
    if (std::ranges::count(after, twinsOf(after[i])) == 0 || !isInOnePiece(after[i])) return;
    if (sprawlOf(after[i]) > sprawlOf(regions[i])) return;
  }
  regions = std::move(after);
}

bool looksFinished(const Regions& regions) {
  // A square in the very middle is a common choice.
  return std::ranges::all_of(regions, [](CellSet region) {
    const auto [rows, columns] = extentOf(region);
    return sprawlOf(region) == 0 && (!isRectangle(region) || (rows == columns && twinsOf(region) == region));
  });
}

}  // namespace

std::vector<CellSet> randomRegions(Random& random) {
  const int fewestTrades = 4 * cellCount();
  while (true) {
    Regions regions = regularRegions();
    for (int trade = 0; trade < 4 * fewestTrades; ++trade) {
      tryTrade(regions, random);
      if (trade >= fewestTrades && looksFinished(regions)) return regions;
    }
  }
}

}  // namespace pigeonhole::making
