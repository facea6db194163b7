#include "variants/generate/thinning.hpp"

#include "generate/orbits.hpp"
#include "variants/generate/cells.hpp"

namespace pigeonhole::making {
namespace {

/// The share of cells that a setter would be content to give: in an easy puzzle, and in any other.
int percentGiven(Kind kind, Grade grade) {
  constexpr std::array<std::pair<int, int>, kindIds.size()> shares = {
      {{42, 35}, {0, 0}, {36, 30}, {36, 30}, {32, 26}, {20, 13}, {5, 0}, {24, 16}}};
  const auto [ifEasy, otherwise] = shares[static_cast<size_t>(kind)];
  // A large grid needs a greater share.
  return (grade == Grade::Easy ? ifEasy : otherwise) + (gridSize() > 9 ? gridSize() - 7 : 0);
}

Grid withoutCells(Grid givens, CellSet cells) {
  for (const Cell cell : cells) givens[cell.index] = 0;
  return givens;
}

Grid withoutSpareGivens(Grid givens, Symmetry symmetry, Trial& trial, Random& random) {
  for (const Cell cell : shuffledCells(random)) {
    const CellSet orbit = orbitOf(cell, symmetry);
    if (cell != orbit.first() || givens[cell.index] == 0) continue;
    if (trial.hasOneSolution(withoutCells(givens, orbit))) givens = withoutCells(givens, orbit);
  }
  return givens;
}

}  // namespace

Fit thinGivens(Draft& draft, Grade grade, Symmetry symmetry, Trial& trial, Meter& meter, Random& random) {
  const int fewEnough = percentGiven(draft.kind, grade) * cellCount() / 100;
  draft.givens = draft.solution;
  Fit fit = Fit::TooEasy;
  int count = cellCount();
  CellSet tried;
  for (const Cell cell : shuffledCells(random)) {
    if (tried.has(cell)) continue;
    if ((fit == Fit::Right && count <= fewEnough) || !meter.mayGoOn()) break;
    const CellSet orbit = orbitOf(cell, symmetry);
    tried |= orbit;
    const Grid fewer = withoutCells(draft.givens, orbit);
    const Fit next = trial.compare(fewer, grade).fit;
    if (next == Fit::TooHard) continue;
    draft.givens = fewer;
    count -= orbit.size();
    fit = next;
  }
  return fit;
}

Fit climbToExtreme(Draft& draft, Symmetry symmetry, Trial& trial, Meter& meter, Random& random) {
  constexpr int turns = 200;
  constexpr int turnsBeforeGrading = 30;
  constexpr int orbitsPutBack = 4;
  draft.givens = draft.solution;
  int best = 0;
  int graded = 0;
  for (int turn = 0; turn < turns && meter.mayGoOn(); ++turn) {
    Grid varied = draft.givens;
    for (int i = 0; i < orbitsPutBack; ++i) {
      for (const Cell cell : orbitOf(pickFrom(CellSet::full(), random), symmetry))
        varied[cell.index] = draft.solution[cell.index];
    }
    varied = withoutSpareGivens(varied, symmetry, trial, random);
    if (varied == draft.givens) continue;
    const int toBeat = turn < turnsBeforeGrading ? Candidate::count : std::max(graded, best - 1);
    const Finding finding = trial.compare(varied, Grade::Extreme, toBeat);
    if (finding.distance > toBeat) graded = finding.distance;
    if (finding.fit == Fit::TooHard) break;
    if (finding.distance < best) continue;
    draft.givens = varied;
    best = finding.distance;
    if (finding.fit == Fit::Right) return Fit::Right;
  }
  return Fit::TooEasy;
}

Fit thinDots(Draft& draft, Fit fit, Grade grade, Meter& meter, Random& random) {
  const size_t fewEnough = draft.lines.size() * 3 / 4;
  std::vector<Line> dots = draft.lines;
  random.shuffle(dots);
  for (const Line& dot : dots) {
    if ((fit == Fit::Right && draft.lines.size() <= fewEnough) || !meter.mayGoOn()) break;
    Draft fewer = draft;
    std::erase(fewer.lines, dot);
    const Fit next = Trial(fewer, meter).compare(fewer.givens, grade).fit;
    if (next == Fit::TooHard) continue;
    draft = std::move(fewer);
    fit = next;
  }
  return fit;
}

}  // namespace pigeonhole::making
