// The walk of proof/trim.cpp, one level up: back from the end, with the removals that are still wanted.
#include "logic/prune.hpp"

#include <algorithm>

#include "proof/checker.hpp"
#include "proof/trim.hpp"

namespace pigeonhole {
namespace {

bool isSingle(const Step& step) {
  return step.proof.size() == 1 && step.proof.front().kind == Node::Kind::Only && step.remove.empty();
}

void addPremises(const Position& before, const Step& step, Premises& wanted) {
  if (!isSingle(step)) {
    Step copy{.place = step.place, .remove = step.remove, .proof = step.proof};
    wanted |= trim(before, copy);
    return;
  }
  for (const Candidate member : membersOf(step.proof.front().set)) {
    if (member != step.place.front()) wanted[member.index] = true;
  }
}

template <class Visit>
void forEachRuledOut(const Step& step, Visit visit) {
  for (const Candidate candidate : step.remove) visit(candidate);
  for (const Candidate placed : step.place) {
    for (const Set set : setsOf(placed)) {
      for (const Candidate rival : membersOf(set)) {
        if (rival != placed) visit(rival);
      }
    }
  }
}

bool holds(Position position, const std::vector<const Step*>& steps, const Path& path) {
  for (const Step* step : steps) {
    if (faultInStep(position, *step)) return false;
    step->applyTo(position);
  }
  return path.ending != Ending::None || !faultInRefutation(position, path.refutation);
}

}  // namespace

void prune(const Position& start, Path& path) {
  std::vector<Step>& steps = path.steps;
  const bool refuted = path.ending == Ending::None;
  if (!refuted && std::ranges::none_of(steps, [](const Step& step) { return step.place.empty(); })) return;

  std::vector<Position> positions = {start};
  positions.reserve(steps.size() + 1);
  for (const Step& step : steps) step.applyTo(positions.emplace_back(positions.back()));

  const Board end(positions.back());
  Premises wanted;
  if (refuted) {
    wanted = trimRefutation(end, path.refutation);
  } else {
    for (const Candidate candidate : all<Candidate>) wanted[candidate.index] = !end.has(candidate);
  }

  std::vector<const Step*> kept;
  for (size_t i = steps.size(); i-- > 0;) {
    // Where the grid is being filled, every digit is part of the result. A full house speaks of them too.
    bool used = !refuted && !steps[i].place.empty();
    forEachRuledOut(steps[i],
                    [&](Candidate c) { used = used || (wanted[c.index] && positions[i].isOpen(c)); });
    if (!used) continue;
    forEachRuledOut(steps[i], [&](Candidate c) { wanted[c.index] = false; });
    addPremises(positions[i], steps[i], wanted);
    kept.push_back(&steps[i]);
  }
  std::ranges::reverse(kept);

  // The steps were checked in other positions than they will now be shown in.
  if (kept.size() == steps.size() || !holds(start, kept, path)) return;
  std::vector<Step> fewer;
  fewer.reserve(kept.size());
  for (const Step* step : kept) fewer.push_back(std::move(steps[step - steps.data()]));
  steps = std::move(fewer);
}

}  // namespace pigeonhole
