#include <algorithm>

#include "proof/checker.hpp"
#include "proof/record.hpp"

namespace pigeonhole {
namespace {

// The technique is a stranger's text, bound for a terminal: only a plain id is repeated.
Error atStep(Error error, size_t index, std::string_view technique) {
  const bool plain =
      !technique.empty() && technique.size() <= 40 &&
      technique.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
  error.facts.push_back(
      {"step", std::to_string(index + 1) + (plain ? " (" + std::string(technique) + ")" : "")});
  return error;
}

void measure(Verified& verified, const Proof& proof) {
  const int size = sizeOf(proof);
  verified.largest = std::max(verified.largest, size);
  verified.total += size;
  verified.depth = std::max(verified.depth, depthOf(proof));
}

// Steps may fill a grid that has no solution, each of them soundly, with digits that clash.
bool isSolution(const Position& position) {
  for (const House house : all<House>) {
    DigitSet digits;
    for (const Cell cell : cellsOf(house) - position.emptyCells()) digits.add(position.digitAt(cell));
    if (digits != DigitSet::full()) return false;
  }
  return true;
}

}  // namespace

Result<Verified> verify(const Record& record) {
  Position position(record.puzzle);
  Verified verified{.steps = static_cast<int>(record.steps.size())};
  for (size_t i = 0; i < record.steps.size(); ++i) {
    const Step& step = record.steps[i];
    if (step.unique && record.refutation)
      return atStep({.code = "wrong-proof", .variant = "unique-before-refutation"}, i, step.technique);
    if (auto fault = faultInStep(position, step)) return atStep(std::move(*fault), i, step.technique);
    step.applyTo(position);
    measure(verified, step.proof);
  }
  if (record.refutation) {
    if (auto fault = faultInRefutation(position, *record.refutation))
      return atStep(std::move(*fault), record.steps.size(), "refutation");
    measure(verified, *record.refutation);
  }
  verified.refuted = record.refutation.has_value();
  verified.solved = isSolution(position);
  return verified;
}

}  // namespace pigeonhole
