// Plain hints are followed to their next digit first. That gives a story to beat, and a ceiling on
// techniques. Shorter stories are then sought one step deeper at a time, from the beginnings that bring some
// set nearest to its last candidate.
#include "logic/aim.hpp"

#include <algorithm>
#include <deque>

#include "grid/sets.hpp"
#include "logic/analysis.hpp"
#include "logic/finders/singles.hpp"
#include "logic/general/derivation.hpp"
#include "logic/general/shapes.hpp"
#include "logic/stepper.hpp"
#include "logic/widen.hpp"

#ifdef PIGEONHOLE_VARIANTS
#include "variants/logic/shortcut.hpp"
#endif

namespace pigeonhole {
namespace {

/// A step may always be this large, even where plain hints have none so large.
constexpr int sizeAlwaysAllowed = 10;
/// Listing the steps of a larger size takes too long for a hint.
constexpr int largestSought = 20;
/// The later finders take too long to list all their steps.
constexpr Technique lastSought = Technique::AlsAic;

/// The members are in order of weight.
struct Cost {
  int stepsBeyondSingles = 0;
  int hardest = 0;
  int size = 0;
  int effortOfDigit = 0;

  auto operator<=>(const Cost&) const = default;
};

Cost costOf(const Story& story, const View& view) {
  Cost cost{.effortOfDigit = effortToSee(story.back(), view)};
  for (const Step& step : story) {
    if (isNamedSingle(step)) continue;
    cost.stepsBeyondSingles += 1;
    cost.hardest = std::max(cost.hardest, rowOf(step).difficulty);
    cost.size += sizeOf(step.proof);
  }
  return cost;
}

/// The first steps of a story.
struct Beginning {
  const Beginning* before = nullptr;
  Step step;
  Position position;
  /// Lower for one that is nearer to a digit.
  int distance = 0;

  Story story() const {
    if (before == nullptr) return {};
    Story steps = before->story();
    steps.push_back(step);
    return steps;
  }
};

class Aimer {
 public:
  Aimer(const Outlook& outlook, const Stepper& stepper, const View& view, const Position& start, Story plain)
      : outlook_(outlook), stepper_(stepper), view_(view), start_(start) {
    for (const Step& step : plain) {
      ceiling_ = std::max(ceiling_, rowOf(step).difficulty);
      largest_ = std::clamp(sizeOf(step.proof), largest_, largestSought);
    }
    consider(std::move(plain));
  }

  Story cheapest(Watch& watch) {
    std::vector<const Beginning*> level = {&beginnings_.emplace_back(Beginning{.position = start_})};
    for (int depth = 1; depth == 1 || (depth < cost_.stepsBeyondSingles && depth <= deepest()); ++depth) {
      std::vector<const Beginning*> next;
      for (const Beginning* beginning : level) {
        if (watch.mayGoOn()) extend(*beginning, depth, next);
      }
      level = nearestOf(std::move(next));
    }
    return std::move(best_);
  }

 private:
  // The harder the ceiling, the more it costs to list a position's steps, and the fewer are looked at.
  bool isCheap() const { return ceiling_ < rowOf(Technique::XChain).difficulty; }
  bool isDear() const { return ceiling_ > rowOf(Technique::GroupedAic).difficulty; }
  // A variant has many more easy steps open, and its long stories are left to `shortcutOr`.
  size_t width() const { return isCheap() ? (isClassic ? 24 : 8) : isDear() ? 2 : 4; }
  int deepest() const { return isCheap() ? (isClassic ? 5 : 2) : isDear() ? 2 : 3; }

  /// Takes a story that has come to a single, or that ends in a digit.
  void consider(Story story) {
    if (story.back().place.empty()) {
      Position end = start_;
      for (const Step& step : story) step.applyTo(end);
      for (Step& single : singlesIn(end, view_)) {
        Story whole = story;
        whole.push_back(std::move(single));
        consider(std::move(whole));
      }
      return;
    }
    story = withoutDetours(start_, std::move(story), view_);
    const Cost cost = costOf(story, view_);
    if (!best_.empty() && cost >= cost_) return;
    best_ = std::move(story);
    cost_ = cost;
  }

  void extend(const Beginning& from, int depth, std::vector<const Beginning*>& next) {
    const size_t first = beginnings_.size();
    Position swept = from.position;
    const auto take = [&](Step& step) {
      Beginning longer{.before = &from, .step = std::move(step), .position = from.position};
      longer.step.applyTo(longer.position);
      if (!longer.step.place.empty() || simplestSingle(longer.position)) {
        consider(longer.story());
        return;
      }
      longer.step.applyTo(swept);
      beginnings_.push_back(std::move(longer));
    };
    const auto isWorthListing = [&](const TechniqueRow& row) {
      return row.difficulty <= (cost_.stepsBeyondSingles <= depth ? cost_.hardest : ceiling_);
    };
    Analysis analysis(from.position);
    for (const TechniqueRow& row : techniqueTable().first(static_cast<size_t>(lastSought) + 1)) {
      if (row.family == Family::Singles || !stepper_.mayUse(row.technique) || !isWorthListing(row)) continue;
      std::vector<Step> steps = stepper_.stepsOf(analysis, row.technique, Scope::All, largest_);
      append(steps, widerSteps(from.position, steps));
      for (Step& step : steps) take(step);
    }
    if (isWorthListing(rowOf(Technique::ForcingChain))) {
      for (Step& step : finishingBraids(from.position)) {
        if (isWorthListing(rowOf(step)) && stepper_.holds(from.position, step)) take(step);
      }
    }
    for (size_t i = first; i < beginnings_.size(); ++i) {
      beginnings_[i].distance = distanceToDigit(beginnings_[i].position, swept);
      next.push_back(&beginnings_[i]);
    }
  }

