#include "variants/generate/reach.hpp"

#include "logic/analysis.hpp"
#include "logic/finders/finders.hpp"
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

/// Those of medium and hard. Within a grade the order makes no difference to the end, so the sums go last:
/// they have to be sought afresh after each digit.
std::vector<Technique> techniquesInTurn() {
  std::vector<Technique> techniques;
  for (const TechniqueRow& row : techniqueTable()) {
    const Grade grade = gradeOf(row.technique);
    if (grade == Grade::Medium || grade == Grade::Hard) techniques.push_back(row.technique);
  }
  std::ranges::stable_sort(techniques, {}, [](Technique technique) {
    return std::pair(gradeOf(technique), rowOf(technique).finder == findSums);
  });
  return techniques;
}

std::vector<Step> stepsOfSimplestTechnique(const Position& position, Grade ceiling) {
  static const std::vector<Technique> techniques = techniquesInTurn();
  Analysis analysis(position);
  for (const Technique technique : techniques) {
    if (gradeOf(technique) > ceiling) break;
    workSpent() += workOfFinder * gridSize() * gridSize();
    std::vector<Step> steps = findSteps(analysis, technique, Scope::All);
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
