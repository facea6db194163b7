// One step about one candidate, however far off it lies on the way to the solution.
#include <algorithm>

#include "logic/analysis.hpp"
#include "logic/general/shapes.hpp"
#include "logic/stepper.hpp"
#include "proof/checker.hpp"

namespace pigeonhole {
namespace {

class Question {
 public:
  Question(const Puzzle& puzzle, Candidate candidate, const PathOptions& options)
      : position_(puzzle),
        candidate_(candidate),
        watch_(askerOf(options.onProgress, puzzle)),
        outlook_(puzzle, watch_.keepGoing()),
        stepper_(outlook_, options, watch_.keepGoing()) {}

  std::optional<Step> whyFalse() {
    if (!position_.isOpen(candidate_) || outlook_.inSomeSolution(candidate_)) return std::nullopt;
    std::optional<Node> suppose = refuted(Node::supposeTrue(candidate_, {}));
    if (!suppose) return std::nullopt;
    return namedOr(removalStep(position_, candidate_, {std::move(*suppose)}), [&](Step& step) {
      if (!rulesOut(step, candidate_)) return false;
      if (step.remove.empty()) step.remove = {candidate_};
      return true;
    });
  }

  std::optional<Step> whyTrue() {
    const auto isAlternative = [&](Candidate other) {
      return other != candidate_ && outlook_.inSomeSolution(other);
    };
    if (!position_.isOpen(candidate_) ||
        std::ranges::any_of(membersOf(Set::of(candidate_.cell())), isAlternative))
      return std::nullopt;
    std::optional<Node> suppose = refuted(Node::supposeFalse(candidate_, {}));
    if (!suppose) return std::nullopt;
    return namedOr(placementStep(position_, candidate_, {std::move(*suppose)}),
                   [&](Step& step) { return step.place == std::vector{candidate_}; });
  }

 private:
  std::optional<Node> refuted(Node suppose) {
    Board inside(position_);
    inside.suppose(suppose);
    std::optional<Proof> then = promptRefutation(inside, watch_.keepGoing());
    if (!then) return std::nullopt;
    suppose.then = std::move(*then);
    return suppose;
  }

  // A name teaches more than a proof of the same size. The late rows are slow to list and seldom smaller.
  std::optional<Step> namedOr(Step general, const std::function<bool(Step&)>& answers) const {
    Analysis analysis(position_);
    for (const TechniqueRow& row : techniqueTable().first(static_cast<size_t>(Technique::GroupedAic) + 1)) {
      if (!stepper_.mayUse(row.technique)) continue;
      for (Step& step : stepper_.stepsOf(analysis, row.technique, Scope::All, sizeOf(general.proof))) {
        if (answers(step) && !faultInStep(position_, step)) return std::move(step);
      }
    }
    if (watch_.stopped() || !stepper_.holds(position_, general)) return std::nullopt;
    return general;
  }

  Position position_;
  Candidate candidate_;
  Watch watch_;
  Outlook outlook_;
  Stepper stepper_;
};

}  // namespace

std::optional<Step> whyFalse(const Puzzle& puzzle, Candidate candidate, const PathOptions& options) {
  return Question(puzzle, candidate, options).whyFalse();
}

std::optional<Step> whyTrue(const Puzzle& puzzle, Candidate candidate, const PathOptions& options) {
  return Question(puzzle, candidate, options).whyTrue();
}

}  // namespace pigeonhole
