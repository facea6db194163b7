#include "scan/scan.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "grid/geometry.hpp"
#include "scan/authorship.hpp"
#include "scan/cells.hpp"
#include "scan/locate.hpp"
#include "scan/spelling.hpp"

namespace pigeonhole::scan {
namespace {

// The margins, as logarithms of odds, below which a cell is doubtful.
constexpr float marginIfConfirmed = 1.5F;
constexpr float marginIfUnchecked = 4;
constexpr float marginIfWrong = 7;

CellSet clashingCells(const Grid& values) {
  CellSet clashing;
  for (const Cell cell : all<Cell>) {
    for (const Cell peer : peersOf(cell)) {
      if (values[cell.index] != 0 && values[cell.index] == values[peer.index]) clashing.add(cell);
    }
  }
  return clashing;
}

/// A digit that fits a puzzle's one solution is confirmed by it. Nothing confirms a blank.
CellSet unsureCells(const Puzzle& puzzle, const Solved& solved, const Guesses& guesses) {
  const Grid values = puzzle.filled();
  CellSet unsure = clashingCells(values);
  Cell leastSure;
  for (const Cell cell : all<Cell>) {
    const Guess& seen = guesses[cell.index];
    const bool confirmed = values[cell.index] == solved.grids[0][cell.index];
    const float needed = solved.count != Solutions::One ? marginIfWrong
                         : confirmed                    ? marginIfConfirmed
                                                        : marginIfUnchecked;
    if (seen.margin() < needed || (seen.turned > 0 && !confirmed)) unsure.add(cell);
    if (seen.margin() < guesses[leastSure.index].margin()) leastSure = cell;
  }
  if (solved.count == Solutions::One) return unsure | ambiguousCells(puzzle.givens, guesses);
  if (unsure.empty()) unsure.add(leastSure);
  return unsure;
}

CellSet cellsOutOfView(const Mesh& mesh, const Image& image) {
  CellSet cells;
  for (const Cell cell : all<Cell>) {
    const Point middle = mix(mesh.crossings[cell.row()][cell.column()],
                             mesh.crossings[cell.row() + 1][cell.column() + 1], 0.5F);
    if (!image.shows(middle, -mesh.cellSide() / 5)) cells.add(cell);
  }
  return cells;
}

struct Attempt {
  Reading reading;
  bool isSudoku = false;
};

/// Letters, numbers in a table and grids of other sizes read as unclear digits, or as many that clash.
bool isSudoku(const Puzzle& puzzle, const Guesses& guesses) {
  const CellSet givens =
      cellsWhere(CellSet::full(), [&](Cell cell) { return puzzle.givens[cell.index] != 0; });
  const CellSet clear = cellsWhere(givens, [&](Cell cell) {
    return guesses[cell.index].margin() >= marginIfUnchecked && guesses[cell.index].turned < 0;
  });
  return clear.size() >= 4 && 2 * clear.size() > givens.size() &&
         3 * clashingCells(puzzle.givens).size() <= givens.size();
}

Attempt readGrid(const Pyramid& pyramid, Mesh mesh) {
  Reading reading{.straightened = straighten(pyramid, mesh)};
  if (const int turns = turnsToUpright(reading.straightened); turns > 0) {
    for (int i = 0; i < turns; ++i) mesh = mesh.turned();
    reading.straightened = straighten(pyramid, mesh);
  }
  reading.corners = mesh.corners();

  const Guesses guesses = guessCells(reading.straightened);
  const Authorship authorship = authorshipOf(reading.straightened, guesses);
  Puzzle& puzzle = reading.puzzle;
  puzzle.placed = valuesIn(authorship.placed, guesses);
  const Grid likeliest = valuesIn(CellSet::full() - authorship.placed, guesses);
  puzzle.givens = respell(likeliest, guesses).value_or(likeliest);
  reading.corrected = cellsWhere(
      CellSet::full(), [&](Cell cell) { return puzzle.givens[cell.index] != likeliest[cell.index]; });

  const Solved solved = solve({.givens = puzzle.givens});
  reading.solutions = solved.count;
  reading.doubtful = reading.corrected | authorship.unclear | unsureCells(puzzle, solved, guesses) |
                     cellsOutOfView(mesh, pyramid.levels().front());
  const bool plausible = solved.count == Solutions::One || isSudoku(puzzle, guesses);
  return {.reading = std::move(reading), .isSudoku = plausible};
}

Result<Reading> readBestGrid(const Pyramid& pyramid) {
  std::optional<Reading> best;
  for (const Mesh& mesh : locateGrids(pyramid)) {
    // A smaller grid is another puzzle, or yesterday's answer, however well it reads.
    if (best && areaOf(mesh.corners()) < 0.7F * areaOf(best->corners)) continue;
    Attempt attempt = readGrid(pyramid, mesh);
    if (!attempt.isSudoku) continue;
    if (attempt.reading.solutions == Solutions::One) return std::move(attempt.reading);
    if (!best) best = std::move(attempt.reading);
  }
  if (!best) return Error{.code = "grid-not-found"};
  return std::move(*best);
}

}  // namespace

std::optional<Error> checkSize(int64_t width, int64_t height) {
  if (height <= 0 || width <= mostMegapixels * 1'000'000 / height) return std::nullopt;
  return Error{.code = "picture-too-large",
               .facts = {{"width", std::to_string(width)},
                         {"height", std::to_string(height)},
                         {"limit", std::to_string(mostMegapixels)}}};
}

Result<Reading> readPicture(const Picture& picture, const std::optional<Corners>& corners) {
  if (auto error = checkSize(picture.width, picture.height)) return std::move(*error);
  if (picture.width <= 0 || picture.height <= 0 ||
      picture.rgba.size() != size_t{4} * picture.width * picture.height) {
    return Error{.code = "bad-picture", .variant = "pixels"};
  }
  const Pyramid pyramid(picture);
  if (pyramid.levels().empty()) return Error{.code = "grid-not-found"};
  if (!corners) return readBestGrid(pyramid);
  const auto outlined = Mesh::between(*corners);
  const auto isNear = [&](Point corner) {
    return pyramid.levels().front().shows(corner,
                                          static_cast<float>(std::max(picture.width, picture.height)));
  };
  if (!outlined || !std::ranges::all_of(*corners, isNear)) return Error{.code = "bad-corners"};
  return readGrid(pyramid, settle(pyramid, *outlined)).reading;
}

}  // namespace pigeonhole::scan
