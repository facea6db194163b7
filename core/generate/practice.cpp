#include "generate/practice.hpp"

#include "generate/generate.hpp"
#include "generate/relabelling.hpp"
#include "generate/simplest_moves.hpp"
#include "generate/stock.hpp"

namespace pigeonhole {
namespace {

constexpr int freshTries = 2'000;

/// The first position of a path in which the technique is the simplest move. Failing that, and if
/// `mayBeMasked`, the one in which it has a step and the simplest move is hardest.
std::optional<Position> positionFor(Technique technique, const Grid& givens, bool mayBeMasked) {
  std::optional<Position> best;
  Technique bestMask = Technique::NakedSingle;
  for (Position next(Puzzle{.givens = givens});;) {
    const Position position = next;
    const std::optional<Technique> move = takeSimplestMove(next, technique);
    if (!move) return best;
    if (move == technique) return position;
    if (mayBeMasked && *move > bestMask && stepOf(position, technique)) {
      best = position;
      bestMask = *move;
    }
  }
}

std::optional<Practice> practiceAt(const Puzzle& puzzle, Technique technique) {
  const Position position(puzzle);
  std::optional<Step> step = stepOf(position, technique);
  if (!step) return std::nullopt;
  Practice practice{.puzzle = puzzle, .step = std::move(*step)};
  for (const TechniqueRow& row : techniqueTable().first(static_cast<size_t>(technique))) {
    if (stepOf(position, row.technique)) practice.leftAside.push_back(row.technique);
  }
  return practice;
}

std::optional<Practice> fromStock(Technique technique, const Stock& stock, Random& random) {
  const Grid& givens = stock.puzzles[random.below(static_cast<int>(stock.puzzles.size()))];
  const std::optional<Position> position = positionFor(technique, givens, stock.rarity == Rarity::Masked);
  if (!position) return std::nullopt;
  // Relabelling comes last, because it could change which of two equal steps the path takes.
  return practiceAt(Relabelling(random).of(position->puzzle()), technique);
}

std::optional<Practice> fromNewPuzzle(Technique technique, Random& random) {
  const std::optional<Position> position = positionFor(technique, generate({}, random.next())->givens, false);
  return position ? practiceAt(position->puzzle(), technique) : std::nullopt;
}

}  // namespace

Result<Practice> practise(Technique technique, uint64_t seed) {
  constexpr int stockTries = 10;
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
