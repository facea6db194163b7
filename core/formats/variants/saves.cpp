// A game as any program might save it in JSON: the givens in one layer, and the player's work in others.
#include <algorithm>
#include <span>
#include <tuple>

#include "formats/reading/cells.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/lists.hpp"
#include "formats/reading/one_line.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/variant_signs.hpp"
#include "formats/variants/coach.hpp"

namespace pigeonhole::reading {
namespace {

/// An object with more is a collection.
constexpr size_t mostLayers = 24;

bool namesGivens(std::string_view name) {
  return containsAny(name, "given clue init orig start fix lock readonly prefill preset");
}
bool namesPlay(std::string_view name) {
  return containsAny(name, "user player current progress entr placed guess edit");
}
bool namesNotes(std::string_view name) { return containsAny(name, "note candidate pencil mark memo"); }
bool namesOtherMatter(std::string_view name) {
  return containsAny(name, "hist undo redo colo highlight error mistake select");
}

/// A member of a JSON object that has the size of a grid.
struct Layer {
  /// In lower case, after the keys of the objects around it.
  std::string name;
  const Json* value;
};

void gatherLayers(const Json& json, const std::string& path, std::vector<Layer>& layers) {
  for (const auto& [key, value] : json.members()) {
    if (namesSolution(key)) continue;
    const std::string name = path + lowerCase(key.substr(0, 32));
    if (isLayer(value)) layers.push_back({name, &value});
    if (mayHoldLayers(value)) gatherLayers(value, name + '.', layers);
  }
}

/// The 81 values of a list, or of nine lists; otherwise none.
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

/// A list of objects, one for each cell, as an object of lists.
Json asLayers(const Json::Array& cells) {
  Json layers = Json::object();
  for (const Json& cell : cells) {
    for (const Json::Member& member : cell.members()) {
      if (layers.has(member.key) || layers.members().size() > mostLayers) continue;
      layers.set(member.key, Json::arrayOf(cells, [&](const Json& one) { return one[member.key]; }));
    }
  }
  return layers;
}

/// The cells that are true, of a layer that has only truth values.
std::optional<CellSet> flagsIn(const Json& layer) {
  const Json::Array values = valuesByCell(layer);
  CellSet flagged;
  for (size_t at = 0; at < values.size(); ++at) {
    const std::string text = ' ' + lowerCase(trim(values[at].dump(), "\"")) + ' ';
    if (!contains(" true 1 false 0 null ", text)) return std::nullopt;
    if (contains(" true 1 ", text)) flagged.add(Cell(static_cast<int>(at)));
  }
  // A player may have entered nothing but a few ones.
  const bool mayBeDigits = flagged.size() <= 9 && !contains(lowerCase(layer.dump()), "true");
  return values.empty() || mayBeDigits ? std::nullopt : std::optional(flagged);
}

/// Only digits that are written out. A number may be a mask, and programs differ in which bit stands for 1.
std::optional<Marks> notesInLayer(const Json& layer) {
  if (Result<Marks> marks = marksOfCharacters(layer.string())) return *marks;
  const Json::Array values = valuesByCell(layer);
  Marks notes;
  for (size_t at = 0; at < values.size(); ++at) {
    const std::string text = values[at].dump();
    if (!values[at].isNull() && (values[at].isNumber() || !madeOf(text, "123456789[]\", ")))
      return std::nullopt;
    notes[at] = digitsIn(text);
  }
  return values.empty() ? std::nullopt : std::optional(notes);
}

struct NamedGrid {
  std::string_view name;
  Puzzle puzzle;

  int filled() const { return Cell::count - static_cast<int>(std::ranges::count(puzzle.givens, 0)); }
};

struct Save {
  std::vector<NamedGrid> grids;
  /// Where one grid holds all the digits, the cells whose digits are givens.
  std::optional<CellSet> fixed;
  std::optional<Marks> notes;

  /// Whether some layer is a collection, or a grid of the game with a fault in it.
  bool isDoubtful = false;

