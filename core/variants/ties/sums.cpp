// Each sum starts from an area: some neighbouring rows, columns or boxes, or one total. The rules' totals are
// then taken away in three ways. A sum that is left inside one cage cuts that cage in two, and the parts
// serve as totals in another round.
#include "variants/ties/sums.hpp"

#include <algorithm>

#include "variants/ties/work.hpp"

namespace pigeonhole {
namespace {

/// More cells than this seldom tell anything, unless they lie in one house.
constexpr int mostCellsLeft = 6;
constexpr int mostBoxesInArea = 4;
constexpr int mostRounds = 3;

CellSet cellsIn(const std::vector<Term>& terms) {
  CellSet cells;
  for (const Term& term : terms) cells.add(term.cell);
  return cells;
}

/// A sum with the terms that it comes to.
struct Reckoning {
  Sum sum;
  std::vector<Term> terms;
  bool isDerived = false;
  CellSet cells = cellsIn(terms);

  static Reckoning of(Sum sum) {
    Equation equation;
    for (const Total total : sum.add) equation.add(total.equation(), 1);
    return {std::move(sum), std::move(equation.terms)};
  }
};

bool touch(House one, House other) {
  for (const Cell a : cellListOf(one)) {
    for (const Cell b : cellListOf(other)) {
      if (std::abs(a.row() - b.row()) + std::abs(a.column() - b.column()) == 1) return true;
    }
  }
  return false;
}

/// Each house, and the rows, columns or boxes that hang together.
std::vector<HouseSet> areas() {
  std::array<HouseSet, House::count> neighbours{};
  std::vector<HouseSet> areas;
  for (const House house : all<House>) {
    areas.push_back({house});
    if (house.kind() > HouseKind::Box) continue;
    for (const House other : housesOfKind(house.kind()))
      neighbours[house.index].addIf(touch(house, other), other);
  }
  for (size_t i = 0; i < areas.size(); ++i) {
    const HouseSet area = areas[i];
    if (area.first().kind() == HouseKind::Box && area.size() >= mostBoxesInArea - (gridSize() > 9 ? 1 : 0))
      continue;
    for (const House house : area) {
      for (const House added : neighbours[house.index] - area) {
        if (std::ranges::count(areas, area | HouseSet{added}) == 0) areas.push_back(area | HouseSet{added});
      }
    }
  }
  return areas;
}

enum class Way : uint8_t {
  Inside,    // take away what lies wholly in the area
  Touching,  // take away all that reaches into it
  Fewest,    // add or take away whatever leaves fewer cells
};

class SumFinder {
 public:
  SumFinder() {
    for (const Rule& rule : InForce::rules().list) {
      for (int total = 0; total < std::ssize(rule.totals); ++total)
        totals_.push_back(Reckoning::of({{{&rule, total}}}));
    }
    if (totals_.empty()) return;
    for (const HouseSet houses : areas()) {
      Sum sum;
      for (const House house : houses) sum.add.push_back(Total::of(house));
      areas_.push_back(Reckoning::of(std::move(sum)));
    }
    areas_.insert(areas_.end(), totals_.begin(), totals_.end());
  }

  const std::vector<OpenSum>& over(CellSet open) {
    if (open == open_) return sums_;
    open_ = open;
    sums_.clear();
    pool_ = totals_;
    for (size_t round = 0, pooled = 0; round < mostRounds && pooled < pool_.size(); ++round) {
      pooled = pool_.size();
      const size_t known = sums_.size();
      for (const Reckoning& area : areas_) {
        for (const Way way : {Way::Inside, Way::Touching, Way::Fewest}) reduce(area, way);
      }
      workSpent() += areas_.size() * pool_.size();
      for (size_t i = known; i < sums_.size(); ++i) cutCageBy(sums_[i]);
    }
    std::ranges::stable_sort(
        sums_, {}, [](const OpenSum& sum) { return std::pair(sum.cells().size(), sum.sum.length()); });
    return sums_;
  }

