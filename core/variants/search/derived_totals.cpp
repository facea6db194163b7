#include "variants/search/derived_totals.hpp"

#include <algorithm>
#include <optional>

#include "variants/rules/in_force.hpp"

namespace pigeonhole::search {
namespace {

/// More innies or outies than this seldom rule anything out.
constexpr int mostLeftovers = 5;

/// An equation whose factors are all 1 or -1.
struct Balance {
  CellSet added;
  CellSet taken;
  int total = 0;

  CellSet cells() const { return added | taken; }
  Balance negated() const { return {taken, added, -total}; }
  bool operator==(const Balance&) const = default;

  /// Nothing if a cell would count twice.
  std::optional<Balance> less(const Balance& other) const {
    if (((added & other.taken) | (taken & other.added)).any()) return std::nullopt;
    return Balance{(added - other.added) | (other.taken - taken),
                   (taken - other.taken) | (other.added - added), total - other.total};
  }
};

std::optional<Balance> balanceOf(const Equation& equation) {
  Balance balance{.total = equation.total};
  for (const Term& term : equation.terms) {
    if (std::abs(term.factor) != 1) return std::nullopt;
    (term.factor > 0 ? balance.added : balance.taken).add(term.cell);
  }
  return balance;
}

Equation equationOf(const Balance& balance) {
  Equation equation{.total = balance.total};
  equation.terms.reserve(balance.cells().size());
  for (const Cell cell : balance.cells()) equation.terms.push_back({cell, balance.added.has(cell) ? 1 : -1});
  return equation;
}

/// Each house, and each run of rows or of columns.
std::vector<CellSet> areasOfHouses() {
  std::vector<CellSet> areas;
  areas.reserve(House::count + (gridSize() * gridSize()));
  for (const House house : all<House>) areas.push_back(cellsOf(house));
  for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
    for (int from = 0; from < gridSize(); ++from) {
      CellSet run = cellsOf(House::of(kind, from));
      for (int to = from + 1; to < gridSize(); ++to) areas.push_back(run |= cellsOf(House::of(kind, to)));
    }
  }
  return areas;
}

/// Finds innies and outies.
class Leftovers {
 public:
  explicit Leftovers(std::span<const Equation* const> stated) {
    for (const Equation* const equation : stated) {
      const std::optional<Balance> balance = balanceOf(*equation);
      if (!balance) continue;
      stated_.push_back(*balance);
      covered_ |= balance->cells();
      if (balance->taken.any()) stated_.push_back(balance->negated());
    }
    // Where totals overlap, the larger accounts for more of an area.
    std::ranges::stable_sort(stated_, std::greater<>(), [](const Balance& b) { return b.added.size(); });
  }

  // What the totals wholly inside an area leave are its innies. Those that lie mostly inside then trade some
  // innies for fewer outies. A house's innies all differ, so any number of them tells something.
  void findIn(CellSet area) {
    const int houseCount = area.size() / gridSize();
    // No total can take away a cell that it does not have.
    if ((area - covered_).size() > (houseCount == 1 ? gridSize() - 1 : mostLeftovers)) return;
    Balance rest{area, {}, houseCount * sumOf(DigitSet::full())};
    for (const Balance& total : stated_) {
      if (!total.added.within(rest.added) || total.taken.any()) continue;
      rest.added -= total.added;
      rest.total -= total.total;
    }
    if (rest.added != area) keep(rest, houseCount == 1 ? gridSize() : mostLeftovers);
    if (rest.added.empty()) return;
    const Balance innies = rest;
    for (const Balance& total : stated_) {
      if ((total.added & rest.added).empty()) continue;
      const std::optional<Balance> shorter = rest.less(total);
      if (shorter && shorter->cells().size() < rest.cells().size()) rest = *shorter;
    }
    if (rest != innies) keep(rest, houseCount == 1 ? mostLeftovers + 1 : mostLeftovers);
  }

  const std::vector<Balance>& found() const { return found_; }

