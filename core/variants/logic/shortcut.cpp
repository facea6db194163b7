// A variant has dozens of easy steps open at once, too many to try in every order. So all of them are taken
// together, round after round, until digits appear. Each digit is then traced back to the steps that it
// needs.
#include "variants/logic/shortcut.hpp"

#include <algorithm>
#include <ranges>

#include "logic/analysis.hpp"
#include "proof/trim.hpp"
#include "variants/logic/finders/tie_steps.hpp"

namespace pigeonhole {
namespace {

/// A story with no more steps than this, and its digit, is left alone.
constexpr size_t shortEnough = 2;
constexpr size_t mostRounds = 20;
/// Listing all the steps of later techniques takes too long.
constexpr Technique lastListed = Technique::WWing;

/// The tie whose fillings are the whole of a step. Such a step can be taken again in any position.
const Tie* tieFilledBy(const Step& step) {
  const Node& first = step.proof.front();
  const bool isAppeal = step.proof.size() == 1 && first.kind == Node::Kind::Appeal;
  return isAppeal && rowOf(step).technique != Technique::CageDigit ? first.appeal.tie : nullptr;
}

/// How much there is to follow. A sum weighs more with each house and cage that has to be added.
int weightOf(const Step& step) {
  if (isNamedSingle(step)) return 2;
  const Tie* const tie = tieFilledBy(step);
  return 4 + (2 * sizeOf(step.proof)) + (tie != nullptr ? static_cast<int>(tie->sum.length() / 2) : 0);
}

int weightOf(const Story& story) {
  int weight = 0;
  for (const Step& step : story) weight += weightOf(step);
  return weight;
}

struct Lead {
  Step step;
  const Tie* tie = tieFilledBy(step);
  int weight = weightOf(step);
  std::vector<Candidate> removed = tie != nullptr ? step.proof.front().appeal.removed : step.remove;
  /// The removals that it rests on. They are worked out when it is first chosen.
  std::optional<std::vector<Candidate>> premises;
};

using Leads = std::vector<const Lead*>;

class Tracer {
 public:
  Tracer(const Position& start, const View& view) : start_(start), board_(start), view_(view), end_(start) {}

  /// Whether there was any step to take.
  bool takeRound(const std::vector<Technique>& techniques) {
    Round& round = rounds_.emplace_back(Round{.before = end_});
    Analysis analysis(round.before);
    for (const Technique technique : techniques) {
      for (Step& step : findSteps(analysis, technique, Scope::All)) {
        for (const Candidate removed : round.leads.emplace_back(Lead{.step = std::move(step)}).removed)
          end_.remove(removed);
      }
    }
    return !round.leads.empty();
  }

  /// For each set that the last round has brought to its digit, the steps that this takes.
  std::vector<Leads> traces() {
    std::vector<Leads> traces;
    const Board end(end_);
    for (const Set set : all<Set>) {
      if (end_.openCount(set) != 1 || rounds_.back().before.openCount(set) == 1) continue;
      const Candidate digit = end.live(set).first();
      Leads& leads = traces.emplace_back(leadsTo(digit, set));
      for (size_t i = leads.size(); i-- > 0;) {
        if (forceWithout(leads[i], leads, digit)) leads.erase(leads.begin() + static_cast<ptrdiff_t>(i));
      }
    }
    return traces;
  }

  /// The leads as steps of the positions that they now meet. Empty if they do not come to a digit.
  Story storyOf(const Leads& leads) const {
    Story story;
    Position position = start_;
    for (const Lead* lead : leads) {
      std::optional<Step> step = stepLike(*lead, position);
      if (!step) continue;
      step->applyTo(position);
      story.push_back(std::move(*step));
      if (story.back().place.empty()) {
        std::vector<Step> singles = singlesIn(position, view_);
        if (singles.empty()) continue;
        story.push_back(std::move(singles.front()));
      }
      return withoutDetours(start_, std::move(story), view_);
    }
    return {};
  }

 private:
  struct Round {
    Position before;
    std::vector<Lead> leads;
  };

  static std::vector<Candidate> premisesOf(Step step, const Position& position) {
    const Premises premises = trim(position, step);
    // The proof of a cage's digit also fills the house, but rests on nothing there.
    const bool isCageDigit = rowOf(step).technique == Technique::CageDigit;
    const CellSet cells = isCageDigit ? step.pattern.parts.front().cells : position.emptyCells();
    std::vector<Candidate> list;
    for (const Candidate candidate : all<Candidate>) {
      if (premises[candidate.index] && cells.has(candidate.cell())) list.push_back(candidate);
    }
    return list;
  }

