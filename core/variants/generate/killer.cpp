// A walk among layouts. While the puzzle is too hard, cages are cut afresh where it sticks, and a change is
// kept if it leaves no more candidates. While it is too easy, they are cut larger.
#include "variants/generate/killer.hpp"

#include "variants/generate/cages.hpp"
#include "variants/generate/cells.hpp"

namespace pigeonhole::making {
namespace {

/// For each grade up to expert.
constexpr std::array<CageMix, 4> mixes = {
    {{70, 28, 2, 0}, {55, 35, 10, 0}, {16, 44, 33, 7}, {12, 42, 36, 10}}};
constexpr CageMix largerCages = {4, 34, 46, 16};

constexpr int mostCutsTried = 100;

/// Without pairs and innies, cages alone seldom give a start. So the givens that help most are added.
bool addFewGivens(Draft& draft, Meter& meter, Random& random) {
  Trial trial(draft, meter);
  Position position;
  trial.advance(position, Grade::Easy);
  for (int left = cellCount() / 18; !position.isFull(); --left) {
    if (left == 0 || !meter.mayGoOn()) return false;
    Position best = position;
    Cell chosen;
    for (const Cell cell : shuffledCells(random)) {
      if (!position.emptyCells().has(cell) || best.isFull()) continue;
      Position after = position;
      after.place({cell, Digit::ofValue(draft.solution[cell.index])});
      trial.advance(after, Grade::Easy);
      if (candidatesLeftIn(after) >= candidatesLeftIn(best)) continue;
      best = after;
      chosen = cell;
    }
    position = best;
    draft.givens[chosen.index] = draft.solution[chosen.index];
  }
  return true;
}

/// Those of the smallest cages, which give most away: a quarter of the grid or more.
CellSet cellsOfSmallCages(const Cages& cages) {
  CellSet cells;
  for (int size = 2; 4 * cells.size() < cellCount(); ++size) {
    for (const CellSet cage : cages) cells |= cage.size() == size ? cage : CellSet();
  }
  return cells;
}

bool isNoWorse(const Finding& next, const Finding& now) {
  if (next.fit != now.fit) return next.fit != Fit::TooHard;
  return now.fit == Fit::TooHard ? next.distance <= now.distance : next.distance >= now.distance;
}

bool steerCages(Draft& draft, Grade grade, Meter& meter, Random& random) {
  Finding now = Trial(draft, meter).compare({}, grade);
  for (int turns = cellCount(); now.fit != Fit::Right; --turns) {
    if (turns == 0 || !meter.mayGoOn()) return false;
    const bool isTooEasy = now.fit == Fit::TooEasy;
    std::optional<Cages> cages;
    for (int tries = 0; !cages && tries < mostCutsTried; ++tries) {
      cages =
          recutAround(pickFrom(isTooEasy ? cellsOfSmallCages(draft.areas) : now.trouble, random), draft.areas,
                      draft.solution, isTooEasy ? largerCages : mixes[static_cast<size_t>(grade)], random);
    }
    if (!cages) return false;
    std::swap(draft.areas, *cages);
    const Finding next = Trial(draft, meter).compare({}, grade, isTooEasy ? now.distance : 0);
    if (isNoWorse(next, now)) {
      now = next;
    } else {
      std::swap(draft.areas, *cages);
    }
  }
  return true;
}

}  // namespace

bool setKiller(Draft& draft, Grade grade, Meter& meter, Random& random) {
  for (int tries = 0; tries < mostCutsTried; ++tries) {
    std::optional<Cages> cages =
        cutIntoCages(CellSet::full(), draft.solution, mixes[static_cast<size_t>(grade)], random);
    if (!cages) continue;
    draft.areas = std::move(*cages);
    return grade == Grade::Easy ? addFewGivens(draft, meter, random)
                                : steerCages(draft, grade, meter, random);
  }
  return false;
}

}  // namespace pigeonhole::making
