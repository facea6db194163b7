// Drafts are tried one after another until one passes. Published seeds depend on every constant in this
// folder, and on the order in which random numbers are drawn.
#include "variants/generate/setter.hpp"

#include "grid/names.hpp"
#include "variants/generate/killer.hpp"
#include "variants/generate/lines.hpp"
#include "variants/generate/regions.hpp"
#include "variants/generate/thinning.hpp"

namespace pigeonhole::making {
namespace {

class Setter {
 public:
  Setter(const Order& order, Random random, Meter& meter)
      : order_(order), random_(random), meter_(meter), plain_(Draft{.size = order.size}, meter) {}

  std::optional<Made> tryOnce() {
    Draft draft{.kind = order_.kind, .size = order_.size};
    const bool isSet = draft.kind == Kind::Killer   ? setCages(draft)
                       : draft.kind == Kind::Kropki ? setDots(draft)
                                                    : setShapes(draft);
    if (!isSet || !needsItsRule(draft)) return std::nullopt;
    if (Trial(draft, meter_).gradeOfPath(draft.givens, order_.grade) != order_.grade) return std::nullopt;
    return Made{draft.toFPuzzle(), lineOf(draft.solution)};
  }

 private:
  bool fill(Draft& draft, Trial& trial) {
    const std::optional<Grid> solution = trial.randomSolution(random_);
    if (solution) draft.solution = *solution;
    return solution.has_value();
  }

  bool climbs() const { return order_.grade == Grade::Extreme && order_.size <= 9; }

  Fit thin(Draft& draft, Trial& trial) {
    if (climbs()) return climbToExtreme(draft, order_.symmetry, trial, meter_, random_);
    return thinGivens(draft, order_.grade, order_.symmetry, trial, meter_, random_);
  }

  // Cages and dots are read off a solution, while the other shapes come first and are then filled.

  bool setCages(Draft& draft) {
    return fill(draft, plain_) && setKiller(draft, order_.grade, meter_, random_);
  }

  bool setDots(Draft& draft) {
    if (!fill(draft, plain_)) return false;
    draft.lines = allDotsOf(draft.solution);
    if (climbs()) {
      random_.shuffle(draft.lines);
      draft.lines.resize(draft.lines.size() / 2);
    }
    Trial trial(draft, meter_);
    Fit fit = thin(draft, trial);
    if (order_.grade != Grade::Easy && !climbs()) fit = thinDots(draft, fit, order_.grade, meter_, random_);
    return fit == Fit::Right;
  }

  bool setShapes(Draft& draft) {
    if (draft.kind == Kind::Jigsaw) draft.areas = randomRegions(random_);
    if (draft.kind == Kind::Thermo) draft.lines = randomThermometers(random_);
    if (draft.kind == Kind::Arrow) draft.lines = randomArrows(random_);
    Trial trial(draft, meter_);
    if (!fill(draft, trial)) return false;
    // Another order of thinning costs less than another solution.
    for (int tries = climbs() ? 1 : 4; tries > 0; --tries) {
      if (thin(draft, trial) == Fit::Right) return true;
    }
    return false;
  }

  bool needsItsRule(const Draft& draft) {
    return draft.kind == Kind::Classic ||
           Trial(draft.withoutRule(), meter_).hasSeveralSolutions(draft.givens);
  }

  const Order& order_;
  Random random_;
  Meter& meter_;
  /// In force between the other trials, which also gives the grid its size.
  Trial plain_;
};

/// Each kind, size and grade has numbers of its own, so that solving one puzzle does not give away another.
Random randomFor(const Order& order, uint64_t seed, uint64_t index) {
  Random random(seed);
  for (const uint64_t part : {index, static_cast<uint64_t>(order.kind), static_cast<uint64_t>(order.size),
                              static_cast<uint64_t>(order.grade)})
    random = Random(random.next() ^ part);
  return random;
}

}  // namespace

Result<Made> setPuzzle(const Order& order, uint64_t seed, uint64_t index,
                       const GenerateProgress& onProgress) {
  Meter meter(order.budget, onProgress);
  Setter setter(order, randomFor(order, seed, index), meter);
  while (meter.mayGoOn()) {
    std::optional<Made> made = setter.tryOnce();
    if (made && meter.mayGoOn()) return std::move(*made);
  }
  if (meter.stopped()) return Error{.code = "stopped", .variant = "generate"};
  return Error{"out-of-reach", "variant-budget", {{"budget", std::to_string(order.budget)}}};
}

}  // namespace pigeonhole::making
