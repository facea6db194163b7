#include "generate/simplest_moves.hpp"

#include "logic/analysis.hpp"
#include "logic/findings.hpp"

namespace pigeonhole {

std::optional<Step> stepOf(const Position& position, Technique technique) {
  Analysis analysis(position);
  std::vector<Step> steps = findSteps(analysis, technique, Scope::Simplest);
  if (steps.empty()) return std::nullopt;
  return std::move(steps.front());
}

std::optional<Technique> takeSimplestMove(Position& position, Technique hardest) {
  if (position.isFull()) return std::nullopt;
  const Position before = position;
  Analysis analysis(before);
  for (const TechniqueRow& row : techniqueTable().first(static_cast<size_t>(hardest) + 1)) {
    const std::vector<Step> steps = findSteps(analysis, row.technique, Scope::Simplest);
    if (steps.empty()) continue;
    steps.front().applyTo(position);
    return row.technique;
  }
  return std::nullopt;
}

Need needFor(Technique technique, const Grid& givens) {
  Position position(Puzzle{.givens = givens});
  bool used = false;
  while (const std::optional<Technique> move = takeSimplestMove(position, technique))
    used |= move == technique;
  if (!used) return Need::No;
  return position.isFull() ? Need::AsHardest : Need::WithHarder;
}

}  // namespace pigeonhole
