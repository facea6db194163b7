#include "variants/rules/rules.hpp"

#include <algorithm>

#include "grid/names.hpp"
#include "variants/rules/for_search.hpp"
#include "variants/rules/in_force.hpp"
#include "variants/rules/kinds.hpp"

namespace pigeonhole {
namespace {

constexpr size_t mostRules = 1000;
/// A 16×16 grid has 32,640 pairs of cells.
constexpr size_t mostClashingPairs = 100'000;

constexpr auto keysOfNoRule = std::to_array<std::string_view>(
    {"size", "grid", "title", "author", "ruleset", "solution", "successMessage", "highlightConflicts",
     "disabledlogic", "truecandidatesoptions", "line", "text", "circle", "rectangle", "cage"});

Error badGrid(const char* variant, std::vector<Fact> facts, std::vector<Cell> cells = {}) {
  return {.code = "bad-rule", .variant = variant, .facts = std::move(facts), .cells = std::move(cells)};
}

bool saysNothing(const Json& value) {
  if (value.isArray()) return value.items().empty();
  if (value.isString()) return value.string().empty();
  return value.isNull() || !value.boolean(true) || value.number(1) == 0;
}

const RuleKind* kindWithKey(std::string_view key, std::initializer_list<std::span<const RuleKind>> families) {
  for (const std::span<const RuleKind> kinds : families) {
    const auto kind = std::ranges::find(kinds, key, &RuleKind::key);
    if (kind != kinds.end()) return &*kind;
  }
  return nullptr;
}

int usualBoxHeight() {
  const int size = gridSize();
  int height = 1;
  for (int tried = 2; tried * tried <= size; ++tried) height = size % tried == 0 ? tried : height;
  return height;
}

std::optional<Error> readCell(Rules& rules, Cell cell, int usualBox, const Json& json) {
  const auto refuse = [&](const char* variant, const Json& value) {
    return badGrid(variant,
                   {{"cell", nameOf(cell)}, {"value", quoted(value)}, {"size", std::to_string(gridSize())}},
                   {cell});
  };
  const auto isDigit = [](const Json& value) {
    return value.integer() >= 1 && value.integer() <= gridSize();
  };
  if (!json.isObject()) return refuse("grid-cell", json);
  rules.regionOf[cell.index] = usualBox;
  if (json.members().empty()) return std::nullopt;
  if (std::ranges::count(json.members(), std::string_view("region"), &Json::Member::key) != 0) {
    const Json& region = json["region"];
    if (!region.isNull() && (region.integer(-1) < 0 || region.integer() >= gridSize()))
      return refuse("region", region);
    rules.regionOf[cell.index] = static_cast<int>(region.integer(-1));
    if (rules.regionOf[cell.index] != usualBox) rules.geometry.hasPlainBoxes = false;
  }

  const Json& marks = json["givenPencilMarks"];
  if (!saysNothing(json["given"])) {
    const Json& value = json["value"];
    if (!isDigit(value) && !saysNothing(value)) return refuse("given", value);
    rules.givens[cell.index] = static_cast<uint8_t>(value.integer());
  } else if (!saysNothing(marks)) {
    if (!marks.isArray() || !std::ranges::all_of(marks.items(), isDigit)) return refuse("given", marks);
    DigitSet& allowed = rules.geometry.allowed[cell.index] = {};
    for (const Json& mark : marks.items()) allowed.add(Digit::ofValue(static_cast<int>(mark.integer())));
  }
  return std::nullopt;
}

std::optional<Error> readGrid(Rules& rules) {
  const std::string size = std::to_string(gridSize());
  const Json::Array& rows = rules.source["grid"].items();
  const auto isWhole = [](const Json::Array& list) { return std::ssize(list) == gridSize(); };
  if (!isWhole(rows) || !std::ranges::all_of(rows, isWhole, &Json::items))
    return badGrid("grid", {{"size", size}});
  const int height = usualBoxHeight();
  std::vector<Cells> regions(gridSize());
  for (Cells& cells : regions) cells.reserve(gridSize());
  for (const Cell cell : all<Cell>) {
    const int usualBox = (cell.row() / height * height) + (cell.column() * height / gridSize());
    if (auto fault = readCell(rules, cell, usualBox, rows[cell.row()].items()[cell.column()])) return fault;
    if (const int region = rules.regionOf[cell.index]; region >= 0) regions[region].push_back(cell);
  }
  for (int region = 0; region < gridSize(); ++region) {
    const Cells& cells = regions[region];
    if (cells.empty()) continue;
    if (std::ssize(cells) != gridSize()) {
      return badGrid("region-size",
                     {{"region", std::to_string(region + 1)},
                      {"cell", nameOf(cells.front())},
                      {"count", std::to_string(cells.size())},
                      {"size", size}},
                     cells);
    }
    rules.geometry.addHouse(House::box(region), cells);
  }
  return std::nullopt;
}

class Expander {
 public:
  explicit Expander(Rules& rules) : rules_(rules) {}