 private:
  /// How many open cells cancel, and how many come in, if the total is added so many times.
  std::pair<int, int> changeBy(const Reckoning& total, int times) const {
    int cancelled = 0;
    int brought = 0;
    for (const auto [cell, factor] : total.terms) {
      if (!open_.has(cell)) continue;
      const int now = factors_[cell.index];
      (std::abs(now + (times * factor)) < std::abs(now) ? cancelled : brought) += 1;
    }
    return {cancelled, brought};
  }

  bool isWorthTaking(const Reckoning& total, int times, Way way) const {
    const auto [cancelled, brought] = changeBy(total, times);
    return cancelled > 0 && (way == Way::Touching || brought < (way == Way::Inside ? 1 : cancelled));
  }

  void takeFrom(const Reckoning& area, Way way, bool mayAdd) {
    for (const Reckoning& total : pool_) {
      // Most totals lie too far off to cancel anything.
      const CellSet cells = total.cells & open_;
      if ((cells & reached_).empty() || (way == Way::Inside && !cells.within(reached_))) continue;
      for (const int times : {-1, 1}) {
        if ((times == 1 && !mayAdd) || !isWorthTaking(total, times, way)) continue;
        if (total.sum.add == area.sum.add && !total.isDerived) continue;
        for (const auto [cell, factor] : total.terms) factors_[cell.index] += times * factor;
        reached_ |= total.cells;
        uses_.emplace_back(&total, times);
      }
    }
  }

  void reduce(const Reckoning& area, Way way) {
    factors_.fill(0);
    for (const auto [cell, factor] : area.terms) factors_[cell.index] = factor;
    reached_ = area.cells;
    uses_.clear();
    // What lies wholly inside is taken first, whichever way follows.
    for (const Way turn : {Way::Inside, way}) takeFrom(area, turn, way == Way::Fewest);
    if (!uses_.empty()) keep(area);
  }

  void keep(const Reckoning& area) {
    OpenSum found;
    for (const Cell cell : open_& reached_) {
      found.innies.addIf(factors_[cell.index] > 0, cell);
      found.outies.addIf(factors_[cell.index] < 0, cell);
      found.isIndirect = found.isIndirect || std::abs(factors_[cell.index]) > 1;
    }
    const CellSet cells = found.cells();
    if (cells.empty() || (cells.size() > mostCellsLeft && housesHolding(cells).empty())) return;
    const auto isSame = [&](const OpenSum& other) {
      return other.cells() == cells && (other.innies == found.innies || other.innies == found.outies);
    };
    size_t length = area.sum.length();
    for (const auto& [total, times] : uses_) length += total->sum.length();
    const auto same = std::ranges::find_if(sums_, isSame);
    if (same != sums_.end() && same->sum.length() <= length) return;
    found.sum = area.sum;
    found.isIndirect = found.isIndirect || area.sum.add.front().rule != nullptr;
    for (const auto& [total, times] : uses_) {
      found.sum.join(total->sum, times < 0);
      found.isIndirect = found.isIndirect || total->isDerived;
    }
    if (!found.sum.add.empty()) (same == sums_.end() ? sums_.emplace_back() : *same) = std::move(found);
  }

  void cutCageBy(const OpenSum& found) {
    if (found.innies.any() && found.outies.any()) return;
    const CellSet part = found.cells();
    for (const Reckoning& total : totals_) {
      const Rule& cage = *total.sum.add.front().rule;
      const CellSet rest = (CellSet::of(cage.cells) & open_) - part;
      if (cage.key() != "killercage" || !part.within(CellSet::of(cage.cells)) || rest.empty()) continue;
      Sum inner;
      inner.join(found.sum, found.outies.any());
      Sum outer = total.sum;
      outer.join(inner, true);
      for (const Sum& sum : {inner, outer}) pool_.push_back({sum, tieOf(sum).equations.front().terms, true});
      return;
    }
  }

  std::vector<Reckoning> totals_, areas_;
  CellSet open_;
  std::vector<OpenSum> sums_;
  /// The totals, and the parts of cages.
  std::vector<Reckoning> pool_;
  std::array<int, Cell::count> factors_{};
  /// No other cell has a factor.
  CellSet reached_;
  std::vector<std::pair<const Reckoning*, int>> uses_;
};

}  // namespace

const std::vector<OpenSum>& sumsOver(CellSet open) { return InForce::kept<SumFinder>().over(open); }

}  // namespace pigeonhole
