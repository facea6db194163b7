// Walking a puzzle with one solution by its simplest moves, to see what it needs.
#pragma once

#include <optional>

#include "logic/technique.hpp"
#include "proof/step.hpp"

namespace pigeonhole {

/// The simplest step of one technique.
std::optional<Step> stepOf(const Position& position, Technique technique);

/// Takes the simplest step there is, but none harder than `hardest`. Returns its technique.
std::optional<Technique> takeSimplestMove(Position& position, Technique hardest);

enum class Need : uint8_t {
  No,          // simpler techniques solve the puzzle, or give out where this one does not help
  WithHarder,  // it helps where the simpler ones give out, but is not enough
  AsHardest,   // it helps where the simpler ones give out, and with them solves the puzzle
};

Need needFor(Technique technique, const Grid& givens);

}  // namespace pigeonhole