  // The switches come last, since some hold only where no item does.
  std::optional<Error> expandAll() {
    for (const auto& [key, value] : rules_.source.members()) {
      if (std::ranges::count(keysOfNoRule, key) != 0 || kindWithKey(key, {switchKinds()}) != nullptr)
        continue;
      if (auto fault = expandItems(key, value)) return fault;
    }
    for (const RuleKind& kind : switchKinds()) {
      if (!rules_.source.has(kind.key)) continue;
      if (auto fault = expand(kind, 0, rules_.source[kind.key])) return fault;
    }
    return std::nullopt;
  }

 private:
  std::optional<Error> expandItems(const std::string& key, const Json& items) {
    const RuleKind* const kind = kindWithKey(key, {cellKinds(), lineKinds(), marginKinds()});
    if (kind == nullptr) return Error{.code = "unknown-rule", .facts = {{"rule", quoted(key)}}};
    if (!items.isArray()) return badGrid("list", {{"item", key}});
    int number = 0;
    for (const Json& json : items.items()) {
      if (auto fault = expand(*kind, ++number, json)) return fault;
    }
    return std::nullopt;
  }

  std::optional<Error> expand(const RuleKind& kind, int number, const Json& json) {
    Rule rule{&kind, number};
    Item item(rules_, rule, json);
    kind.expand(item);
    pairs_ += rule.clashes.size();
    if (rules_.list.size() == mostRules || pairs_ > mostClashingPairs) item.refuse("too-many");
    if (item.fault()) return item.fault();
    rules_.list.push_back(std::move(rule));
    return std::nullopt;
  }

  Rules& rules_;
  size_t pairs_ = 0;
};

/// With each key once, and none that says nothing.
Json tidied(Json puzzle) {
  const auto isTidy = [&](const Json::Member& member) {
    return !saysNothing(member.value) && &puzzle[member.key] == &member.value;
  };
  if (std::ranges::all_of(puzzle.members(), isTidy)) return puzzle;
  Json tidy;
  for (const auto& [key, value] : puzzle.members()) {
    if (!saysNothing(puzzle[key])) tidy.set(key, puzzle[key]);
  }
  return tidy;
}

void addToGeometry(const PairClash& pair, Geometry& geometry) {
  for (int one = 0; one < geometry.size; ++one) {
    for (const Digit other : pair.against[one])
      geometry.addClash({pair.first, Digit(one)}, {pair.second, other});
  }
}

}  // namespace

void Equation::add(const Equation& other, int times) {
  for (const Term& term : other.terms) {
    const auto own = std::ranges::find(terms, term.cell, &Term::cell);
    (own == terms.end() ? terms.emplace_back(Term{term.cell, 0}) : *own).factor += term.factor * times;
  }
  std::erase_if(terms, [](const Term& term) { return term.factor == 0; });
  total += other.total * times;
}

const Rule* Rules::ruleBetween(Candidate one, Candidate other) const {
  const auto holds = [](const PairClash& pair, Candidate first, Candidate second) {
    return pair.first == first.cell() && pair.second == second.cell() &&
           pair.against[first.digit().index].has(second.digit());
  };
  for (const Rule& rule : list) {
    for (const PairClash& pair : rule.clashes) {
      if (holds(pair, one, other) || holds(pair, other, one)) return &rule;
    }
  }
  return nullptr;
}

Result<std::unique_ptr<Rules>> readRulesForSearch(Json puzzle) {
  const int64_t size = puzzle["size"].integer();
  if (size < smallestSize || size > largestSize) return badGrid("size", {{"value", quoted(puzzle["size"])}});
  auto rules = std::make_unique<Rules>(static_cast<int>(size));
  rules->source = tidied(std::move(puzzle));
  const InForce inForce(*rules);
  if (auto fault = readGrid(*rules)) return std::move(*fault);
  if (auto fault = Expander(*rules).expandAll()) return std::move(*fault);
  return rules;
}

Result<std::unique_ptr<Rules>> readRules(const Json& puzzle) {
  Result<std::unique_ptr<Rules>> rules = readRulesForSearch(puzzle);
  if (!rules) return rules;
  Geometry& geometry = (*rules)->geometry;
  for (const Rule& rule : (*rules)->list) {
    for (const PairClash& pair : rule.clashes) addToGeometry(pair, geometry);
  }
  geometry.finish();
  return rules;
}

}  // namespace pigeonhole
