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
#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/layers.hpp"
#include "formats/variants/sketch.hpp"

namespace pigeonhole::reading {
namespace {

using namespace importing;

constexpr int fewestGivens = 17;

bool namesPlay(std::string_view name) {
  return containsAny(name, "user player current progress entr placed guess edit");
}
bool namesNotes(std::string_view name) { return containsAny(name, "note candidate pencil mark memo"); }
bool namesOtherMatter(std::string_view name) {
  return containsAny(name, "hist colo highlight error mistake select");
}

/// A member of a JSON object that has the size of a grid.
struct Layer {
  /// In lower case, after the keys of the objects around it.
  std::string name;
  const Json* value;
};

void gatherLayers(const Json& json, const std::string& path, std::vector<Layer>& layers) {
  for (const auto& [key, value] : json.members()) {
    if (isAside(key, value)) continue;
    const std::string name = path + lowerCase(key.substr(0, 32));
    if (isLayer(value)) layers.push_back({name, &value});
    if (mayHoldLayers(value)) gatherLayers(value, name + '.', layers);
  }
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
  /// Other sets of cells that may be the givens, for the grid to confirm.
  std::vector<CellSet> guesses;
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
      guesses.insert(guesses.end(), {*flags, CellSet::full() - *flags});
    } else if (const std::vector<CellSet> listed = cellsListedIn(*layer.value); !listed.empty()) {
      if (namesGivens(key)) guesses.insert(guesses.begin(), listed.begin(), listed.end());
    } else if (contains(layer.value->dump(), "{")) {
      // Objects are not searched here, or nested ones would be searched twice at every level.
      const Import cells = takesObjects && mayBeSave(*layer.value) ? importSave(*layer.value) : std::nullopt;
      if (cells && *cells) grids.push_back({layer.name, (*cells)->puzzle});
    } else {
      addGrid(layer, key);
    }
  }

  void addGrid(const Layer& layer, std::string_view key) {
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

  /// Where no name tells, the givens are a set of filled cells that is large enough for a puzzle.
  void guessFixed() {
    if (fixed || grids.size() != 1) return;
    CellSet filled;
    for (const Cell cell : all<Cell>) {
      if (grids[0].puzzle.givens[cell.index] != 0) filled.add(cell);
    }
    if (filled == CellSet::full()) return;
    for (const CellSet guess : guesses) {
      if (!fixed && guess.size() >= fewestGivens && (guess - filled).empty()) fixed = guess;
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
    return std::tuple(grid.filled() < fewestGivens, grid.filled() == Cell::count, namesPlay(grid.name),
                      byName, grid.filled());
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
    if (shared == 0 && grid.filled() >= fewestGivens && !isNamed)
      return problem("ambiguous.save", {{"first", start.name}, {"second", grid.name}});
    const bool isSolution = !isPlay && isFull(game.filled()) && !conflictAmong(game.filled());
    const auto rank = [](const NamedGrid& one) { return std::pair(namesPlay(one.name), one.filled()); };
    if (!isSolution && (play == nullptr || rank(grid) > rank(*play))) play = &grid;
  }
  Puzzle game = start.puzzle;
  if (play == nullptr) return game;
  setPlaced(game, play->puzzle.filled());
  game.marks = play->puzzle.marks;
  return game;
}

Result<Entry> entryCountedFromZero(const Json::Array& values) {
  Sketch sketch(Digit::count);
  for (size_t at = 0; at < values.size(); ++at) {
    const int64_t value = values[at].integer(-1);
    if (value >= Digit::count) return badCell(values[at].dump(), Cell(static_cast<int>(at)));
    sketch.givens[at] = static_cast<int>(value) + 1;
  }
  return entryOfFPuzzle(sketch.toFPuzzle(), {problem("renumbered", {{"first", "0"}})});
}

}  // namespace

Import importSave(const Json& json) {
  if (json["givenDigits"].isString() && json.has("gridSize")) return entryOfCoach(json);
  if (!json["cages"].items().empty()) return problem("unknown-format.cages");
  if (json.items().size() == Cell::count && countsFromZero(json)) return entryCountedFromZero(json.items());
  const Json cells = json.isArray() ? asLayers(valuesByCell(json)) : Json();
  std::vector<Layer> layers;
  gatherLayers(json.isArray() ? cells : json, "", layers);
  if (layers.size() > mostLayers) return std::nullopt;
  Save save;
  for (const Layer& layer : layers) save.add(layer, json.isObject());
  save.guessFixed();
  // Cells that do not say whether they are givens may be a picture of a variant, as SudokuPad's are.
  const bool hasPlay = save.fixed || save.grids.size() > 1 || (json.isObject() && save.notes);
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
