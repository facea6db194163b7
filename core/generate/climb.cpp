#include "generate/climb.hpp"

#include "generate/digging.hpp"
#include "rating/rules.hpp"

namespace pigeonhole {
namespace {

/// A climb is abandoned after this many steps without a new best.
constexpr int patience = 2'000;
/// Looseness is the mean number of true nodes that follow from an assumption, in thousandths. A contradiction
/// counts as this many nodes, and nothing as more.
constexpr int mostNodes = 15;
constexpr int loosest = mostNodes * 1'000;
constexpr int fewestEmptyCells = 45;

/// A looser variation is sometimes kept too, by 3% on average, so that a climb can leave a dead end.
int toleratedLooseness(int looseness, Random& random) {
  const int notch = looseness / 250;
  while (random.below(8) != 0) looseness += notch;
  return looseness;
}

bool takeEasyStep(scale::Board& board) {
  return takeHiddenSingles(board) > 0 || takeNakedSingle(board) > 0 || takeIntersection(board) > 0 ||
         takeNakedSet(board, 2) > 0 || takeHiddenSet(board, 2) > 0;
}

}  // namespace

std::optional<Generated> Climb::step(Random& random) {
  if (stepsLeft_ == 0) {
    current_.givens = current_.solution = randomSolution(random);
    currentLooseness_ = leastLooseness_ = loosest;
    stepsLeft_ = patience;
  }
  --stepsLeft_;
  Generated varied = current_;
  vary(varied, symmetry_, random);
  if (varied.givens == current_.givens) return std::nullopt;

  const int looseness = loosenessOf(varied.givens);
  if (looseness > toleratedLooseness(currentLooseness_, random)) return std::nullopt;
  current_ = varied;
  currentLooseness_ = looseness;
  if (looseness >= leastLooseness_) return std::nullopt;
  leastLooseness_ = looseness;
  stepsLeft_ = patience;
  return varied;
}

int Climb::loosenessOf(const Grid& givens) {
  scale::Board board(Position(Puzzle{.givens = givens}));
  while (takeEasyStep(board)) {
    if (board.position().emptyCells().size() < fewestEmptyCells) return loosest;
  }
  graph_.load(board.open());
  int nodes = 0;
  for (scale::Id id = 0; id < graph_.size(); ++id) {
    trail_.follow(graph_, {id, true}, scale::Propagation::Dynamic, nullptr);
    nodes += trail_.clash() ? mostNodes : std::min(mostNodes, trail_.known(true).size());
  }
  return nodes * 1'000 / graph_.size();
}

}  // namespace pigeonhole