 private:
  void keep(Balance balance, int mostCells) {
    if (balance.cells().size() > mostCells || (balance.cells().empty() && balance.total == 0)) return;
    const Balance negated = balance.negated();
    const auto isSame = [&](const Balance& other) {
      return std::abs(other.total) == std::abs(balance.total) && (other == balance || other == negated);
    };
    if (std::ranges::none_of(stated_, isSame) && std::ranges::none_of(found_, isSame))
      found_.push_back(balance.added.empty() ? negated : balance);
  }

  CellSet covered_;
  std::vector<Balance> stated_;
  std::vector<Balance> found_;
};

/// Takes away, or adds, a house that cancels more cells than it brings in, and returns whether there was one.
bool shortenByHouse(Equation& equation) {
  std::array<int, House::count> added{};
  std::array<int, House::count> taken{};
  for (const Term& term : equation.terms) {
    for (const House house : term.cell.houses()) ++(term.factor > 0 ? added : taken)[house.index];
  }
  const auto countIn = [&](House house) { return std::max(added[house.index], taken[house.index]); };
  // Of equals the last wins, since a box leaves a tidier rest than a row does.
  House best = House::row(0);
  for (const House house : all<House>) best = countIn(house) >= countIn(best) ? house : best;
  if (2 * countIn(best) <= gridSize()) return false;
  equation.add(equationOf({cellsOf(best), {}, sumOf(DigitSet::full())}),
               added[best.index] > taken[best.index] ? -1 : 1);
  return true;
}

/// A long total that fills most of some houses says as much of the cells that it leaves out.
bool shortenByHouses(Equation& equation) {
  int count = 0;
  while (count < 2 * gridSize() && shortenByHouse(equation)) ++count;
  return count != 0;
}

/// A line that is cut into pieces of one sum states that only of neighbours. These are the other pairs.
void addDistantPairs(std::span<const Equation> chain, std::vector<Equation>& derived) {
  constexpr size_t farthest = 6;
  for (size_t from = 0; from + 1 < chain.size(); ++from) {
    Equation sum = chain[from];
    for (const Equation& next : chain.subspan(from + 1, std::min(chain.size() - from - 1, farthest))) {
      const size_t apart = sum.terms.size() + next.terms.size();
      sum.add(next, 1);
      if (sum.terms.size() + 2 > apart) break;
      derived.push_back(sum);
    }
  }
}

/// Plain totals that cross, as little killers do, may each be easy to meet and yet too much together.
Equation sumOfCrossing(std::span<const Equation* const> stated) {
  std::vector<std::pair<const Equation*, CellSet>> plain;
  CellSet once;
  CellSet twice;
  for (const Equation* const equation : stated) {
    const std::optional<Balance> balance = balanceOf(*equation);
    if (!balance || balance->taken.any()) continue;
    plain.emplace_back(equation, balance->added);
    twice |= once & balance->added;
    once |= balance->added;
  }
  Equation sum;
  for (const auto& [equation, cells] : plain) {
    if ((cells & twice).any()) sum.add(*equation, 1);
  }
  return sum;
}

}  // namespace

std::vector<Equation> deriveTotals() {
  std::vector<const Equation*> stated;
  std::vector<Equation> derived;
  for (const Rule& rule : InForce::rules().list) {
    addDistantPairs(rule.totals, derived);
    for (const Equation& equation : rule.totals) {
      stated.push_back(&equation);
      if (equation.terms.size() <= mostLeftovers + 1) continue;
      if (Equation shorter = equation; shortenByHouses(shorter)) derived.push_back(std::move(shorter));
    }
  }
  Leftovers leftovers(stated);
  for (const CellSet area : areasOfHouses()) leftovers.findIn(area);
  for (const Balance& balance : leftovers.found()) derived.push_back(equationOf(balance));
  if (Equation sum = sumOfCrossing(stated); !sum.terms.empty()) derived.push_back(std::move(sum));
  return derived;
}

}  // namespace pigeonhole::search
