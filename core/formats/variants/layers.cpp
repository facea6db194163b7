#include "formats/variants/layers.hpp"

#include <algorithm>

#include "formats/reading/cells.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// As they are, unless their rows and columns, counted from 0 or from 1, name each cell once.
Json::Array inNamedPlaces(const Json::Array& cells, std::string_view row, std::string_view column) {
  for (const int first : {0, 1}) {
    Json::Array placed(Cell::count);
    for (const Json& cell : cells) {
      const int64_t down = std::max<int64_t>(cell[row].integer(-1), -1) - first;
      const int64_t across = std::max<int64_t>(cell[column].integer(-1), -1) - first;
      if (std::min(down, across) >= 0 && std::max(down, across) < 9) placed[(down * 9) + across] = cell;
    }
    if (std::ranges::all_of(placed, &Json::isObject)) return placed;
  }
  return cells;
}

/// Some programs have a word in place of a flag, such as a cell's `"type": "given"`.
std::optional<CellSet> cellsCalledGiven(const Json::Array& values) {
  CellSet givens;
  for (size_t at = 0; at < values.size(); ++at) {
    if (namesGivens(lowerCase(values[at].string()))) givens.add(Cell(static_cast<int>(at)));
  }
  return givens.empty() ? std::nullopt : std::optional(givens);
}

std::optional<DigitSet> notesOfCell(const Json& value) {
  const Json::Array& items = value.items();
  if (items.size() == Digit::count && std::ranges::all_of(items, &Json::isBool)) {
    DigitSet digits;
    for (const Digit digit : all<Digit>) {
      if (items[digit.index].boolean()) digits.add(digit);
    }
    return digits;
  }
  const std::string text = value.dump();
  if (!value.isNull() && (value.isNumber() || !madeOf(text, "123456789[]\", "))) return std::nullopt;
  return digitsIn(text);
}

}  // namespace

bool namesGivens(std::string_view name) {
  return containsAny(name, "given clue init orig start fix lock readonly prefill preset disabled immutable");
}

Json::Array valuesByCell(const Json& list) {
  Json::Array values = list.items().size() == Cell::count ? list.items() : Json::Array();
  for (const Json& row : list.items()) {
    if (list.items().size() == 9 && row.items().size() == 9)
      values.insert(values.end(), row.items().begin(), row.items().end());
  }
  if (list.isString() && list.string().size() == Cell::count) {
    for (const std::string_view character : charactersOf(list.string())) values.emplace_back(character);
  }
  return values.size() == Cell::count ? values : Json::Array();
}

Json asLayers(const Json::Array& cells) {
  // Programs do not agree on which of x and y is the row.
  const Json::Array ordered = inNamedPlaces(inNamedPlaces(cells, "row", "col"), "row", "column");
  Json layers = Json::object();
  for (const Json& cell : ordered) {
    for (const Json::Member& member : cell.members()) {
      const std::string key = lowerCase(member.key);
      const bool isPlace = key.size() > 1
                               ? containsAny(key, "row col index") || key == "box" || key == "block"
                               : containsAny(key, "x y r c");
      if (isPlace || layers.has(member.key) || layers.members().size() > mostLayers) continue;
      layers.set(member.key, Json::arrayOf(ordered, [&](const Json& one) { return one[member.key]; }));
    }
  }
  return layers;
}

std::optional<CellSet> flagsIn(const Json& layer) {
  const Json::Array values = valuesByCell(layer);
  CellSet flagged;
  for (size_t at = 0; at < values.size(); ++at) {
    const std::string text = ' ' + lowerCase(trim(values[at].dump(), "\"")) + ' ';
    if (!contains(" true 1 false 0 null ", text)) return cellsCalledGiven(values);
    if (contains(" true 1 ", text)) flagged.add(Cell(static_cast<int>(at)));
  }
  // A player may have entered nothing but a few ones.
  const bool mayBeDigits = flagged.size() <= 9 && !contains(lowerCase(layer.dump()), "true");
  return values.empty() || mayBeDigits ? std::nullopt : std::optional(flagged);
}

std::vector<CellSet> cellsListedIn(const Json& layer) {
  std::vector<CellSet> readings;
  for (const int first : {0, 1}) {
    CellSet cells;
    for (const Json& item : layer.items()) {
      const int64_t number = item.integer(-1);
      if (number >= first && number < Cell::count + first) cells.add(Cell(static_cast<int>(number) - first));
    }
    if (cells.size() > Digit::count && cells.size() == std::ssize(layer.items())) readings.push_back(cells);
  }
  return readings;
}

std::optional<Marks> notesInLayer(const Json& layer) {
  if (Result<Marks> marks = marksOfCharacters(layer.string())) return *marks;
  const Json::Array values = valuesByCell(layer);
  Marks notes;
  for (size_t at = 0; at < values.size(); ++at) {
    const std::optional<DigitSet> digits = notesOfCell(values[at]);
    if (!digits) return std::nullopt;
    notes[at] = *digits;
  }
  return values.empty() ? std::nullopt : std::optional(notes);
}

}  // namespace pigeonhole::importing
