// Puts the rules of a draft in force, and answers questions about givens under them.
#pragma once

#include <optional>

#include "grid/position.hpp"
#include "grid/random.hpp"
#include "variants/generate/draft.hpp"
#include "variants/generate/meter.hpp"
#include "variants/rules/in_force.hpp"

namespace pigeonhole::making {

enum class Fit : uint8_t { TooEasy, Right, TooHard };

struct Finding {
  /// A puzzle with several solutions is too hard.
  Fit fit = Fit::TooHard;
  /// If it is too hard: the cells in which two solutions differ, or else those that logic left empty.
  CellSet trouble;
  /// How many candidates `advance` left. More than there are if there are several solutions.
  int distance = 0;
};

int candidatesLeftIn(const Position& position);

/// Trials must end in the reverse order of their making. The draft's rules must be lawful.
class Trial {
 public:
  Trial(const Draft& draft, Meter& meter);

  /// Nothing if there is none, or if search does not soon find one.
  std::optional<Grid> randomSolution(Random& random);

  // Each is false too if search does not soon settle it.
  bool hasOneSolution(const Grid& givens) {
    return solutionsOf({.givens = givens}, 2).size() == 1 && !hasGivenUp();
  }
  bool hasSeveralSolutions(const Grid& givens) { return solutionsOf({.givens = givens}, 2).size() == 2; }

  /// As `advance` of reach.hpp, on the meter.
  Grade advance(Position& position, Grade ceiling);

  /// Up to hard this goes by `advance`, which now and then differs from a path. Beyond that a path is slow
  /// to find, so a puzzle counts as too easy unless its distance exceeds `toBeat`.
  Finding compare(const Grid& givens, Grade wanted, int toBeat = 0);

  /// What `rate` says of givens with one solution. Nothing if the path takes too long for that grade.
  std::optional<Grade> gradeOfPath(const Grid& givens, Grade wanted);

 private:
  /// It may have given up before it found as many as there are.
  std::vector<Grid> solutionsOf(const Puzzle& puzzle, size_t wanted);
  bool hasGivenUp() const { return patience_ == 0; }
  bool searchMayGoOn();

  Meter& meter_;
  std::unique_ptr<Rules> rules_;
  InForce inForce_;
  int patience_ = 0;
};

}  // namespace pigeonhole::making
