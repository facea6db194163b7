#include "variants/rules/item.hpp"

#include <algorithm>
#include <charconv>

namespace pigeonhole {
namespace {

/// Over all the lines of one item. The largest that setters draw has 81.
constexpr size_t mostCellsOnLines = Cell::count;

std::optional<int> wholeNumberIn(std::string_view text) {
  int number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::vector<Term> termsOf(const Cells& cells) {
  std::vector<Term> terms;
  terms.reserve(cells.size());
  for (const Cell cell : cells) terms.push_back({cell});
  return terms;
}

using Against = decltype(PairClash::against);

bool barsAny(const Against& against) { return std::ranges::any_of(against, &DigitSet::any); }

/// A rule is asked about every two digits only once, however many pairs of cells it holds for.
template <class Clashing>
Against tableOf(const Clashing& clashing) {
  Against against{};
  const int size = gridSize();
  for (int one = 0; one < size; ++one) {
    uint32_t bits = 0;
    for (int other = 0; other < size; ++other)
      bits |= static_cast<uint32_t>(clashing(one + 1, other + 1)) << other;
    against[one] = DigitSet::ofBits(bits);
  }
  return against;
}

}  // namespace

std::optional<int> numberIn(const Json& clue) {
  const std::string text = clue.isNumber() ? clue.dump() : std::string(clue.string());
  const size_t start = std::min(text.find_first_not_of(' '), text.size());
  return wholeNumberIn(std::string_view(text).substr(start, text.find_last_not_of(' ') + 1 - start));
}

std::string quoted(const Json& value) {
  constexpr size_t longest = 40;
  std::string text = value.dump();
  if (text.size() <= longest) return text;
  size_t end = longest;
  while ((static_cast<uint8_t>(text[end]) & 0xC0U) == 0x80) --end;
  return text.substr(0, end) + "…";
}

void Item::refuse(const char* variant, std::vector<Fact> facts) {
  if (fault_) return;
  facts.push_back({"item", rule_.name()});
  facts.push_back({"size", std::to_string(size())});
  fault_ = Error{.code = "bad-rule", .variant = variant, .facts = std::move(facts), .cells = rule_.cells};
}

std::optional<Place> placeNamed(const Json& name) {
  const std::string_view text = name.string();
  const auto isFigure = [](char c) { return c >= '0' && c <= '9'; };
  if (text.size() == 4 && text[0] == 'R' && isFigure(text[1]) && text[2] == 'C' && isFigure(text[3]))
    return Place{text[1] - '1', text[3] - '1'};
  const size_t middle = text.find_first_of("Cc");
  if (middle != std::string_view::npos && text.find_first_of("Rr") == 0) {
    const std::optional<int> row = wholeNumberIn(text.substr(1, middle - 1));
    const std::optional<int> column = wholeNumberIn(text.substr(middle + 1));
    if (row >= 0 && column >= 0) return Place{*row - 1, *column - 1};
  }
  return std::nullopt;
}

Place Item::placeIn(const Json& name) {
  const std::optional<Place> place = placeNamed(name);
  if (!place) refuse("cell", {{"value", quoted(name)}});
  return place.value_or(Place{});
}

bool Item::isInside(Place place) const {
  return std::min(place.row, place.column) >= 0 && std::max(place.row, place.column) < size();
}

Cell Item::cellIn(const Json& name) {
  const Place place = placeIn(name);
  if (isInside(place)) return Cell::at(place.row, place.column);
  refuse("outside", {{"value", quoted(name)}});
  return {};
}

Cells Item::cellsIn(const Json& list) {
  Cells cells;
  cells.reserve(list.items().size());
  for (const Json& name : list.items()) cells.push_back(cellIn(name));
  return cells;
}

void Item::own(const Cells& cells) {
  if (rule_.cells.empty()) rule_.cells.reserve(cells.size());
  CellSet owned = CellSet::of(rule_.cells);
  for (const Cell cell : cells) {
    if (!owned.has(cell)) rule_.cells.push_back(cell);
    owned.add(cell);
  }
}

Cell Item::cell() {
  const Cell cell = cellIn(json_["cell"]);
  if (!fault_) own({cell});
  return cell;
}

Cells Item::cells(size_t least, size_t most, std::string_view key) {
  Cells cells = cellsIn(json_[key]);
  if (!fault_) own(cells);
  if (std::cmp_less(CellSet::of(cells).size(), cells.size())) refuse("repeated");
  if (cells.size() < least || cells.size() > most) {
    refuse(least == most ? "count" : "count-range", {{"count", std::to_string(cells.size())},
                                                     {"least", std::to_string(least)},
                                                     {"most", std::to_string(most)}});
  }
  if (fault_) return Cells(least);
  return cells;
}

std::vector<Cells> Item::lines(size_t from) {
  if (!json_["lines"].isArray()) refuse("lines");
  size_t count = 0;
  for (const Json& list : json_["lines"].items()) {
    const Cells line = cellsIn(list);
    count += line.size();
    if (!list.isArray()) refuse("lines");
    if (count > mostCellsOnLines) refuse("too-long", {{"most", std::to_string(mostCellsOnLines)}});
    if (fault_) return {};
    if (line.size() > from)
      own(rule_.lines.emplace_back(line.begin() + static_cast<ptrdiff_t>(from), line.end()));
  }
  return rule_.lines;
}

Cells Item::ray(std::optional<Place> way) {
  Place at = placeIn(json_["cell"]);
  const auto inwards = [&](int line) { return line < 0 ? 1 : line >= size() ? -1 : 0; };
  const Place step = way.value_or(Place{inwards(at.row), inwards(at.row) == 0 ? inwards(at.column) : 0});
  Cells seen;
  if (!isInside(at) && std::max(at.row, at.column) <= size()) {
    while (isInside(at = {at.row + step.row, at.column + step.column}))
      seen.push_back(Cell::at(at.row, at.column));
  }
  if (seen.empty()) refuse("margin", {{"value", quoted(json_["cell"])}});
  own(seen);
  return seen;
}

std::optional<int> Item::clue(int least, int most, std::optional<int> otherwise) {
  const Json& value = json_["value"];
  std::optional<int> clue = otherwise;
  if (!value.isNull() && value != Json("")) {
    clue = numberIn(value);
    if (!clue) refuse("clue", {{"value", quoted(value)}});
    if (clue < least || clue > most) {
      refuse("impossible",
             {{"value", quoted(value)}, {"least", std::to_string(least)}, {"most", std::to_string(most)}});
    }
  }
  if (fault_) return otherwise;
  if (clue) addClue(*clue);
  return clue;
}

std::vector<std::pair<Cell, Cell>> Item::pairsApart(std::initializer_list<Place> moves) const {
  std::vector<std::pair<Cell, Cell>> pairs;
  for (const Cell cell : all<Cell>) {
    for (const Place move : moves) {
      const Place other{cell.row() + move.row, cell.column() + move.column};
      if (isInside(other)) pairs.emplace_back(cell, Cell::at(other.row, other.column));
    }
  }
  return pairs;
}

Cells cellsWhere(const std::function<bool(Cell)>& test) {
  Cells cells;
  cells.reserve(gridSize());
  std::ranges::copy_if(all<Cell>, std::back_inserter(cells), test);
  return cells;
}

void Item::keep(const PairClash& pair) {
  if (pair.first != pair.second && !fault_ && barsAny(pair.against)) rule_.clashes.push_back(pair);
}

void Item::clash(Cell first, Cell second, const Clashing& clashing) {
  keep({first, second, tableOf(clashing)});
}

void Item::clash(Cell first, Digit digit, Cell second, DigitSet clashing) {
  PairClash pair{first, second};
  pair.against[digit.index] = clashing;
  keep(pair);
}

void Item::clashEach(std::span<const std::pair<Cell, Cell>> pairs, const Clashing& clashing) {
  const Against against = tableOf(clashing);
  rule_.clashes.reserve(rule_.clashes.size() + pairs.size());
  for (const auto& [first, second] : pairs) keep({first, second, against});
}

void Item::clashAlong(const Cells& line, const std::function<bool(int, int, int)>& clashing) {
  const int length = static_cast<int>(line.size());
  for (int distance = 1; distance < length; ++distance) {
    const Against against = tableOf([&](int first, int second) { return clashing(first, second, distance); });
    for (int to = distance; to < length; ++to) keep({line[to - distance], line[to], against});
  }
}

void Item::allDiffer(const Cells& cells) {
  Against against{};
  for (const Digit digit : all<Digit>) against[digit.index] = {digit};
  if (rule_.clashes.empty()) rule_.clashes.reserve(cells.size() * (cells.size() - 1) / 2);
  for (size_t to = 1; to < cells.size(); ++to) {
    for (size_t from = 0; from < to; ++from) keep({cells[from], cells[to], against});
  }
}

void Item::house(HouseKind kind, int number, const Cells& cells) {
  allDiffer(cells);
  if (!fault_ && std::ssize(cells) == size() && number < largestSize)
    rules_.geometry.addHouse(House::of(kind, number), cells);
}

void Item::bar(Cell cell, const std::function<bool(int)>& barred) {
  for (const Digit digit : all<Digit>) {
    if (barred(digit.value())) rules_.geometry.allowed[cell.index].remove(digit);
  }
}

void Item::total(const Cells& cells, int total) {
  Equation& equation = rule_.totals.emplace_back();
  equation.terms.reserve(cells.size());
  equation.add({termsOf(cells), total}, 1);
}

void Item::balance(const Cells& left, const std::vector<Term>& right) {
  total(left, 0);
  rule_.totals.back().add({right}, -1);
}

void Item::balance(const Cells& left, const Cells& right) { balance(left, termsOf(right)); }

}  // namespace pigeonhole
