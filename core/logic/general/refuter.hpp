// Ways to show that a board has no solution, from the quickest to the one that always works. Each gives a
// trimmed proof that ends in a contradiction.
#pragma once

#include <functional>
#include <optional>

#include "proof/board.hpp"

namespace pigeonhole {

/// Asked now and then during long work, which stops if it returns false.
using KeepGoing = std::function<bool()>;

inline constexpr int defaultStride = 12;

/// With suppositions that do not nest. A shorter stride is slower and finds smaller proofs.
std::optional<Proof> refuteWithLemmas(const Board& board, int largest, int stride = defaultStride);

/// With suppositions nested as deep as needed. Gives nothing only if stopped or if there is a solution.
std::optional<Proof> refuteByCases(const Board& board, const KeepGoing& keepGoing);

}  // namespace pigeonhole
