#include "variants/setting/mends.hpp"

#include "variants/generate/cells.hpp"
#include "variants/rules/in_force.hpp"
#include "variants/rules/item.hpp"

namespace pigeonhole::setting {
namespace {

/// Some are out of the clue's range, which reading the puzzle shows.
std::vector<Json> otherValuesOf(const Clue& clue) {
  std::vector<Json> values;
  if (clue.given != 0) {
    for (const Digit digit : all<Digit>) {
      if (digit.value() != clue.given) values.emplace_back(digit.value());
    }
  }
  if (clue.rule == nullptr || clue.rule->clues.empty() || clue.item().has("values")) return values;
  const int present = clue.rule->clues.front();
  if (clue.rule->key() == "xv") return {Json(present == 5 ? "X" : "V")};
  // A rule that goes by its default, as a dot does, has no number to mistype.
  if (!numberIn(clue.item()["value"])) return values;
  // A cage of 0 would have no sum.
  const int least = clue.rule->totals.empty() ? 0 : 1;
  for (int value = least; value <= gridSize() * std::ssize(clue.rule->cells); ++value) {
    if (value != present) values.emplace_back(std::to_string(value));
  }
  return values;
}

std::vector<Mend> movesBetweenCages(const std::vector<Clue>& clues) {
  std::vector<Clue> cages = clues;
  std::erase_if(cages,
                [](const Clue& clue) { return clue.rule == nullptr || clue.rule->key() != "killercage"; });
  std::vector<Mend> moves;
  for (const Clue& receiver : cages) {
    const CellSet around = making::borderOf(CellSet::of(receiver.rule->cells));
    for (const Clue& giver : cages) {
      const CellSet cells = CellSet::of(giver.rule->cells);
      for (const Cell cell : cells& around) {
        if (making::isInOnePiece(cells - CellSet{cell}))
          moves.push_back({.change = Mend::Change::Move, .clue = giver, .moved = cell, .receiver = receiver});
      }
    }
  }
  return moves;
}

/// Adds those of the changes that work, and returns them.
std::vector<Mend> tryEach(std::vector<Mend> changes, Mends& mends, Effort& effort) {
  const std::vector<size_t> unsettled = effort.settleEach(changes.size(), [&](size_t index) {
    const std::optional<Solved> solved = effort.solve(changes[index].puzzle());
    if (solved) changes[index].solutions = solved->count;
    return solved.has_value();
  });
  mends.isComplete = mends.isComplete && unsettled.empty();
  std::erase_if(changes, [](const Mend& change) { return change.solutions == Solutions::None; });
  mends.list.insert(mends.list.end(), changes.begin(), changes.end());
  return changes;
}

/// Drops one clue after another, for as long as the rest still have no solution.
std::vector<Clue> conflictAmong(const std::vector<Clue>& clues, Effort& effort) {
  std::vector<Clue> dropped;
  std::vector<bool> isDropped(clues.size());
  effort.settleEach(clues.size(), [&](size_t index) {
    if (!clues[index].onlyRestricts()) return true;
    dropped.push_back(clues[index]);
    const std::optional<Solved> solved = effort.solve(puzzleWithout(dropped));
    isDropped[index] = solved && solved->count == Solutions::None;
    if (!isDropped[index]) dropped.pop_back();
    return solved.has_value();
  });
  std::vector<Clue> kept;
  for (size_t index = 0; index < clues.size(); ++index) {
    if (!isDropped[index]) kept.push_back(clues[index]);
  }
  return kept;
}

}  // namespace

Json Mend::puzzle() const {
  if (change == Change::Remove) return puzzleWithout({clue});
  if (change == Change::Value) return puzzleWith(clue, value);
  Json::Array kept = clue.item()["cells"].items();
  const auto name = kept.begin() + static_cast<ptrdiff_t>(clue.rule->placeOf(moved));
  const Json grown = Json(receiver.item()).set("cells", Json(receiver.item()["cells"]).push(*name));
  kept.erase(name);
  const Json shrunk = Json(clue.item()).set("cells", std::move(kept));
  return withItem(withItem(InForce::rules().source, "killercage", clue.rule->number, shrunk), "killercage",
                  receiver.rule->number, grown);
}

Mends findMends(Effort& effort) {
  const std::vector<Clue> clues = cluesInForce();
  Mends mends;
  std::vector<Mend> removals;
  removals.reserve(clues.size());
  for (const Clue& clue : clues) removals.push_back({.clue = clue});

  // No other value can help where even the clue's absence does not.
  std::vector<Clue> suspects;
  for (const Mend& removal : tryEach(removals, mends, effort)) {
    if (removal.clue.onlyRestricts()) suspects.push_back(removal.clue);
  }
  std::ranges::remove_copy_if(clues, std::back_inserter(suspects), &Clue::onlyRestricts);
  std::vector<Mend> changes = movesBetweenCages(clues);
  for (const Clue& clue : suspects) {
    for (const Json& value : otherValuesOf(clue))
      changes.push_back({.change = Mend::Change::Value, .clue = clue, .value = value});
  }
  tryEach(std::move(changes), mends, effort);

  std::ranges::stable_sort(mends.list, {},
                           [](const Mend& mend) { return std::pair(mend.solutions, mend.change); });
  if (mends.list.empty()) mends.conflict = conflictAmong(clues, effort);
  return mends;
}

}  // namespace pigeonhole::setting
