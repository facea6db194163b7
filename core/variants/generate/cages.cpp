#include "variants/generate/cages.hpp"

#include <numeric>

#include "variants/generate/cells.hpp"

namespace pigeonhole::making {
namespace {

class Cutter {
 public:
  Cutter(CellSet area, const Grid& solution, Random& random)
      : free_(area), solution_(solution), random_(random) {}

  std::optional<Cages> cut(const CageMix& mix) {
    if (!cutMiddle()) return std::nullopt;
    while (free_.any()) {
      const Cell start = mostHemmedIn(free_);
      const CellSet cage = grownFrom(start, randomSize(mix));
      if (cage.several()) {
        add(cage);
      } else if (!joinNeighbour(start)) {
        return std::nullopt;
      }
    }
    for (const CellSet cage : Cages(cages_)) {
      if (twinsOf(cage) != cage) cages_.push_back(twinsOf(cage));
    }
    return std::move(cages_);
  }

 private:
  bool hasDistinctDigits(CellSet cells) const {
    DigitSet digits;
    for (const Cell cell : cells) digits.add(Digit::ofValue(solution_[cell.index]));
    return digits.size() == cells.size();
  }

  /// A cage as large as a house would tell nothing, and one that straggles is hard to take in.
  bool isGood(CellSet cage) const {
    const auto [rows, columns] = extentOf(cage);
    const int size = cage.size();
    return size <= std::min(5, (gridSize() / 2) + 1) && std::max(rows, columns) <= 3 &&
           (size < 5 || rows * columns <= 6 || twinsOf(cage) == cage) && hasDistinctDigits(cage) &&
           hasDistinctDigits(twinsOf(cage));
  }

  bool mayJoin(CellSet cage, Cell cell) const {
    return !cage.has(twinOf(cell)) && isGood(cage | CellSet{cell});
  }

  /// It stands for its twin too, until the end.
  void add(CellSet cage) {
    cages_.push_back(cage);
    free_ -= cage | twinsOf(cage);
  }

  /// The middle cell of an odd grid is in a cage that is its own twin.
  bool cutMiddle() {
    const Cell middle = Cell::at(gridSize() / 2, gridSize() / 2);
    if (twinOf(middle) != middle || !free_.has(middle)) return true;
    CellSet cage{middle};
    for (int pairs = random_.below(4) == 0 ? 2 : 1; pairs > 0; --pairs) {
      const CellSet beside = borderOf(cage) & free_;
      if (beside.empty()) break;
      const Cell cell = pickFrom(beside, random_);
      if (isGood(cage | CellSet{cell, twinOf(cell)})) cage |= {cell, twinOf(cell)};
    }
    add(cage);
    return cage.several();
  }

  /// Taking these first leaves few cells stranded.
  Cell mostHemmedIn(CellSet cells) {
    std::array<CellSet, 5> byRoom{};
    for (const Cell cell : cells) byRoom[(neighboursOf(cell) & free_).size()].add(cell);
    return pickFrom(*std::ranges::find_if(byRoom, &CellSet::any), random_);
  }

  int randomSize(const CageMix& mix) {
    int size = 2;
    for (int draw = random_.below(std::reduce(mix.begin(), mix.end())); draw >= mix[size - 2]; ++size)
      draw -= mix[size - 2];
    return size;
  }

  CellSet grownFrom(Cell start, int size) {
    CellSet cage{start};
    while (cage.size() < size) {
      CellSet options;
      for (const Cell cell : borderOf(cage) & free_) options.addIf(mayJoin(cage, cell), cell);
      if (options.empty()) break;
      cage.add(pickFrom(options, random_));
    }
    return cage;
  }

  bool joinNeighbour(Cell stranded) {
    std::ranges::stable_sort(cages_, {}, &CellSet::size);
    for (CellSet& cage : cages_) {
      for (const Cell cell : {stranded, twinOf(stranded)}) {
        if ((neighboursOf(cell) & cage).empty() || twinsOf(cage) == cage || !mayJoin(cage, cell)) continue;
        cage.add(cell);
        free_ -= {cell, twinOf(cell)};
        return true;
      }
    }
    return false;
  }

  CellSet free_;
  const Grid& solution_;
  Random& random_;
  Cages cages_;
};

}  // namespace

std::optional<Cages> cutIntoCages(CellSet area, const Grid& solution, const CageMix& mix, Random& random) {
  return Cutter(area, solution, random).cut(mix);
}

std::optional<Cages> recutAround(Cell cell, Cages cages, const Grid& solution, const CageMix& mix,
                                 Random& random) {
  const auto cageAt = [&](Cell inside) {
    return *std::ranges::find_if(cages, [&](CellSet cage) { return cage.has(inside); });
  };
  CellSet area = cageAt(cell);
  for (int more = 1 + random.below(2); more > 0; --more) area |= cageAt(pickFrom(borderOf(area), random));
  area |= twinsOf(area);
  const std::optional<Cages> fresh = cutIntoCages(area, solution, mix, random);
  const auto isOld = [&](CellSet cage) { return std::ranges::count(cages, cage) != 0; };
  if (!fresh || std::ranges::all_of(*fresh, isOld)) return std::nullopt;
  std::erase_if(cages, [&](CellSet cage) { return cage.within(area); });
  cages.insert(cages.end(), fresh->begin(), fresh->end());
  return cages;
}

}  // namespace pigeonhole::making
