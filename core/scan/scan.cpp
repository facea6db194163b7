#include "scan/scan.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "scan/authorship.hpp"
#include "scan/cages.hpp"
#include "scan/cells.hpp"
#include "scan/doubt.hpp"
#include "scan/locate.hpp"
#include "scan/magnify.hpp"
#include "scan/marks.hpp"
#include "scan/spelling.hpp"

namespace pigeonhole::scan {
namespace {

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

void addMarks(Reading& reading) {
  const Grid values = reading.puzzle.filled();
  const SeenMarks seen = readMarks(reading.straightened, values);
  reading.marks = seen.marks;
  reading.doubtful |= seen.unclear;
  const auto isBare = [&](Cell cell) { return values[cell.index] == 0 && seen.marks[cell.index].empty(); };
  if (seen.marks != Marks{} && cellsWhere(CellSet::full(), isBare).empty()) reading.puzzle.marks = seen.marks;
}

Attempt readGrid(const Pyramid& pyramid, Mesh mesh) {
  Reading reading;
  Image digits;
  const auto look = [&] {
    reading.straightened = straighten(pyramid, mesh);
    digits = withDigitsMagnified(reading.straightened).value_or(reading.straightened);
  };
  look();
  if (const int turns = turnsToUpright(digits); turns > 0) {
    for (int i = 0; i < turns; ++i) mesh = mesh.turned();
    look();
  }
  reading.corners = mesh.corners();
  reading.hasCages = showsCages(reading.straightened);

  const Guesses guesses = guessCells(digits);
  const Authorship authorship = authorshipOf(digits, guesses, reading.hasCages);
  Puzzle& puzzle = reading.puzzle;
  puzzle.placed = valuesIn(authorship.placed, guesses);
  const Grid likeliest = valuesIn(CellSet::full() - authorship.placed, guesses);
  puzzle.givens = respell(likeliest, guesses).value_or(likeliest);
  const Solved solved = solve({.givens = puzzle.givens});
  if (solved.count == Solutions::One) puzzle.placed = respellHandwriting(puzzle, solved.grids[0], guesses);
  const Grid values = puzzle.filled();
  reading.corrected = cellsWhere(
      CellSet::full(), [&](Cell cell) { return values[cell.index] != guesses[cell.index].value(); });
  reading.solutions = solved.count;
  reading.doubtful = reading.corrected | authorship.unclear | unsureCells(puzzle, solved, guesses) |
                     cellsOutOfView(mesh, pyramid.levels().front());
  // The sums of cages would pass for marks.
  if (!reading.hasCages) addMarks(reading);
  const bool plausible = solved.count == Solutions::One || reading.hasCages || isSudoku(puzzle, guesses);
  return {.reading = std::move(reading), .isSudoku = plausible};
}

Result<Reading> readBestGrid(const Pyramid& pyramid) {
  std::optional<Reading> best;
  bool sawLarger = false;
  for (const Mesh& mesh : locateGrids(pyramid)) {
    // A smaller grid is another puzzle, or yesterday's answer, however well it reads.
    if (best && areaOf(mesh.corners()) < 0.7F * areaOf(best->corners)) continue;
    Attempt attempt = readGrid(pyramid, mesh);
    if (attempt.reading.solutions == Solutions::One) return std::move(attempt.reading);
    if (isPartOfLargerGrid(pyramid, mesh)) {
      sawLarger = true;
    } else if (attempt.isSudoku && !best) {
      best = std::move(attempt.reading);
    }
  }
  if (!best) return Error{.code = "grid-not-found", .variant = sawLarger ? "larger" : ""};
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