  void add(const Layer& layer, bool takesObjects) {
    const std::string_view key = std::string_view(layer.name).substr(layer.name.rfind('.') + 1);
    if (namesOtherMatter(key)) return;
    if (namesNotes(layer.name)) {
      if (!notes && !contains(layer.name, "corner")) notes = notesInLayer(*layer.value);
    } else if (const std::optional<CellSet> flags = flagsIn(*layer.value)) {
      if (namesGivens(key)) fixed = flags;
      if (!fixed && namesPlay(key)) fixed = CellSet::full() - *flags;
    } else if (contains(layer.value->dump(), "{")) {
      // Objects are not searched here, or nested ones would be searched twice at every level.
      const Import cells = takesObjects && mayBeSave(*layer.value) ? importSave(*layer.value) : std::nullopt;
      if (cells && *cells) grids.push_back({layer.name, (*cells)->puzzle});
    } else {
      std::optional<Puzzle> puzzle;
      const size_t found = findPuzzles(*layer.value, [&](Result<Entry>& entry) {
        if (entry && !entry->isVariant()) puzzle = entry->puzzle;
      });
      if (found == 1 && puzzle) {
        grids.push_back({layer.name, *puzzle});
      } else if (found > 0 && (namesGivens(key) || namesPlay(key) || containsAny(key, "puzzle grid board"))) {
        isDoubtful = true;
      }
    }
  }
};

int sharedDigits(const Grid& one, const Grid& other) {
  int shared = 0;
  for (size_t at = 0; at < one.size(); ++at) shared += one[at] != 0 && one[at] == other[at] ? 1 : 0;
  return shared;
}

/// The grid of the givens comes first: by its name, or else as the emptiest that could be a puzzle.
void putGivensFirst(std::vector<NamedGrid>& grids) {
  const auto rank = [](const NamedGrid& grid) {
    const int byName = namesPlay(grid.name)            ? 2
                       : namesGivens(grid.name)        ? 0
                       : contains(grid.name, "puzzle") ? 1
                                                       : 2;
    return std::tuple(grid.filled() < 17, grid.filled() == Cell::count, namesPlay(grid.name), byName,
                      grid.filled());
  };
  std::iter_swap(grids.begin(), std::ranges::min_element(grids, {}, rank));
}

/// Nothing if some grid is another puzzle. A player's grid repeats all the givens, or none of them.
Attempt gameOfGrids(std::vector<NamedGrid>& grids) {
  putGivensFirst(grids);
  const NamedGrid& start = grids[0];
  const NamedGrid* play = nullptr;
  for (const NamedGrid& grid : std::span(grids).subspan(1)) {
    Puzzle game = start.puzzle;
    const int shared = sharedDigits(game.givens, grid.puzzle.givens);
    const std::optional<Error> clash = setPlaced(game, grid.puzzle.filled());
    const bool isPlay = namesPlay(grid.name);
    if (clash) return isPlay && shared * 2 > start.filled() ? Attempt(*clash) : std::nullopt;
    if (shared != 0 && shared != start.filled() && !isPlay) return std::nullopt;
    const bool isNamed = isPlay || namesGivens(start.name) || contains(start.name, "puzzle");
    if (shared == 0 && grid.filled() >= 17 && !isNamed)
      return problem("ambiguous.save", {{"first", start.name}, {"second", grid.name}});
    const bool isSolution = grid.filled() == Cell::count && !isPlay && !conflictAmong(grid.puzzle.givens);
    const auto rank = [](const NamedGrid& one) { return std::pair(namesPlay(one.name), one.filled()); };
    if (!isSolution && (play == nullptr || rank(grid) > rank(*play))) play = &grid;
  }
  Puzzle game = start.puzzle;
  if (play == nullptr) return game;
  setPlaced(game, play->puzzle.filled());
  game.marks = play->puzzle.marks;
  return game;
}

}  // namespace

Import importSave(const Json& json) {
  if (json["givenDigits"].isString() && json.has("gridSize")) return importing::entryOfCoach(json);
  const Json cells = json.isArray() ? asLayers(valuesByCell(json)) : Json();
  std::vector<Layer> layers;
  gatherLayers(json.isArray() ? cells : json, "", layers);
  if (layers.size() > mostLayers) return std::nullopt;
  Save save;
  for (const Layer& layer : layers) {
    if (!json.isArray() || (!contains(" row col column box block x y r c ", ' ' + layer.name + ' ')))
      save.add(layer, json.isObject());
  }
  // Cells that do not say whether they are givens may be a picture of a variant, as SudokuPad's are.
  const bool hasPlay = save.fixed || (json.isObject() && (save.grids.size() > 1 || save.notes));
  if (save.grids.empty() || save.isDoubtful || !hasPlay) return std::nullopt;
  Attempt game = gameOfGrids(save.grids);
  if (!game) return std::nullopt;
  if (!*game) return std::move(game->error());
  Puzzle& puzzle = **game;
  for (const Cell cell : CellSet::full() - save.fixed.value_or(CellSet::full())) {
    if (puzzle.givens[cell.index] != 0) std::swap(puzzle.givens[cell.index], puzzle.placed[cell.index]);
  }
  if (save.notes) setNotes(puzzle, *save.notes);
  return Entry{puzzle};
}

}  // namespace pigeonhole::reading
