#include <algorithm>
#include <utility>

#include "formats/limits.hpp"
#include "formats/reading/cells.hpp"
#include "formats/reading/fold.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/lists.hpp"
#include "formats/reading/one_line.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/record.hpp"
#include "formats/reading/rows.hpp"
#include "formats/reading/tokens.hpp"
#include "formats/reading/variant_signs.hpp"

namespace pigeonhole::reading {
namespace {

/// Longer lists are collections, and are not searched for a grid's shape.
constexpr size_t longestList = 1000;

bool isScalar(const Json& json) { return !json.isArray() && !json.isObject(); }

std::string textOf(const Json& json) {
  return json.isString() ? fold(json.string().substr(0, longestList)) : json.dump();
}

bool isCellValue(const Json& json) {
  if (!isScalar(json) || json.string().size() > 9) return false;
  return !isWord(textOf(json));
}

bool mostly(const Json::Array& items, bool (*test)(const Json&)) {
  return items.size() <= longestList && std::ranges::count_if(items, test) * 2 > std::ssize(items);
}

bool isRowValue(const Json& json) {
  if (json.isArray())
    return json.items().size() >= 4 && json.items().size() < 30 && mostly(json.items(), isCellValue);
  if (!json.isString() || json.string().size() > 40) return false;
  return rowOf(withDotsForSpaces(textOf(json), 9), 0).kind > LineKind::Rule;
}

/// Holds the text of cells, which JSON's numbers and folded strings do not have.
using Store = std::vector<std::string>;

Store textsOf(const Json& list) {
  if (!list.isArray()) return {withDotsForSpaces(textOf(list), 9)};
  Store texts;
  for (const Json& item : list.items()) texts.push_back(textOf(item));
  return texts;
}

Texts cellsIn(const Store& texts) {
  Texts cells;
  for (const std::string& text : texts) cells.push_back(bareField(text));
  return cells;
}

Result<Puzzle> puzzleOfRowValues(const Json::Array& items) {
  std::vector<Store> stores;
  stores.reserve(items.size());
  for (const Json& item : items) stores.push_back(textsOf(item));
  std::vector<Texts> rows;
  rows.reserve(items.size());
  for (size_t row = 0; row < items.size(); ++row) {
    rows.push_back(items[row].isArray() ? cellsIn(stores[row]) : writtenCellsOf(stores[row][0]));
  }
  return puzzleOfRows(rows);
}

Attempt readString(std::string_view text) {
  if (text.size() > 4 * longestList) return std::nullopt;
  std::string line = fold(trim(text, "\r\n"));
  std::ranges::replace(line, '\n', '/');
  std::erase(line, '\r');
  return readOneLine(line);
}

/// A list that names cells by their numbers, nearly all different, is no grid.
bool numbersCells(const Json::Array& items) {
  std::array<bool, Cell::count + 1> seen{};
  size_t distinct = 0;
  for (const Json& item : items) {
    const int number = numberIn(textOf(item)).value_or(Cell::count + 1);
    if (number <= Cell::count && !std::exchange(seen[number], true)) ++distinct;
  }
  return distinct * 4 > items.size() * 3;
}

Attempt readValue(const Json& json) {
  if (json.isString()) return readString(json.string());
  if (isRecord(json)) return readPuzzle(json);
  const Json::Array& items = json.items();
  if (items.size() >= 4 && mostly(items, isRowValue)) return puzzleOfRowValues(items);
  if (items.size() >= 40 && mostly(items, isCellValue) && !numbersCells(items))
    return puzzleOfCells(cellsIn(textsOf(json)));
  return std::nullopt;
}

size_t sendOn(Result<Entry>& entry, const Reader::Sink& sink) {
  sink(entry);
  return 1;
}

size_t sendPuzzle(Result<Puzzle> puzzle, const Reader::Sink& sink) {
  Result<Entry> entry = entryOf(std::move(puzzle));
  return sendOn(entry, sink);
}

/// Whether an object with `givens` has room for the player's work, under a name that our records do not use.
bool hasForeignProgress(JsonView json, const Json& head) {
  const std::string_view text = json.text();
  const size_t usualGrids = contains(text, "\"solution\"") ? 2 : 1;
  return text.size() > (usualGrids + 1) * Cell::count && text.size() <= maxPuzzleBytes &&
         !isSurelyRecord(head);
}

using reading::isAside;
bool isAside(std::string_view key, JsonView /*value*/) { return namesAside(key); }

/// `json` is a Json or a JsonView. A solution or a history is searched only where there is nothing else, and
/// never in the place of a grid that could not be read.
size_t findPuzzlesInside(const auto& json, const Reader::Sink& sink, bool hasLayer = false) {
  size_t found = 0;
  for (const auto& item : json.items()) found += findPuzzles(item, sink);
  for (const bool asides : {false, true}) {
    if (found > 0 || (asides && hasLayer)) break;
    for (const auto& [key, value] : json.members()) {
      if (isAside(key, value) == asides) found += findPuzzles(value, sink);
    }
  }
  return found;
}

}  // namespace

size_t findPuzzles(const Json& json, const Reader::Sink& sink) {
  if (Import imported = json["givens"].isString() ? std::nullopt : importValue(json))
    return sendOn(*imported, sink);
  if (Import save = mayBeSave(json) ? importSave(json) : std::nullopt) return sendOn(*save, sink);
  // A browser's storage holds JSON as a string.
  if (json.string().find_first_of("[{") == 0) {
    if (const Result<Json> inner = parseJson(json.string())) return findPuzzles(*inner, sink);
  }
  Attempt puzzle = readValue(json);
  return puzzle ? sendPuzzle(std::move(*puzzle), sink) : findPuzzlesInside(json, sink, countLayers(json) > 0);
}

size_t findPuzzles(JsonView json, const Reader::Sink& sink) {
  const Json head = fieldsOfRecord(json).head;
  if (Import imported = head.has("givens") ? std::nullopt : importRecord(json))
    return sendOn(*imported, sink);
  if (isRecord(head) && !hasForeignProgress(json, head)) return sendPuzzle(readPuzzle(head), sink);
  if (json.text().size() > maxPuzzleBytes) return findPuzzlesInside(json, sink);
  return findPuzzles(json.toJson(), sink);
}

}  // namespace pigeonhole::reading
