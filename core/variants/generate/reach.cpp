#include "variants/generate/reach.hpp"

#include "logic/analysis.hpp"
#include "logic/finders/singles.hpp"
#include "logic/findings.hpp"
#include "variants/logic/finders/tie_steps.hpp"
#include "variants/rating/step_grade.hpp"
#include "variants/ties/work.hpp"

namespace pigeonhole::making {
namespace {

/// For each cell of the grid. Finders count only part of their own work.
constexpr uint64_t workOfEasyRound = 2;
constexpr uint64_t workOfFinder = 2;

bool applyEachRule(Position& position) {
  if (tiesOfRules().empty()) return false;
  const Board board(position);
  bool gained = false;
  for (const Tie* tie : tiesOfRules()) {
    if ((CellSet::of(tie->cells) & position.emptyCells()).empty()) continue;
    for (const Candidate candidate : unfillableIn(board, *tie)) {
      position.remove(candidate);
      gained = true;
    }
  }
  return gained;
}

void exhaustEasySteps(Position& position) {
  do {
    workSpent() += workOfEasyRound * gridSize() * gridSize();
    placeSingles(position);
  } while (!position.isFull() && applyEachRule(position));
}

std::vector<Step> stepsOfSimplestTechnique(const Position& position, Grade ceiling) {
  Analysis analysis(position);
  for (const TechniqueRow& row : techniqueTable()) {
    const Grade grade = gradeOf(row.technique);
    if (grade == Grade::Easy) continue;
    if (grade > std::min(ceiling, Grade::Hard)) break;
    workSpent() += workOfFinder * gridSize() * gridSize();
    std::vector<Step> steps = findSteps(analysis, row.technique, Scope::All);
    if (!steps.empty()) return steps;
  }
  return {};
}

}  // namespace

Grade advance(Position& position, Grade ceiling) {
  Grade hardest = Grade::Easy;
  for (exhaustEasySteps(position); !position.isFull(); exhaustEasySteps(position)) {
    const std::vector<Step> steps = stepsOfSimplestTechnique(position, ceiling);
    if (steps.empty()) break;
    hardest = std::max(hardest, gradeOf(rowOf(steps.front()).technique));
    for (const Step& step : steps) {
      for (const Candidate candidate : step.remove) position.remove(candidate);
      for (const Candidate candidate : step.place) {
        if (position.isOpen(candidate)) position.place(candidate);
      }
    }
  }
  return hardest;
}

}  // namespace pigeonhole::making
