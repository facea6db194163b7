// The general finder in a variant: of the candidates known to be false, which has a small proof?
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "logic/general/refuter.hpp"
#include "proof/step.hpp"

namespace pigeonhole {

class TieIndex;

enum class Effort : uint8_t { Quick, Thorough };

/// Serves one path: each position that it is given must follow from the one before.
class Prover {
 public:
  Prover(Effort effort, KeepGoing keepGoing) : effort_(effort), keepGoing_(std::move(keepGoing)) {}

  /// A small step against one of the targets, no larger than `largest`. The search may end at the first of
  /// size `enough`. If any size will do, it gives nothing only when stopped, or when the work allowed
  /// has run out.
  std::optional<Step> smallestStep(const Position& position, std::span<const Candidate> targets, int enough,
                                   int largest);

 private:
  struct Removal {
    Candidate target;
    Proof proof;
  };

  /// What following a target as far as it goes has shown.
  struct Probe {
    Candidate target;
    bool fails = false;
    int deductions = 0;
    int reach = 0;
  };

  std::vector<Probe> probe(const Board& board, const TieIndex& ties,
                           std::span<const Candidate> targets) const;
  std::optional<Removal> fromStock(const Board& board, int largest);
  void stockBraids(const Board& board, std::span<const Probe> failing, int enough, int largest);
  std::optional<Removal> byCases(const Board& board, const TieIndex& ties, std::vector<Probe> probes);

  Effort effort_;
  KeepGoing keepGoing_;
  /// Braids that were nearly as small as the last one taken, the smallest last. They still hold.
  std::vector<Removal> stock_;
};

/// Reaches a contradiction on a board that has no solution, as small as it can. Nothing if stopped, or if the
/// work allowed runs out.
std::optional<Proof> smallestRefutation(const Board& board, const KeepGoing& keepGoing);

/// For someone who is waiting. Here all work is limited already.
inline std::optional<Proof> promptRefutation(const Board& board, const KeepGoing& keepGoing) {
  return smallestRefutation(board, keepGoing);
}

}  // namespace pigeonhole
