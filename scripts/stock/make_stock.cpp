// Prints core/generate/stock.inc. Reads puzzles to start from, one a line, because some techniques have
// patterns that random puzzles never show.
#include <algorithm>
#include <cstdio>
#include <string>

#include "formats/read.hpp"
#include "generate/digging.hpp"
#include "generate/simplest_moves.hpp"
#include "search/search.hpp"

namespace pigeonhole {
namespace {

constexpr uint64_t seed = 7;
constexpr size_t puzzlesPerTechnique = 4;
constexpr int surveyed = 20'000;
/// Of the puzzles surveyed, how many must need a technique for a search to be quick enough.
constexpr int enoughForPractice = 200;
constexpr int enoughForNewPuzzles = 4;
constexpr int variationsPerPuzzle = 150;

struct Batch {
  int lowestRating;
  int count;
};
constexpr std::array<Batch, 3> hardBatches = {{{83, 400}, {91, 12}, {94, 3}}};

struct Find {
  Generated puzzle;
  /// The simplest move where the technique has its best chance.
  Technique simplest;
};

struct Record {
  /// The best first.
  std::vector<Find> finds;
  int timesNeeded = 0;
  int timesHardest = 0;

  bool wants(Technique simplest) const {
    return finds.size() < puzzlesPerTechnique || simplest > finds.back().simplest;
  }

  void add(const Find& find) {
    if (!wants(find.simplest)) return;
    std::erase_if(finds, [&](const Find& other) {
      return other.puzzle.solution == find.puzzle.solution && other.simplest <= find.simplest;
    });
    finds.insert(std::ranges::upper_bound(finds, find.simplest, std::greater(), &Find::simplest), find);
    if (finds.size() > puzzlesPerTechnique) finds.pop_back();
  }
};

std::string packed(const Grid& givens) {
  std::string text;
  for (const uint8_t value : givens) {
    if (value != 0) {
      text += static_cast<char>('0' + value);
    } else if (text.empty() || text.back() < 'a' || text.back() == 'z') {
      text += 'a';
    } else {
      ++text.back();
    }
  }
  return text;
}

class Survey {
 public:
  /// Only ordinary puzzles are counted. The others are also searched for steps that simpler ones mask.
  void walk(const Generated& puzzle, bool isOrdinary) {
    std::optional<Technique> hardest;
    for (Position next(Puzzle{.givens = puzzle.givens}); hardest != Technique::Nested;) {
      const Position position = next;
      const std::optional<Technique> move = takeSimplestMove(next, Technique::Nested);
      if (!move) break;
      if (move <= hardest && move > Technique::NakedSingle) continue;
      hardest = std::max(hardest, move);
      recordOf(*move).add({puzzle, *move});
      recordOf(*move).timesNeeded += isOrdinary ? 1 : 0;
      if (!isOrdinary && move > Technique::NakedSingle) noteMaskedSteps(puzzle, position, *move);
    }
    if (isOrdinary && hardest) ++recordOf(*hardest).timesHardest;
  }

  /// Varies each puzzle in which the technique is masked, in the hope of unmasking it.
  void improve(Technique technique) {
    for (Find& find : recordOf(technique).finds) {
      for (int left = variationsPerPuzzle; left > 0 && find.simplest != technique; --left) {
        Generated varied = find.puzzle;
        vary(varied, Symmetry::None, random_);
        if (varied.givens == find.puzzle.givens) continue;
        const std::optional<Chance> chance = bestChanceFor(technique, varied.givens);
        if (chance && chance->simplest >= find.simplest) find = {varied, chance->simplest};
      }
    }
  }

  void print(const TechniqueRow& row) {
    Record& record = recordOf(row.technique);
    if (row.family == Family::Singles || record.timesNeeded >= enoughForPractice) return;
    const auto isMasked = [&](const Find& find) { return find.simplest != row.technique; };
    const char* rarity = record.timesHardest >= enoughForNewPuzzles ? "Occasional" : "Rare";
    if (std::ranges::all_of(record.finds, isMasked)) {
      rarity = "Masked";
    } else {
      std::erase_if(record.finds, isMasked);
    }
    const std::string id(row.id);
    std::fprintf(stderr, "%s: %s, %zu in stock; needed by %d of %d\n", id.c_str(), rarity,
                 record.finds.size(), record.timesNeeded, surveyed);
    for (const Find& find : record.finds) {
      std::printf("{\"%s\", Rarity::%s, \"%s\"},\n", id.c_str(), rarity, packed(find.puzzle.givens).c_str());
    }
  }

 private:
  Record& recordOf(Technique technique) { return records_[static_cast<size_t>(technique)]; }

  void noteMaskedSteps(const Generated& puzzle, const Position& position, Technique simplest) {
    for (const TechniqueRow& row : techniqueTable().subspan(static_cast<size_t>(simplest) + 1)) {
      Record& record = recordOf(row.technique);
      if (row.family == Family::General || !record.wants(simplest)) continue;
      if (stepOf(position, row.technique)) record.add({puzzle, simplest});
    }
  }

  std::array<Record, techniqueCount> records_;
  Random random_{seed};
};

void walkInput(Survey& survey) {
  for (std::array<char, 128> line{}; std::scanf("%127s", line.data()) == 1;) {
    Grid givens;
    if (!readPlainLine(line.data(), givens)) continue;
    const Solved solved = solve({.givens = givens});
    if (solved.count == Solutions::One) survey.walk({givens, solved.grids[0]}, false);
  }
}

void makeStock() {
  Survey survey;
  for (int index = 0; index < surveyed; ++index) survey.walk(*generate({}, seed, index), true);
  walkInput(survey);
  for (const auto [lowest, count] : hardBatches) {
    for (int index = 0; index < count; ++index) {
      const Result<Generated> puzzle = generate({.rating = {lowest, topRating}}, seed + lowest, index);
      if (puzzle) survey.walk(*puzzle, false);
    }
  }
  std::puts("// Written by scripts/make-stock.");
  for (const TechniqueRow& row : techniqueTable()) {
    survey.improve(row.technique);
    survey.print(row);
  }
}

}  // namespace
}  // namespace pigeonhole

int main() { pigeonhole::makeStock(); }
