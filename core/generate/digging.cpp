#include "generate/digging.hpp"

#include <algorithm>

#include "generate/orbits.hpp"
#include "grid/geometry.hpp"
#include "search/search.hpp"

namespace pigeonhole {
namespace {

/// A grid with the digits of each house at hand.
class Digits {
 public:
  explicit Digits(const Grid& grid) {
    for (const Cell cell : all<Cell>) {
      if (grid[cell.index] != 0) put(cell, Digit::ofValue(grid[cell.index]));
    }
  }

  const Grid& grid() const { return puzzle_.givens; }
  int count() const { return Cell::count - blanks_.size(); }
  Digit at(Cell cell) const { return Digit::ofValue(grid()[cell.index]); }

  DigitSet fitting(Cell cell) const {
    DigitSet digits = DigitSet::full();
    for (const House house : cell.houses()) digits -= inHouse_[house.index];
    return digits;
  }

  void put(Cell cell, Digit digit) {
    puzzle_.givens[cell.index] = static_cast<uint8_t>(digit.value());
    blanks_.remove(cell);
    for (const House house : cell.houses()) inHouse_[house.index].add(digit);
  }

  void erase(Cell cell) {
    for (const House house : cell.houses()) inHouse_[house.index].remove(at(cell));
    puzzle_.givens[cell.index] = 0;
    blanks_.add(cell);
  }

  /// Erases a given of a puzzle with one solution, unless that would allow another.
  bool eraseIfSpare(Cell cell) {
    const Digit digit = at(cell);
    erase(cell);
    if (isSingle(cell, digit) || !hasSolutionWithout(cell, digit)) return true;
    put(cell, digit);
    return false;
  }

 private:
  /// This settles half of all cells with no search.
  bool isSingle(Cell cell, Digit digit) const {
    if (!fitting(cell).several()) return true;
    CellSet elsewhere = blanks_ - CellSet{cell};
    for (const House house : all<House>) {
      if (inHouse_[house.index].has(digit)) elsewhere -= cellsOf(house);
    }
    return std::ranges::any_of(cell.houses(),
                               [&](House house) { return (elsewhere & cellsOf(house)).empty(); });
  }

  bool hasSolutionWithout(Cell cell, Digit digit) {
    Marks& marks = puzzle_.marks.emplace();
    marks.fill(DigitSet::full());
    marks[cell.index].remove(digit);
    return countSolutions(puzzle_, 1) > 0;
  }

  Puzzle puzzle_;
  CellSet blanks_ = CellSet::full();
  std::array<DigitSet, House::count> inHouse_{};
};

bool fillFrom(int index, Digits& digits, Random& random) {
  if (index == Cell::count) return true;
  const Cell cell(index);
  for (DigitSet untried = digits.fitting(cell); untried.any();) {
    DigitSet rest = untried;
    for (int skip = random.below(untried.size()); skip > 0; --skip) rest.dropFirst();
    digits.put(cell, rest.first());
    if (fillFrom(index + 1, digits, random)) return true;
    digits.erase(cell);
    untried.remove(rest.first());
  }
  return false;
}

void eraseTogether(CellSet cells, Digits& digits) {
  const Digits before = digits;
  for (const Cell cell : cells) {
    if (digits.eraseIfSpare(cell)) continue;
    digits = before;
    return;
  }
}

}  // namespace

Grid randomSolution(Random& random) {
  Digits digits(Grid{});
  fillFrom(0, digits, random);
  return digits.grid();
}

void dig(Generated& puzzle, Symmetry symmetry, int fewestGivens, Random& random) {
  Digits digits(puzzle.givens);
  auto cells = all<Cell>;
  random.shuffle(cells);
  for (const Cell cell : cells) {
    const CellSet orbit = orbitOf(cell, symmetry);
    if (cell != orbit.first() || puzzle.givens[cell.index] == 0) continue;
    if (digits.count() - orbit.size() >= fewestGivens) eraseTogether(orbit, digits);
  }
  puzzle.givens = digits.grid();
}

void vary(Generated& puzzle, Symmetry symmetry, Random& random) {
  for (int count = 2 + random.below(2); count > 0 && puzzle.givens != puzzle.solution;) {
    for (const Cell cell : orbitOf(Cell(random.below(Cell::count)), symmetry)) {
      if (puzzle.givens[cell.index] == 0) --count;
      puzzle.givens[cell.index] = puzzle.solution[cell.index];
    }
  }
  dig(puzzle, symmetry, 0, random);
}

bool isMinimal(const Grid& givens) {
  Digits digits(givens);
  return std::ranges::none_of(
      all<Cell>, [&](Cell cell) { return givens[cell.index] != 0 && digits.eraseIfSpare(cell); });
}

bool hasSymmetry(const Grid& givens, Symmetry symmetry) {
  return std::ranges::all_of(all<Cell>, [&](Cell cell) {
    return (givens[cell.index] == 0) == (givens[orbitOf(cell, symmetry).first().index] == 0);
  });
}

}  // namespace pigeonhole
