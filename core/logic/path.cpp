#include "logic/path.hpp"

#include <algorithm>

#include "logic/analysis.hpp"
#include "logic/prune.hpp"
#include "logic/shorten.hpp"
#include "logic/stepper.hpp"
#include "proof/checker.hpp"

namespace pigeonhole {
namespace {

/// A path in the making.
class Journey {
 public:
  Journey(const Puzzle& puzzle, const PathOptions& options)
      : options_(options), outlook_(puzzle), position_(puzzle), stepper_(outlook_, options, keepGoing()) {}

  const Outlook& outlook() const { return outlook_; }
  const Position& position() const { return position_; }
  Stepper& stepper() { return stepper_; }

  bool mayGoOn() {
    if (options_.onProgress && !stopped_) {
      PathProgress progress{.steps = static_cast<int>(steps_.size())};
      for (const Digit digit : all<Digit>) progress.candidatesLeft += position_.places(digit).size();
      stopped_ = !options_.onProgress(progress);
    }
    return !stopped_;
  }
  KeepGoing keepGoing() {
    return [this] {
      if (options_.onLongWork) options_.onLongWork();
      return mayGoOn();
    };
  }

  /// Makes room for a step for each empty cell, and a few that only remove.
  void expectWholePath() { steps_.reserve(position_.emptyCells().size() + 16); }

  bool advance() {
    if (position_.isFull() || !mayGoOn() || isPlainlyStuck()) return false;
    std::optional<Step> step =
        options_.shortest ? stepper_.smallest(position_, largest_) : stepper_.simplest(position_);
    if (!step) return false;
    largest_ = std::max(largest_, sizeOf(step->proof));
    step->applyTo(position_);
    steps_.push_back(std::move(*step));
    return true;
  }

  std::vector<Step> takeSteps() { return std::move(steps_); }

  /// The path of the steps so far, when no more can be taken.
  Path end() {
    Path path{.steps = takeSteps(), .ending = Ending::Solved};
    if (outlook_.solutions() == Solutions::None) {
      std::optional<Proof> refutation = smallestRefutation(Board(position_), keepGoing());
      path.ending = refutation && !faultInRefutation(position_, *refutation) ? Ending::None : Ending::Open;
      if (path.ending == Ending::None) path.refutation = std::move(*refutation);
    } else if (outlook_.solutions() == Solutions::Many) {
      path.ending = Ending::Many;
      path.solutions = outlook_.grids();
    } else if (!position_.isFull()) {
      path.ending = Ending::Open;
    }
    if (stopped_) path.ending = Ending::Stopped;
    return path;
  }

 private:
  /// Whether a contradiction is in reach that is no harder than the steps so far.
  bool isPlainlyStuck() const {
    if (outlook_.solutions() != Solutions::None) return false;
    return refuteWithLemmas(Board(position_), largest_, largest_).has_value();
  }

  const PathOptions& options_;
  Outlook outlook_;
  Position position_;
  Stepper stepper_;
  std::vector<Step> steps_;
  int largest_ = 1;
  bool stopped_ = false;
};

/// Whether the steps already make each of a step's removals, with no larger a proof.
bool isCoveredBy(const std::vector<Step>& steps, const Step& step) {
  const int size = sizeOf(step.proof);
  return std::ranges::all_of(step.remove, [&](Candidate candidate) {
    return std::ranges::any_of(
        steps, [&](const Step& other) { return rulesOut(other, candidate) && sizeOf(other.proof) <= size; });
  });
}

}  // namespace

Path explain(const Puzzle& puzzle, const PathOptions& options) {
  Journey journey(puzzle, options);
  const Position start = journey.position();
  journey.expectWholePath();
  while (journey.advance()) {
  }
  Path path = journey.end();
  if (path.ending == Ending::Stopped) return path;
  prune(start, path);
  if (options.shortest && path.ending == Ending::Solved)
    shorten(start, journey.outlook(), options, journey.keepGoing(), path);
  return path;
}

Path hint(const Puzzle& puzzle, const PathOptions& options) {
  Journey journey(puzzle, options);
  if (journey.outlook().solutions() == Solutions::None || !journey.advance()) return journey.end();
  return {.steps = journey.takeSteps(),
          .ending = journey.position().isFull() ? Ending::Solved : Ending::Open};
}

Path openSteps(const Puzzle& puzzle, std::optional<Technique> technique, const PathOptions& options) {
  Journey journey(puzzle, options);
  if (!technique && journey.outlook().solutions() == Solutions::None) return journey.end();
  const Stepper& stepper = journey.stepper();
  Analysis analysis(journey.position());
  Path path{.ending = Ending::Open};
  for (const TechniqueRow& row : techniqueTable()) {
    // Unasked, the general techniques only fill the gaps, and the slow nested search only an empty list.
    const bool fillsGaps = !technique && row.family == Family::General &&
                           (row.technique != Technique::Nested || path.steps.empty());
    if (technique ? row.technique != technique : !stepper.mayUse(row.technique) && !fillsGaps) continue;
    if (row.family == Family::Uniqueness && !journey.outlook().isUnique()) continue;
    if (!journey.mayGoOn()) return journey.end();
    std::vector<Step> steps = stepper.stepsOf(analysis, row.technique, Scope::All);
    if (fillsGaps) std::erase_if(steps, [&](const Step& step) { return isCoveredBy(path.steps, step); });
    for (Step& step : steps) path.steps.push_back(std::move(step));
  }
  const bool moreToFind = technique && !journey.position().isFull();
  return path.steps.empty() && !moreToFind ? journey.end() : path;
}

}  // namespace pigeonhole
