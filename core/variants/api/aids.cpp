#include "variants/api/aids.hpp"

#include <algorithm>

#include "grid/position.hpp"
#include "proof/record.hpp"
#include "variants/rules/combinations.hpp"
#include "variants/rules/in_force.hpp"
#include "variants/rules/item.hpp"
#include "variants/ties/tie.hpp"

namespace pigeonhole::api {
namespace {

Error notLike(const char* option, const char* example, const Json& value) {
  return {"option", "like", {{"option", option}, {"example", example}, {"value", quoted(value)}}};
}

CellSet filledIn(const Grid& digits) {
  return CellSet::of(cellsWhere([&](Cell cell) { return digits[cell.index] != 0; }));
}

CellSet cellsAdded(const Equation& equation) {
  CellSet cells;
  for (const Term& term : equation.terms) cells.add(term.cell);
  return cells;
}

/// What the open cells have yet to make.
int remainderOf(const Equation& equation, const Grid& digits) {
  int remainder = equation.total;
  for (const Term& term : equation.terms) remainder -= term.factor * digits[term.cell.index];
  return remainder;
}

CellSet cellsAgainst(const Rule& rule, const Grid& digits, CellSet filled) {
  CellSet broken;
  for (const Equation& total : rule.totals) {
    if (cellsAdded(total).within(filled) && remainderOf(total, digits) != 0) broken |= cellsAdded(total);
  }
  if (rule.kind->narrow == nullptr || !CellSet::of(rule.cells).within(filled)) return broken;
  std::vector<DigitSet> held;
  held.reserve(rule.cells.size());
  for (const Cell cell : rule.cells) held.push_back({Digit::ofValue(digits[cell.index])});
  return rule.kind->narrow(rule, held) ? broken : broken | CellSet::of(rule.cells);
}

/// For each set of digits, by its bits, whether the cells can hold just those.
std::vector<bool> setsThatFit(const std::vector<Cell>& cells, const Puzzle& puzzle) {
  const Position position(puzzle);
  const Grid digits = puzzle.filled();
  std::vector<bool> fits(size_t{1} << gridSize());
  fits[0] = true;
  for (size_t bits = 0; bits < fits.size(); ++bits) {
    const DigitSet used = DigitSet::ofBits(bits);
    if (!fits[bits] || used.size() == std::ssize(cells)) continue;
    const Cell next = cells[used.size()];
    const int held = digits[next.index];
    for (const Digit digit : (held != 0 ? digitsFrom(held, held) : position.candidates(next)) - used)
      fits[(used | DigitSet{digit}).bits] = true;
  }
  return fits;
}

/// Covers open cells exactly with the open parts of plain totals.
class Tiling {
 public:
  explicit Tiling(const Grid& digits) : digits_(digits), filled_(filledIn(digits)) {
    for (const Rule& rule : InForce::rules().list) {
      for (const Equation& total : rule.totals) add(total);
    }
    for (const House house : all<House>) add(Total::of(house).equation());
  }

  std::optional<int> sumOf(CellSet cells) {
    const std::optional<int> open = cover(cells - filled_);
    if (!open) return std::nullopt;
    int sum = *open;
    for (const Cell cell : cells) sum += digits_[cell.index];
    return sum;
  }

 private:
  struct Tile {
    CellSet cells;
    int sum;
  };

  void add(const Equation& total) {
    if (std::ranges::all_of(total.terms, [](const Term& term) { return term.factor == 1; }))
      tiles_.push_back({cellsAdded(total) - filled_, remainderOf(total, digits_)});
  }

  std::optional<int> cover(CellSet open) {
    if (open.empty()) return 0;
    for (const Tile& tile : tiles_) {
      if (!tile.cells.has(open.first()) || !tile.cells.within(open) || --triesLeft_ < 0) continue;
      if (const std::optional<int> rest = cover(open - tile.cells)) return tile.sum + *rest;
    }
    return std::nullopt;
  }

  const Grid& digits_;
  CellSet filled_;
  std::vector<Tile> tiles_;
  /// Only many overlapping cages come near this.
  int triesLeft_ = 100'000;
};

}  // namespace

Json conflictsJson(const Puzzle& puzzle) {
  const Grid digits = puzzle.filled();
  const CellSet filled = filledIn(digits);
  const auto heldIn = [&](Cell cell) { return Candidate(cell, Digit::ofValue(digits[cell.index])); };
  CellSet broken;
  for (const Cell cell : filled) {
    broken.addIf(!geometry().allowed[cell.index].has(heldIn(cell).digit()), cell);
    for (const Cell other : filled)
      broken.addIf(other != cell && areRivals(heldIn(cell), heldIn(other)), cell);
  }
  for (const Rule& rule : InForce::rules().list) broken |= cellsAgainst(rule, digits, filled);
  return Json::object({{"cells", namesOf(broken)}, {"solved", broken.empty() && filled == CellSet::full()}});
}

Result<Json> combinationsJson(const Puzzle& puzzle, const Json& cage) {
  const auto& rules = InForce::rules().list;
  const auto rule = std::ranges::find(rules, cage.string(), &Rule::name);
  if (rule == rules.end() || rule->key() != "killercage") return notLike("cage", "killercage 1", cage);
  Json list = Json::array();
  if (rule->clues.empty()) return list;
  const std::vector<bool> fits = setsThatFit(rule->cells, puzzle);
  forEachCombination(
      DigitSet::full(), static_cast<int>(rule->cells.size()), rule->clues.front(), [&](DigitSet set) {
        Json values = Json::array();
        for (const Digit digit : set) values.push(digit.value());
        list.push(
            Json::object({{"digits", std::move(values)}, {"possible", static_cast<bool>(fits[set.bits])}}));
      });
  return list;
}

Result<Json> sumJson(const Puzzle& puzzle, const Json& names) {
  constexpr const char* example = R"(["r1c2", "r1c3"])";
  if (!names.isArray()) return notLike("cells", example, names);
  CellSet cells;
  for (const Json& name : names.items()) {
    const std::optional<Cell> cell = cellNamed(name.string());
    if (!cell) return notLike("cells", example, name);
    cells.add(*cell);
  }
  const Grid digits = puzzle.filled();
  const std::optional<int> sum = Tiling(digits).sumOf(cells);
  return sum ? Json(*sum) : Json();
}

}  // namespace pigeonhole::api
