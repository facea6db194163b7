#include "generate/practice.hpp"

#include "generate/generate.hpp"
#include "generate/relabelling.hpp"
#include "generate/simplest_moves.hpp"
#include "generate/stock.hpp"

namespace pigeonhole {
namespace {

constexpr int freshTries = 2'000;

std::optional<Practice> practiceAt(const Puzzle& puzzle, Technique technique) {
  const Position position(puzzle);
  std::optional<Step> step = stepOf(position, technique);
  if (!step) return std::nullopt;
  Practice practice{.puzzle = puzzle, .step = std::move(*step)};
  for (const TechniqueRow& row : techniqueTable().first(static_cast<size_t>(technique))) {
    if (row.family != Family::General && stepOf(position, row.technique))
      practice.leftAside.push_back(row.technique);
  }
  return practice;
}

std::optional<Practice> fromStock(Technique technique, const Stock& stock, Random& random) {
  const Grid& givens = stock.puzzles[random.below(static_cast<int>(stock.puzzles.size()))];
  const std::optional<Chance> chance = bestChanceFor(technique, givens);
  if (!chance) return std::nullopt;
  // Relabelling comes last, because it could change which of two equal steps the path takes. It can also
  // bring a simpler step to light, where a finder cuts its search short.
  std::optional<Practice> practice = practiceAt(Relabelling(random).of(chance->position.puzzle()), technique);
  if (practice && !practice->leftAside.empty() && stock.rarity != Rarity::Masked) return std::nullopt;
  return practice;
}

std::optional<Practice> fromNewPuzzle(Technique technique, Random& random) {
  const std::optional<Chance> chance = bestChanceFor(technique, generate({}, random.next())->givens);
  if (!chance || chance->simplest != technique) return std::nullopt;
  return practiceAt(chance->position.puzzle(), technique);
}

}  // namespace

Result<Practice> practise(Technique technique, uint64_t seed) {
  constexpr int stockTries = 30;
  Random random(seed);
  const Stock stock = stockFor(technique);
  const bool fresh = stock.puzzles.empty();
  for (int tried = 0; tried < (fresh ? freshTries : stockTries); ++tried) {
    std::optional<Practice> practice =
        fresh ? fromNewPuzzle(technique, random) : fromStock(technique, stock, random);
    if (practice) return std::move(*practice);
  }
  return Error{
      .code = "out-of-reach", .variant = "practice", .facts = {{"id", std::string(rowOf(technique).id)}}};
}

}  // namespace pigeonhole
