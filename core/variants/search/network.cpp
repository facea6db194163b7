#include "variants/search/network.hpp"

#include <numeric>

#include "variants/rules/in_force.hpp"
#include "variants/search/derived_totals.hpp"

namespace pigeonhole::search {
namespace {

/// A cage with more is quicker as a total, which tries only the sets for its open cells.
constexpr size_t mostSetsOfCage = 64;

/// The most digits that the link strikes at once.
int widthOf(const Rivals::Link& link, bool cellsDiffer) {
  int widest = 0;
  for (int digit = 0; digit < gridSize(); ++digit)
    widest =
        std::max(widest, std::popcount(link.against[digit] | (static_cast<Digits>(cellsDiffer) << digit)));
  return widest;
}

bool isCheap(const Constraint& constraint) {
  if (constraint.kind == Constraint::Kind::Total) return !constraint.isImplied;
  return constraint.kind == Constraint::Kind::Pairs || constraint.kind == Constraint::Kind::Sets;
}

}  // namespace

Network::Network() {
  constraints.reserve(spotCount + houses.size());
  addPairs();
  for (const Group& group : groups_)
    constraints.push_back(
        {.kind = Constraint::Kind::Sets, .spots = group.spots, .sets = {group.sets.data(), group.setCount}});
  addTotals();
  addTests();
  firstCostly = std::ranges::stable_partition(constraints, isCheap).begin() - constraints.begin();
  firstSubsets = constraints.size();
  for (size_t i = 0; i < houses.size(); ++i)
    constraints.push_back({.kind = Constraint::Kind::Subsets, .isImplied = true, .spots = houses[i]});
  listWatchers();
}

void Network::addPairs() {
  std::array<uint8_t, Cell::count> widest{};
  for (const Cell cell : all<Cell>) {
    for (const Rivals::Link& link : rivals.linksOf(spotOf(cell))) {
      const int width = widthOf(link, rivals.differingFrom(cell).has(cellAt(link.other)));
      widest[link.other] = std::max<int>(widest[link.other], width);
    }
  }
  std::iota(everySpot_.begin(), everySpot_.end(), 0);
  for (int spot = 0; spot < spotCount; ++spot) {
    if (widest[spot] > 1)
      constraints.push_back(
          {.kind = Constraint::Kind::Pairs, .mostDigits = widest[spot], .spots = {&everySpot_[spot], 1}});
  }
}

void Network::addTotals() {
  const auto& rules = InForce::rules().list;
  if (std::ranges::all_of(rules, [](const Rule& rule) { return rule.totals.empty(); })) return;
  combinations = &Combinations::ofSize(gridSize());
  for (const Rule& rule : rules) {
    for (const Equation& equation : rule.totals) addTotal(equation, false);
  }
  for (const Equation& equation : deriveTotals()) addTotal(equation, true);
}

void Network::addTotal(const Equation& equation, bool isImplied) {
  const Total& total = totals_.emplace_back(totalOf(equation, rivals));
  if (total.parts.size() == 1 && std::abs(total.parts[0].factor) == 1) {
    const Part& cage = total.parts[0];
    const int sum = total.total * cage.factor;
    const DigitSets sets = combinations->between(static_cast<int>(cage.spots.size()), sum, sum);
    if (sets.size() <= mostSetsOfCage) {
      constraints.push_back(
          {.kind = Constraint::Kind::Sets, .isImplied = isImplied, .spots = cage.spots, .sets = sets});
      return;
    }
  }
  std::vector<Spot>& scope = scopes_.emplace_back(equation.terms.size());
  std::ranges::transform(equation.terms, scope.begin(), spotOf, &Term::cell);
  constraints.push_back(
      {.kind = Constraint::Kind::Total, .isImplied = isImplied, .spots = scope, .total = &total});
}

void Network::addTests() {
  for (const Rule& rule : InForce::rules().list) {
    if (rule.kind->narrow == nullptr) continue;
    std::vector<Spot>& scope = scopes_.emplace_back(rule.cells.size());
    std::ranges::transform(rule.cells, scope.begin(), spotOf);
    constraints.push_back({.kind = Constraint::Kind::Test, .spots = scope, .rule = &rule});
  }
}

void Network::listWatchers() {
  wordCount_ = 2 * ((constraints.size() / 128) + 1);
  watchers_.resize(spotCount * wordCount_);
  for (size_t i = 0; i < constraints.size(); ++i) {
    for (const Spot spot : constraints[i].spots)
      watchers_[(spot * wordCount_) + (i / 64)] |= uint64_t{1} << (i % 64);
  }
}

}  // namespace pigeonhole::search
