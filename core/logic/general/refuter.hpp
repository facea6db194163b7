// Ways to show that a board has no solution, from the quickest to the one that always works. Each gives a
// trimmed proof that ends in a contradiction.
#pragma once

#include <optional>

#include "grid/keep_going.hpp"
#include "logic/general/probing.hpp"
#include "proof/board.hpp"

namespace pigeonhole {

inline constexpr int defaultStride = 12;

/// With suppositions that do not nest. A shorter stride is slower and finds smaller proofs. Gives nothing if
/// stopped.
std::optional<Proof> refuteWithLemmas(const Board& board, int largest, int stride = defaultStride,
                                      const KeepGoing& keepGoing = {}, Probing probing = Probing::All);

/// With suppositions nested as deep as needed. Gives nothing only if stopped or if there is a solution.
std::optional<Proof> refuteByCases(const Board& board, const KeepGoing& keepGoing,
                                   Probing probing = Probing::All);

}  // namespace pigeonhole