  /// The smallest general step against a candidate that stands alone between a set and its digit.
  std::vector<Step> finishingBraids(const Position& position) const {
    Derivation derivation(Board(position), largest_);
    std::vector<Step> steps;
    int largest = largest_;
    for (const Candidate target : outlook_.falseIn(position)) {
      if (std::ranges::none_of(setsOf(target), [&](Set set) { return position.openCount(set) == 2; }))
        continue;
      std::optional<Proof> proof = derivation.removal(target, largest);
      if (!proof) continue;
      steps.push_back(removalStep(position, target, std::move(*proof)));
      if (rowOf(steps.back()).difficulty <= ceiling_) largest = sizeOf(steps.back().proof) - 1;
    }
    return steps;
  }

  /// What the nearest set still has to lose. `swept` lacks all that some open step removes, which costs less.
  int distanceToDigit(const Position& position, const Position& swept) const {
    constexpr int withinReach = 100;
    constexpr int outOfReach = 250;
    int nearest = Digit::count * outOfReach;
    int pairs = 0;
    for (const Set set : all<Set>) {
      const int open = position.openCount(set);
      if (open == 0) continue;
      const int left = swept.openCount(set);
      nearest = std::min(nearest, ((open - left) * withinReach) + ((left - 1) * outOfReach));
      pairs += open == 2 ? 1 : 0;
    }
    // Later steps are made of sets with two candidates, so those break ties.
    return nearest - (pairs / 4);
  }

  std::vector<const Beginning*> nearestOf(std::vector<const Beginning*> all) const {
    std::vector<const Beginning*> nearest;
    while (nearest.size() < width() && !all.empty()) {
      const Beginning* chosen = *std::ranges::min_element(all, {}, &Beginning::distance);
      nearest.push_back(chosen);
      std::erase_if(all, [&](const Beginning* other) { return other->position == chosen->position; });
    }
    return nearest;
  }

  const Outlook& outlook_;
  const Stepper& stepper_;
  const View& view_;
  const Position& start_;
  int ceiling_ = 0;
  int largest_ = sizeAlwaysAllowed;
  std::deque<Beginning> beginnings_;
  Story best_;
  Cost cost_;
};

/// Plain steps until one places a digit or leaves a single. Empty if it never comes to that.
Story plainRun(Position position, Stepper& stepper, const PathOptions& options, Watch& watch) {
  Story story;
  int largest = 1;
  do {
    std::optional<Step> step =
        options.shortest ? stepper.smallest(position, largest) : stepper.simplest(position);
    if (!step || !watch.mayGoOn()) return {};
    largest = std::max(largest, sizeOf(step->proof));
    step->applyTo(position);
    story.push_back(std::move(*step));
  } while (story.back().place.empty() && !simplestSingle(position));
  return story;
}

Story storyOfNextDigit(const Puzzle& puzzle, const View& view, const PathOptions& options, Watch& watch) {
  const Position start(puzzle);
  const Outlook outlook(puzzle, watch.keepGoing());
  if (outlook.solutions() == Solutions::None || start.isFull() || !watch.mayGoOn()) return {};
  Stepper stepper(outlook, options, [&] {
    if (options.onLongWork) options.onLongWork();
    return watch.mayGoOn();
  });
  Story story = singlesIn(start, view);
  if (!story.empty()) {
    story.resize(1);
  } else {
    story = plainRun(start, stepper, options, watch);
    if (!story.empty()) story = Aimer(outlook, stepper, view, start, std::move(story)).cheapest(watch);
#ifdef PIGEONHOLE_VARIANTS
    story = shortcutOr(std::move(story), start, stepper, view, watch);
#endif
  }
  Position position = start;
  for (const Step& step : story) {
    if (!stepper.holds(position, step)) return {};
    step.applyTo(position);
  }
  return story;
}

}  // namespace

Path aimedHint(const Puzzle& puzzle, const View& view, const PathOptions& options) {
  Watch watch(askerOf(options.onProgress, puzzle));
  Story story = storyOfNextDigit(puzzle, view, options, watch);
  if (watch.stopped()) return {.ending = Ending::Stopped};
  if (story.empty()) return hint(puzzle, options);
  const bool last = Position(puzzle).emptyCells().size() == static_cast<int>(story.back().place.size());
  return {.steps = std::move(story), .ending = last ? Ending::Solved : Ending::Open};
}

}  // namespace pigeonhole
