// The general finder: of the candidates known to be false, which has the smallest proof?
#pragma once

#include <array>
#include <optional>
#include <span>

#include "logic/general/refuter.hpp"
#include "proof/step.hpp"

namespace pigeonhole {

enum class Effort : uint8_t { Quick, Thorough };

/// Serves one path: each position that it is given must follow from the one before, so that a nested proof
/// which lost once can be used later.
class Prover {
 public:
  Prover(Effort effort, KeepGoing keepGoing) : effort_(effort), keepGoing_(std::move(keepGoing)) {}

  /// The smallest step found against any of the targets. The search may end at the first of size `enough`,
  /// and looks for none above `largest`. If any size will do, it gives nothing only when stopped.
  std::optional<Step> smallestStep(const Position& position, std::span<const Candidate> targets, int enough,
                                   int largest);

 private:
  struct Best;
  struct Known {
    /// Reaches a contradiction once the candidate is supposed; empty if none is known.
    Proof refutation;
    /// The number of the last call that looked for one.
    int triedAt = 0;
 int estimate = 0;
 int reach = 0;
  };

  void findBraids(const Board& board, std::span<const Candidate> targets, Best& best);
  void findNested(const Board& board, std::span<const Candidate> targets, Best& best);

  Effort effort_;
  KeepGoing keepGoing_;
  int calls_ = 0;
  std::array<int, Candidate::count> reach_{};
  std::vector<Known> known_;
};

/// Reaches a contradiction on a board that has no solution, as small as it can; nothing if stopped.
std::optional<Proof> smallestRefutation(const Board& board, const KeepGoing& keepGoing);

}  // namespace pigeonhole
