#include "rating/locked_sets.hpp"

#include <algorithm>

#include "grid/sorting.hpp"
#include "logic/finders/intersections.hpp"

namespace pigeonhole::scale {
namespace {

using NineSets = std::array<Set, 9>;

constexpr uint8_t nowhere = 3;

struct Shape {
  uint8_t count;
  /// Of two or more places, the third that holds them all: 012, 345 or 678, and 036, 147 or 258.
  uint8_t run;
  uint8_t stride;
};

constexpr auto shapes = [] {
  std::array<Shape, 512> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    table[bits] = {static_cast<uint8_t>(std::popcount(bits)), nowhere, nowhere};
    for (uint8_t third = 0; third < 3 && table[bits].count > 1; ++third) {
      if ((bits & ~(0007U << (3 * third))) == 0) table[bits].run = third;
      if ((bits & ~(0111U << third)) == 0) table[bits].stride = third;
    }
  }
  return table;
}();

void addSubsets(const Matrix& matrix, Places from, int count, int size, Subset chosen,
                std::vector<Subset>& found) {
  Places below;
  for (const Place line : from) {
    const Subset more{chosen.lines | Places{line}, chosen.cover | matrix[line.index]};
    const int covered = shapes[more.cover.bits].count;
    if (count == 1 && covered == size) found.push_back(more);
    if (count > 1 && covered <= size) addSubsets(matrix, below, count - 1, size, more, found);
    below.add(line);
  }
}

/// The locked sets among nine sets. They rank by `turn`, and then by their causes read as a binary number.
void addLockedSets(const OpenSets& open, const NineSets& sets, int size, int turn, Deductions& found) {
  Matrix matrix;
  unsigned eligible = 0;
  for (size_t line = 0; line < sets.size(); ++line) {
    matrix[line] = open[sets[line]];
    const int count = shapes[matrix[line].bits].count;
    eligible |= static_cast<unsigned>(count >= 2 && count <= size) << line;
  }
  if (shapes[eligible].count < size) return;
  for (const Subset subset : subsetsOf(matrix, Places::ofBits(eligible), size, size)) {
    Deduction deduction{.rank = {.order = static_cast<uint32_t>((turn << 9) + subset.lines.bits)}};
    for (const Place line : Places::full() - subset.lines) {
      for (const Place place : matrix[line.index] & subset.cover) {
        deduction.removals.push_back(memberAt(sets[line.index], place));
      }
    }
    if (deduction.removals.empty()) continue;
    sortAscending(deduction.removals);
    for (const Place line : subset.lines) deduction.causes.push_back(sets[line.index]);
    found.push_back(std::move(deduction));
  }
}

/// The house of a kind that holds a third of another.
House crossing(House source, HouseKind kind, int third) {
  const int band = source.number() / 3;
  if (kind == HouseKind::Row) return House::row((band * 3) + third);
  if (kind == HouseKind::Column) return House::column((source.number() % 3 * 3) + third);
  return House::box(source.kind() == HouseKind::Row ? (band * 3) + third : (third * 3) + band);
}

void addIntersections(const OpenSets& open, House source, DigitSet suspects, HouseKind targetKind, int turn,
                      Deductions& found) {
  for (const Digit digit : suspects) {
    const Set confined = Set::of(digit, source);
    const Shape shape = shapes[open[confined].bits];
    const int third = targetKind == HouseKind::Column ? shape.stride : shape.run;
    if (third == nowhere) continue;
    const Set target = Set::of(digit, crossing(source, targetKind, third));
    if (shapes[open[target].bits].count == shape.count) continue;
    Deduction deduction{
        .causes = {confined}, .spared = target, .rank = {.order = static_cast<uint32_t>((turn * 3) + third)}};
    for (const Place place : open[target]) {
      const Candidate candidate = memberAt(target, place);
      if (!cellsOf(source).has(candidate.cell())) deduction.removals.push_back(candidate);
    }
    found.push_back(std::move(deduction));
  }
}

NineSets evenlySpaced(Set first, int step) {
  NineSets sets;
  for (int i = 0; i < 9; ++i) sets[i] = Set(first.index + (i * step));
  return sets;
}

}  // namespace

std::vector<Subset> subsetsOf(const Matrix& matrix, Places from, int count, int size, Places covered) {
  std::vector<Subset> found;
  if (count > 0) addSubsets(matrix, from, count, size, {{}, covered}, found);
  if (count == 0 && covered.size() == size) found.push_back({{}, covered});
  return found;
}

HouseCells::HouseCells(const Board& board, House house, CellSet merged) : house_(house) {
  for (const Place place : all<Place>) {
    const Cell cell = cellAt(house, place);
    candidates_[place.index] = board.open()[Set::of(cell)];
    if (candidates_[place.index].any() && !merged.has(cell)) places_.add(place);
  }
}

CellSet HouseCells::outside(Places places) const {
  CellSet cells;
  for (const Place place : places_ - places) cells.add(cellAt(house_, place));
  return cells;
}

Deductions findIntersections(const OpenSets& open) {
  Deductions found;
  const std::array<DigitSet, House::count> confined = confinedDigits(open.marks());
  const auto add = [&](House source, HouseKind targetKind, int turn) {
    if (confined[source.index].any())
      addIntersections(open, source, confined[source.index], targetKind, turn, found);
  };
  for (int i = 0; i < 9; ++i) {
    add(House::box(i), HouseKind::Column, i);
    add(House::box(i), HouseKind::Row, 9 + i);
    add(House::column(i), HouseKind::Box, 18 + i);
    add(House::row(i), HouseKind::Box, 27 + i);
  }
  return sortedByRank(std::move(found));
}

Deductions findNakedSets(const OpenSets& open, const Board& real, int size) {
  Deductions found;
  for (const House house : housesInScanOrder) {
    if (real.emptyCountOf(house) < 2 * size) continue;
    NineSets cells;
    for (const Place place : all<Place>) cells[place.index] = Set::of(cellAt(house, place));
    addLockedSets(open, cells, size, 0, found);
  }
  return found;
}

Deductions findHiddenSets(const OpenSets& open, const Board& real, int size, int fewestEmptyCells) {
  Deductions found;
  for (const House house : housesInScanOrder) {
    if (real.emptyCountOf(house) < fewestEmptyCells) continue;
    addLockedSets(open, evenlySpaced(Set::of(Digit(0), house), 1), size, 0, found);
  }
  return found;
}

Deductions findFish(const OpenSets& open, const Board& real, int size) {
  Deductions found;
  for (const Digit digit : all<Digit>) {
    if (real.missingCountOf(digit) < 2 * size) continue;
    addLockedSets(open, evenlySpaced(Set::of(digit, House::column(0)), Digit::count), size, 0, found);
    addLockedSets(open, evenlySpaced(Set::of(digit, House::row(0)), Digit::count), size, 1, found);
  }
  return sortedByRank(std::move(found));
}

}  // namespace pigeonhole::scale
