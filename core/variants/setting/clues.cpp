#include "variants/setting/clues.hpp"

#include <ranges>

#include "grid/names.hpp"
#include "variants/rules/in_force.hpp"
#include "variants/words/rule_names.hpp"

namespace pigeonhole::setting {
namespace {

void dropKeys(Json& object, std::initializer_list<std::string_view> keys) {
  Json::Object members = object.members();
  std::erase_if(members, [&](const Json::Member& one) { return std::ranges::count(keys, one.key) != 0; });
  object = Json::object(std::move(members));
}

const Json& entryOf(Cell cell) {
  return InForce::rules().source["grid"].items()[cell.row()].items()[cell.column()];
}

}  // namespace

std::string Clue::name() const {
  if (rule != nullptr) return rule->name();
  return given != 0 ? nameOf(Candidate(cell, Digit::ofValue(given))) : nameOf(cell);
}

std::string Clue::label(const Phrases& phrases) const {
  if (rule != nullptr) return nameOf(*rule, phrases);
  return phrases.say(given != 0 ? "setting.given" : "setting.allowed",
                     {{"digit", std::to_string(given)}, {"cell", nameOf(cell)}});
}

std::vector<Cell> Clue::cells() const { return rule != nullptr ? rule->cells : std::vector{cell}; }

const Json& Clue::item() const {
  static const Json none;
  if (rule == nullptr || rule->number == 0) return none;
  return InForce::rules().source[rule->key()].items()[rule->number - 1];
}

bool Clue::onlyRestricts() const {
  if (rule == nullptr) return true;
  const Json& puzzle = InForce::rules().source;
  const std::string_view key = rule->key();
  if (key == "minimum" || key == "maximum") return puzzle[key].items().size() == 1;
  const bool isOnEdge = key == "difference" || key == "ratio" || key == "xv";
  return !isOnEdge || !(puzzle.has("negative") || puzzle.has("nonconsecutive"));
}

std::vector<Clue> cluesInForce() {
  std::vector<Clue> clues;
  for (const Cell cell : all<Cell>) {
    const int given = InForce::rules().givens[cell.index];
    if (given != 0 || !entryOf(cell)["givenPencilMarks"].items().empty())
      clues.push_back({.cell = cell, .given = given});
  }
  for (const Rule& rule : InForce::rules().list) clues.push_back({.rule = &rule});
  return clues;
}

Json puzzleWithout(const std::vector<Clue>& clues) {
  Json puzzle = InForce::rules().source;
  CellSet emptied;
  for (const Clue& clue : clues) emptied.addIf(clue.rule == nullptr, clue.cell);
  // From the last, so that the numbers of the others still hold.
  for (const Rule& rule : InForce::rules().list | std::views::reverse) {
    if (std::ranges::count(clues, &rule, &Clue::rule) == 0) continue;
    if (rule.number != 0) puzzle = withItem(std::move(puzzle), rule.key(), rule.number, Json());
    if (rule.number == 0 || puzzle[rule.key()].items().empty()) dropKeys(puzzle, {rule.key()});
  }
  return withCells(std::move(puzzle), emptied,
                   [](Json& entry) { dropKeys(entry, {"value", "given", "givenPencilMarks"}); });
}

Json puzzleWith(const Clue& clue, const Json& value) {
  const Json& puzzle = InForce::rules().source;
  if (clue.rule == nullptr)
    return withCells(puzzle, {clue.cell}, [&](Json& entry) { entry.set("value", value); });
  return withItem(puzzle, clue.rule->key(), clue.rule->number, Json(clue.item()).set("value", value));
}

Json withItem(Json puzzle, std::string_view key, int number, const Json& item) {
  Json::Array items = puzzle[key].items();
  items[number - 1] = item;
  if (item.isNull()) items.erase(items.begin() + (number - 1));
  puzzle.set(key, std::move(items));
  return puzzle;
}

Json withCells(Json puzzle, CellSet cells, const std::function<void(Json&)>& change) {
  if (cells.empty()) return puzzle;
  Json::Array rows = puzzle["grid"].items();
  for (const Cell cell : cells) {
    Json::Array row = rows[cell.row()].items();
    change(row[cell.column()]);
    rows[cell.row()] = std::move(row);
  }
  puzzle.set("grid", std::move(rows));
  return puzzle;
}

}  // namespace pigeonhole::setting
