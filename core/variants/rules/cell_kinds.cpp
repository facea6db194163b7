// Rules that are drawn on cells or between them: cages, dots and marks.
#include <algorithm>

#include "variants/rules/kinds.hpp"

namespace pigeonhole {
namespace {

void killerCage(Item& item) {
  const Cells cells = item.cells(1, item.size());
  item.allDiffer(cells);
  if (numberIn(item.json()["value"]) == 0) return;
  const int count = static_cast<int>(cells.size());
  const int least = count * (count + 1) / 2;
  if (const auto sum = item.clue(least, least + (count * (item.size() - count)))) item.total(cells, *sum);
}

void extraRegion(Item& item) {
  item.house(HouseKind::Extra, item.rule().number - 1, item.cells(1, item.size()));
}

void whiteDot(Item& item) {
  const Cells pair = item.cells(2, 2);
  const int gap = item.clue(0, item.size() - 1, 1).value_or(0);
  item.clash(pair[0], pair[1], [&](int a, int b) { return std::abs(a - b) != gap; });
}

void blackDot(Item& item) {
  const Cells pair = item.cells(2, 2);
  const int ratio = item.clue(1, item.size(), 2).value_or(0);
  item.clash(pair[0], pair[1], [&](int a, int b) { return a != ratio * b && b != ratio * a; });
}

void xOrV(Item& item) {
  const Cells pair = item.cells(2, 2);
  const Json& letter = item.json()["value"];
  if (letter.isNull() || letter == Json("")) return;
  const bool isX = letter.string() == "X" || letter.string() == "x";
  if (!isX && letter.string() != "V" && letter.string() != "v")
    item.refuse("letter", {{"value", quoted(letter)}});
  const int sum = isX ? 10 : 5;
  item.addClue(sum);
  item.clash(pair[0], pair[1], [&](int a, int b) { return a + b != sum; });
  item.total(pair, sum);
}

void odd(Item& item) {
  item.bar(item.cell(), [](int digit) { return digit % 2 == 0; });
}

void even(Item& item) {
  item.bar(item.cell(), [](int digit) { return digit % 2 == 1; });
}

template <class Clashing>
void extreme(Item& item) {
  const Cell cell = item.cell();
  CellSet marked;
  for (const Json& other : item.rules().source[item.rule().key()].items()) {
    const std::optional<Place> place = placeNamed(other["cell"]);
    if (place && item.isInside(*place)) marked.add(Cell::at(place->row, place->column));
  }
  const Cells around = cellsWhere([&](Cell other) {
    return std::abs(other.row() - cell.row()) + std::abs(other.column() - cell.column()) == 1 &&
           !marked.has(other);
  });
  item.own(around);
  for (const Cell other : around) item.clash(cell, other, Clashing());
}

void clones(Item& item) {
  const Cells cells = item.cells(1, Cell::count);
  const Cells copies = item.cells(cells.size(), cells.size(), "cloneCells");
  for (size_t i = 0; i < cells.size(); ++i) item.clash(cells[i], copies[i], std::not_equal_to<>());
}

void quadruple(Item& item) {
  item.cells(4, 4);
  const Json& values = item.json()["values"];
  if (!values.isArray() || values.items().size() > 4) item.refuse("digits", {{"value", quoted(values)}});
  for (const Json& value : values.items()) {
    if (value.integer() < 1 || value.integer() > item.size())
      item.refuse("digits", {{"value", quoted(values)}});
    item.addClue(static_cast<int>(value.integer()));
  }
}

bool narrowQuadruple(const Rule& rule, std::span<DigitSet> digits) {
  DigitSet wanted;
  for (const int value : rule.clues) wanted.add(Digit::ofValue(value));
  for (const Digit digit : wanted) {
    const auto holds = [&](DigitSet cell) { return cell.has(digit); };
    const auto spare = std::ranges::count_if(digits, holds) - std::ranges::count(rule.clues, digit.value());
    if (spare < 0) return false;
    for (DigitSet& cell : digits) cell = spare == 0 && holds(cell) ? DigitSet{digit} : cell;
  }
  const auto helps = [&](DigitSet cell) { return (cell & wanted).any(); };
  const auto spare = std::ranges::count_if(digits, helps) - std::ssize(rule.clues);
  for (DigitSet& cell : digits) cell = spare == 0 && helps(cell) ? cell & wanted : cell;
  return spare >= 0;
}

/// A cell's digit points at a place in its line or box, and that place holds the cell's own.
void indexer(Item& item, const std::function<bool(Cell, Cell)>& lieTogether) {
  for (const Cell cell : item.cells(1, Cell::count)) {
    const Cells house = cellsWhere([&](Cell other) { return lieTogether(cell, other); });
    if (std::ssize(house) != item.size()) {
      item.refuse("needs-regions");
      return;
    }
    item.own(house);
    const Digit own(static_cast<int>(std::ranges::find(house, cell) - house.begin()));
    for (const Digit place : all<Digit>)
      item.clash(cell, place, house[place.index], DigitSet::full() - DigitSet{own});
  }
}

void rowIndexer(Item& item) {
  indexer(item, [](Cell a, Cell b) { return a.column() == b.column(); });
}

void columnIndexer(Item& item) {
  indexer(item, [](Cell a, Cell b) { return a.row() == b.row(); });
}

void boxIndexer(Item& item) {
  indexer(item,
          [&](Cell a, Cell b) { return item.rules().regionOf[a.index] == item.rules().regionOf[b.index]; });
}

}  // namespace

std::span<const RuleKind> cellKinds() {
  static constexpr auto kinds = std::to_array<RuleKind>({
      {"killercage", killerCage},
      {"extraregion", extraRegion},
      {"difference", whiteDot},
      {"ratio", blackDot},
      {"xv", xOrV},
      {"odd", odd},
      {"even", even},
      {"minimum", extreme<std::greater_equal<>>},
      {"maximum", extreme<std::less_equal<>>},
      {"clone", clones},
      {"quadruple", quadruple, narrowQuadruple},
      {"rowindexer", rowIndexer},
      {"columnindexer", columnIndexer},
      {"boxindexer", boxIndexer},
  });
  return kinds;
}

}  // namespace pigeonhole
