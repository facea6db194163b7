#include "variants/setting/needs.hpp"

#include "variants/rules/in_force.hpp"

namespace pigeonhole::setting {

// Each search either strikes a candidate, which helps the later ones, or finds a solution, which settles a
// candidate in every cell.
TrueCandidates findTrueCandidates(Effort& effort) {
  const Grid& givens = InForce::rules().givens;
  Marks open = geometry().allowed;
  for (const Cell cell : all<Cell>) {
    if (givens[cell.index] != 0) open[cell.index] &= digitsFrom(givens[cell.index], givens[cell.index]);
  }
  TrueCandidates found;
  std::vector<Candidate> candidates;
  std::ranges::copy(all<Candidate>, std::back_inserter(candidates));
  effort.settleEach(candidates.size(), [&](size_t index) {
    const Cell cell = candidates[index].cell();
    const Digit digit = candidates[index].digit();
    if (!(open[cell.index] - found.possible[cell.index]).has(digit)) return true;
    Puzzle supposed{.marks = open};
    (*supposed.marks)[cell.index] = {digit};
    const bool isWhole = effort.attempt([&] {
      listSolutions(supposed, [&](const Grid& solution) {
        for (const Cell any : all<Cell>) found.possible[any.index].add(Digit::ofValue(solution[any.index]));
        return false;
      });
    });
    if (isWhole && !found.possible[cell.index].has(digit)) open[cell.index].remove(digit);
    return isWhole;
  });
  for (const Cell cell : all<Cell>)
    found.undecided[cell.index] = open[cell.index] - found.possible[cell.index];
  return found;
}

SpareClues findSpareClues(const Grid& solution, Effort& effort) {
  const std::vector<Clue> clues = cluesInForce();
  std::vector<bool> isSpare(clues.size());
  const std::vector<size_t> unsettled = effort.settleEach(clues.size(), [&](size_t index) {
    const std::optional<Solved> solved = effort.solve(puzzleWithout({clues[index]}));
    isSpare[index] = solved && solved->count == Solutions::One && solved->grids[0] == solution;
    return solved.has_value();
  });
  SpareClues found;
  for (size_t index = 0; index < clues.size(); ++index) {
    if (isSpare[index]) found.spare.push_back(clues[index]);
  }
  for (const size_t index : unsettled) found.undecided.push_back(clues[index]);
  return found;
}

}  // namespace pigeonhole::setting
