#include "logic/mistakes.hpp"

#include <algorithm>

#include "grid/random.hpp"
#include "search/search.hpp"

namespace pigeonhole {
namespace {

Candidate candidateIn(const Grid& grid, Cell cell) { return {cell, Digit::ofValue(grid[cell.index])}; }

CellSet filledIn(const Grid& grid) {
  CellSet cells;
  for (const Cell cell : all<Cell>) {
    if (grid[cell.index] != 0) cells.add(cell);
  }
  return cells;
}

bool isSolvable(const Puzzle& puzzle) { return countSolutions(puzzle, 1) > 0; }

/// Each pair once. Where one of the two is a given, the other is the one blamed.
std::vector<Mistake> conflictsIn(const Puzzle& puzzle) {
  const Grid grid = puzzle.filled();
  const CellSet filled = filledIn(grid);
  std::vector<Mistake> conflicts;
  for (const Cell first : filled) {
    for (const Cell second : filled& peersOf(first)) {
      if (second < first || grid[first.index] != grid[second.index]) continue;
      const bool blameSecond = puzzle.givens[first.index] != 0 && puzzle.givens[second.index] == 0;
      conflicts.push_back({Mistake::Kind::Conflict, candidateIn(grid, blameSecond ? second : first),
                           blameSecond ? first : second, housesHolding({first, second}).first()});
    }
  }
  return conflicts;
}

std::vector<Repair> repairsOf(const Grid& givens, CellSet suspects) {
  std::vector<Repair> repairs;
  for (const Cell cell : suspects) {
    Puzzle changed{.givens = givens};
    for (int value = 0; value <= Digit::count; ++value) {
      changed.givens[cell.index] = static_cast<uint8_t>(value);
      const uint64_t count = countSolutions(changed, 2);
      if (count == 1) repairs.push_back({cell, value});
      if (value == 0 && count == 0) break;
    }
  }
  return repairs;
}

// Drops givens while the rest still clash. The order decides what is left, so several are tried. A repair
// has to change a given of every clash, so only those of this one need trying.
Clash clashIn(const Grid& givens) {
  std::vector<Cell> order;
  for (const Cell cell : filledIn(givens)) order.push_back(cell);
  Clash clash{.givens = filledIn(givens)};
  Random random(order.size());
  for (int attempt = 0; attempt < 8; ++attempt) {
    Puzzle rest{.givens = givens};
    for (const Cell cell : order) {
      rest.givens[cell.index] = 0;
      if (isSolvable(rest)) rest.givens[cell.index] = givens[cell.index];
    }
    if (filledIn(rest.givens).size() < clash.givens.size()) clash.givens = filledIn(rest.givens);
    random.shuffle(order);
  }
  clash.repairs = repairsOf(givens, clash.givens);
  return clash;
}

/// The player's digits, less one if that gives a solution, and otherwise less each that spoils those before.
Grid soundDigitsOf(const Puzzle& puzzle) {
  Puzzle kept{.givens = puzzle.givens, .placed = puzzle.placed};
  if (isSolvable(kept)) return kept.placed;
  for (const Cell cell : filledIn(puzzle.placed)) {
    kept.placed = puzzle.placed;
    kept.placed[cell.index] = 0;
    if (isSolvable(kept)) return kept.placed;
  }
  kept.placed = {};
  for (const Cell cell : filledIn(puzzle.placed)) {
    kept.placed[cell.index] = puzzle.placed[cell.index];
    if (!isSolvable(kept)) kept.placed[cell.index] = 0;
  }
  return kept.placed;
}

/// A solution of the givens that keeps what it can of the player's work, digits before marks.
Grid nearestSolution(const Puzzle& puzzle) {
  Puzzle kept{.givens = puzzle.givens};
  const Solved solved = solve(kept);
  if (solved.count == Solutions::One) return solved.grids[0];
  kept.placed = soundDigitsOf(puzzle);
  if (puzzle.marks) {
    kept.marks.emplace().fill(DigitSet::full());
    for (const Cell cell : CellSet::full() - filledIn(puzzle.filled())) {
      (*kept.marks)[cell.index] = (*puzzle.marks)[cell.index];
      if (!isSolvable(kept)) (*kept.marks)[cell.index] = DigitSet::full();
    }
  }
  return *firstSolution(kept);
}

/// The game without what disagrees with a solution, and with the marks that a wrong digit wiped put back.
Puzzle takenBack(Puzzle puzzle, const Grid& solution) {
  for (const Cell cell : filledIn(puzzle.placed)) {
    if (puzzle.placed[cell.index] == solution[cell.index]) continue;
    const Digit wrong = candidateIn(puzzle.placed, cell).digit();
    puzzle.placed[cell.index] = 0;
    if (!puzzle.marks) continue;
    (*puzzle.marks)[cell.index] = DigitSet::full();
    for (const Cell peer : peersOf(cell)) (*puzzle.marks)[peer.index].add(wrong);
  }
  return puzzle;
}

std::vector<Candidate> struckIn(const Puzzle& puzzle, const Grid& solution) {
  std::vector<Candidate> struck;
  if (!puzzle.marks) return struck;
  for (const Cell cell : CellSet::full() - filledIn(puzzle.filled())) {
    const Candidate answer = candidateIn(solution, cell);
    if (!(*puzzle.marks)[cell.index].has(answer.digit())) struck.push_back(answer);
  }
  return struck;
}

}  // namespace

Diagnosis diagnose(const Puzzle& puzzle) {
  if (isSolvable(puzzle)) return {};
  Diagnosis diagnosis{.mistakes = conflictsIn(puzzle)};
  if (!isSolvable({.givens = puzzle.givens})) {
    diagnosis.clash = clashIn(puzzle.givens);
    return diagnosis;
  }
  const Grid solution = nearestSolution(puzzle);
  std::vector<Mistake>& mistakes = diagnosis.mistakes;
  CellSet blamed;
  for (Mistake& conflict : mistakes) {
    // Of two digits of the player's, blame the one that is wrong.
    const Cell cell = conflict.candidate.cell();
    if (candidateIn(solution, cell) == conflict.candidate)
      conflict.candidate = {std::exchange(conflict.other, cell), conflict.candidate.digit()};
    blamed.add(conflict.candidate.cell());
  }
  for (const Cell cell : filledIn(puzzle.placed) - blamed) {
    if (puzzle.placed[cell.index] != solution[cell.index])
      mistakes.push_back({Mistake::Kind::WrongDigit, candidateIn(puzzle.placed, cell)});
  }
  for (const Candidate struck : struckIn(takenBack(puzzle, solution), solution))
    mistakes.push_back({Mistake::Kind::StruckCandidate, struck});
  return diagnosis;
}

std::optional<Reason> reasonFor(const Puzzle& puzzle, const Mistake& mistake, const PathOptions& options) {
  if (mistake.kind == Mistake::Kind::Conflict || !isSolvable({.givens = puzzle.givens})) return std::nullopt;
  const Grid solution = nearestSolution(puzzle);
  Puzzle from = takenBack(puzzle, solution);
  // The other marks of such a cell are in doubt too, and a proof should not rest on them.
  for (const Candidate struck : struckIn(from, solution))
    (*from.marks)[struck.cell().index] = DigitSet::full();
  std::optional<Step> step = mistake.kind == Mistake::Kind::WrongDigit
                                 ? whyFalse(from, mistake.candidate, options)
                                 : whyTrue(from, mistake.candidate, options);
  if (!step) return std::nullopt;
  return Reason{from.marks ? Position(from).puzzle() : from, std::move(*step)};
}

}  // namespace pigeonhole
