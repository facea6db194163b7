#include "formats/variants/short_link.hpp"

#include <algorithm>

#include "formats/reading/text.hpp"
#include "formats/variants/lz_string.hpp"
#include "formats/variants/sketch.hpp"
#include "formats/variants/solo.hpp"

namespace pigeonhole::importing {
namespace {

Json withoutLabels(const Json& puzzle) {
  constexpr std::array<std::string_view, 4> labels = {"title", "author", "ruleset", "solution"};
  Json bare = Json::object();
  for (const auto& [key, value] : puzzle.members()) {
    if (std::ranges::find(labels, key) == labels.end() && value != Json(false) && value != Json::array())
      bare.set(key, value);
  }
  return bare;
}

/// Solo's numbers, with letters that skip the cells that have none.
std::string soloNumbersOf(const Numbers& numbers) {
  std::string text;
  for (size_t at = 0; at < numbers.size(); ++at) {
    const bool followsBlank = at > 0 && numbers[at - 1] == 0;
    if (numbers[at] != 0) {
      text.append(at > 0 && !followsBlank ? "_" : "").append(std::to_string(numbers[at]));
    } else if (followsBlank && text.back() != 'z') {
      ++text.back();
    } else {
      text += 'a';
    }
  }
  return text;
}

/// For each wall, how many open borders come before it: along the rows, and then down the columns.
std::string soloWallsOf(const Numbers& groups, size_t size) {
  constexpr int longestRun = 25;
  std::string text;
  int open = 0;
  const auto addWall = [&] {
    for (; open > longestRun; open -= longestRun) text += 'z';
    text += open == 0 ? '_' : static_cast<char>('a' + open - 1);
    open = 0;
  };
  for (const auto& [along, across] : {std::pair(size_t{1}, size), std::pair(size, size_t{1})}) {
    for (size_t border = 0; border < size * (size - 1); ++border) {
      const size_t cell = (border / (size - 1) * across) + (border % (size - 1) * along);
      if (groups[cell] == groups[cell + along]) {
        ++open;
      } else {
        addWall();
      }
    }
  }
  addWall();
  return text;
}

/// As much of a puzzle as a Solo ID has room for.
struct SoloParts {
  explicit SoloParts(const Json& puzzle)
      : size(static_cast<size_t>(puzzle["size"].integer())), regions(usualBoxesOf(size)) {
    for (const Json& row : puzzle["grid"].items()) {
      for (const Json& cell : row.items()) {
        regions[givens.size()] = static_cast<int>(cell["region"].integer(regions[givens.size()]));
        givens.push_back(static_cast<int>(cell["value"].integer()));
      }
    }
    regions = groupsOf(regions);
    if (puzzle.has("killercage")) readCages(puzzle["killercage"]);
  }

  bool operator==(const SoloParts&) const = default;

  size_t size;
  Numbers regions;
  Numbers givens;
  /// Each cell's cage, and the sum in each cage's first cell. Empty without cages.
  Numbers cages;
  Numbers sums;
  size_t cageCount = 0;
  size_t cagedCells = 0;

 private:
  void readCages(const Json& list) {
    cages = sums = Numbers(givens.size());
    Numbers sumOfCage = {0};
    std::vector<size_t> cells(givens.size());
    for (size_t at = 0; at < cells.size(); ++at) cells[at] = at;
    const Json::Array names = cellNamesOf(cells, size).items();
    for (const Json& cage : list.items()) {
      const Json& value = cage["value"];
      sumOfCage.push_back(
          reading::numberIn(value.isString() ? std::string(value.string()) : value.dump()).value_or(0));
      ++cageCount;
      for (const Json& name : cage["cells"].items()) {
        const auto cell = std::ranges::find(names, name);
        if (cell != names.end()) cages[cell - names.begin()] = static_cast<int>(cageCount);
        ++cagedCells;
      }
    }
    for (size_t at = 0; at < cages.size(); ++at) sums[at] = std::exchange(sumOfCage[cages[at]], 0);
    cages = groupsOf(cages);
  }
};

bool hasOnlyKeys(const Json& object, std::initializer_list<std::string_view> keys) {
  return std::ranges::all_of(object.members(), [&](const Json::Member& member) {
    return std::ranges::find(keys, member.key) != keys.end();
  });
}

bool hasOnlyRulesOfSolo(const Json& puzzle) {
  const auto isPlainCell = [](const Json& cell) {
    return hasOnlyKeys(cell, {"value", "given"}) ||
           (hasOnlyKeys(cell, {"value", "given", "region"}) && cell.has("region"));
  };
  const auto isPlainRow = [&](const Json& row) { return std::ranges::all_of(row.items(), isPlainCell); };
  const auto isPlainCage = [](const Json& cage) { return hasOnlyKeys(cage, {"cells", "value"}); };
  return hasOnlyKeys(puzzle, {"size", "grid", "killercage", "diagonal+", "diagonal-"}) &&
         puzzle["diagonal+"] == puzzle["diagonal-"] &&
         std::ranges::all_of(puzzle["grid"].items(), isPlainRow) &&
         std::ranges::all_of(puzzle["killercage"].items(), isPlainCage);
}

std::optional<std::string> soloIdOf(const Json& puzzle) {
  if (!hasOnlyRulesOfSolo(puzzle)) return std::nullopt;
  const SoloParts parts(puzzle);
  const bool isJigsaw = parts.regions != usualBoxesOf(parts.size);
  const auto width = static_cast<size_t>(std::ranges::count(std::span(parts.regions).first(parts.size), 0));
  std::string id = isJigsaw ? std::to_string(parts.size) + 'j'
                            : std::to_string(parts.size / width) + 'x' + std::to_string(width);
  if (puzzle.has("diagonal+")) id += 'x';
  id += (parts.cages.empty() ? ":" : "k:") + soloNumbersOf(parts.givens);
  if (isJigsaw) id += ',' + soloWallsOf(parts.regions, parts.size);
  if (!parts.cages.empty())
    id += ',' + soloWallsOf(parts.cages, parts.size) + ',' + soloNumbersOf(parts.sums);
  // Walls cannot say that cages overlap or leave gaps, or that a region is in two pieces.
  const reading::Import read = readSoloId(id);
  const bool isFaithful = read && *read && SoloParts((**read).imported->record["puzzle"]) == parts;
  return isFaithful ? std::optional(id) : std::nullopt;
}

}  // namespace

std::string shortFragmentOf(const Json& puzzle) {
  const Json bare = withoutLabels(puzzle);
  if (std::optional<std::string> id = soloIdOf(bare)) return "p=" + *id + "&v=2";
  return "p=fpuzzles" + pack(bare.dump()) + "&v=2";
}

}  // namespace pigeonhole::importing