  /// From the last round back, it chooses the leads that make the most wanted removals for their weight.
  Leads leadsTo(Candidate digit, Set set) {
    Premises wanted;
    for (const Candidate member : membersOf(set)) wanted[member.index] = member != digit;
    const auto worthOf = [&](const Lead& lead) {
      return 1000 * std::ranges::count_if(lead.removed, [&](Candidate c) { return wanted[c.index]; }) /
             lead.weight;
    };
    Leads leads;
    for (Round& round : rounds_ | std::views::reverse) {
      while (true) {
        Lead& best = *std::ranges::max_element(round.leads, {}, worthOf);
        if (worthOf(best) == 0) break;
        leads.push_back(&best);
        if (!best.premises) best.premises = premisesOf(best.step, round.before);
        for (const Candidate removed : best.removed) wanted[removed.index] = false;
        for (const Candidate premise : *best.premises) wanted[premise.index] = true;
      }
    }
    std::ranges::reverse(leads);
    return leads;
  }

  // A tie is filled afresh. So a cage that comes twice may do at once what it did in two steps, and no step
  // is kept for the sake of a removal that the digit has no use for.
  bool forceWithout(const Lead* dropped, const Leads& leads, Candidate digit) const {
    Board board = board_;
    for (const Lead* lead : leads) {
      if (lead == dropped) continue;
      if (lead->tie != nullptr) {
        for (const Candidate removed : unfillableIn(board, *lead->tie)) board.remove(removed);
      } else if (std::ranges::none_of(*lead->premises, [&](Candidate c) { return board.has(c); })) {
        for (const Candidate removed : lead->removed) board.remove(removed);
      }
    }
    return board.setForcing(digit).has_value();
  }

  static std::optional<Step> stepLike(const Lead& lead, const Position& position) {
    if (lead.tie != nullptr) {
      const Board board(position);
      std::vector<Candidate> unfillable = unfillableIn(board, *lead.tie);
      if (unfillable.empty()) return std::nullopt;
      Step step = stepOf(position, board, *lead.tie, std::move(unfillable));
      std::ranges::sort(step.remove);
      step.technique = lead.step.technique;
      step.pattern = lead.step.pattern;
      return step;
    }
    Analysis analysis(position);
    std::vector<Step> steps = findSteps(analysis, rowOf(lead.step).technique, Scope::All);
    const auto likenessOf = [&](const Step& step) {
      return std::ranges::count_if(lead.removed, [&](Candidate c) { return rulesOut(step, c); });
    };
    const auto best = std::ranges::max_element(steps, {}, likenessOf);
    if (best == steps.end() || likenessOf(*best) == 0) return std::nullopt;
    return std::move(*best);
  }

  const Position& start_;
  const Board board_;
  const View& view_;
  Position end_;
  std::vector<Round> rounds_;
};

/// Those of a medium puzzle, and any up to the story's hardest. None if the rounds cannot go that far.
std::vector<Technique> techniquesToRival(const Story& story, const Stepper& stepper) {
  TechniqueSet used;
  Technique last = Technique::HiddenPair;
  for (const Step& step : story) {
    used.add(rowOf(step).technique);
    last = std::max(last, rowOf(step).technique);
  }
  if (last > lastListed) return {};
  std::vector<Technique> techniques;
  for (const TechniqueRow& row : techniqueTable().first(static_cast<size_t>(last) + 1)) {
    // To prove every cage's digits would take longer than all the rest.
    if (row.technique == Technique::CageDigit && !used.has(row.technique)) continue;
    if (row.family != Family::Singles && stepper.mayUse(row.technique)) techniques.push_back(row.technique);
  }
  return techniques;
}

}  // namespace

Story shortcutOr(Story story, const Position& start, const Stepper& stepper, const View& view, Watch& watch) {
  if (story.size() <= shortEnough + 1) return story;
  const std::vector<Technique> techniques = techniquesToRival(story, stepper);
  Tracer tracer(start, view);
  // The digit that is fewest rounds away need not take the fewest steps, so one more round is tried.
  int roundsWithDigits = 0;
  for (size_t round = 0; round < mostRounds && roundsWithDigits < 2; ++round) {
    if (story.size() <= shortEnough || !watch.mayGoOn() || !tracer.takeRound(techniques)) break;
    const std::vector<Leads> traces = tracer.traces();
    if (!traces.empty() || roundsWithDigits > 0) ++roundsWithDigits;
    for (const Leads& leads : traces) {
      int weight = 0;
      for (const Lead* lead : leads) weight += lead->weight;
      if (weight >= weightOf(story)) continue;
      Story other = tracer.storyOf(leads);
      if (!other.empty() && weightOf(other) < weightOf(story)) story = std::move(other);
    }
  }
  return story;
}

}  // namespace pigeonhole
