#include "logic/widen.hpp"

#include <algorithm>

#include "grid/sets.hpp"
#include "grid/sorting.hpp"
#include "logic/story.hpp"

namespace pigeonhole {
namespace {

void alsoRemove(Step& step, const std::vector<Candidate>& more, const Node& because) {
  step.proof.push_back(because);
  append(step.remove, more);
  sortAscending(step.remove);
}

void addSecondDigits(const Step& step, std::span<const Step> later, std::vector<Step>& wider) {
  for (const Step& other : later) {
    if (!std::ranges::equal(step.pattern.parts, other.pattern.parts, {}, &Part::houses, &Part::houses))
      continue;
    Step& both = wider.emplace_back(step);
    alsoRemove(both, other.remove, other.proof.front());
    both.pattern.variant = "two-digits";
    both.pattern.parts.front().cells |= other.pattern.parts.front().cells;
    both.pattern.parts.front().digits |= other.pattern.parts.front().digits;
  }
}

void addSecondHouse(const Position& position, const Step& step, std::vector<Step>& wider) {
  const Part& subset = step.pattern.parts.front();
  for (const House house : housesHolding(subset.cells) - subset.houses) {
    const std::vector<Candidate> victims = openAmong(position, cellsOf(house) - subset.cells, subset.digits);
    if (victims.empty()) continue;
    Step& both = wider.emplace_back(step);
    alsoRemove(both, victims, Node::count(cellSets(subset.cells), houseSets(subset.digits, {house})));
    both.pattern.variant = "locked-subset";
    both.pattern.parts.push_back({"second", Role::Cover, {}, {}, {house}});
  }
}

}  // namespace

std::vector<Step> widerSteps(const Position& position, const std::vector<Step>& steps) {
  std::vector<Step> wider;
  for (size_t i = 0; i < steps.size(); ++i) {
    if (rowOf(steps[i]).family == Family::Intersections)
      addSecondDigits(steps[i], std::span(steps).subspan(i + 1), wider);
    if (steps[i].pattern.variant == "naked-subset") addSecondHouse(position, steps[i], wider);
  }
  return wider;
}

}  // namespace pigeonhole
