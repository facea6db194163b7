// The general finder: of the candidates known to be false, which has the smallest proof?
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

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
  /// and looks for none above `largest`. If any size will do, it gives nothing only when stopped. What a
  /// stopped search gives may not be the smallest.
  std::optional<Step> smallestStep(const Position& position, std::span<const Candidate> targets, int enough,
                                   int largest);

 private:
  struct Search;

  /// What the last nested search against a candidate gave.
  struct Attempt {
    /// The number of the call that made it; 0 if there has been none.
    int call = 0;
    int reach = 0;
    /// The size that it found, or a guess if it found nothing.
    int size = 0;
    /// Reaches a contradiction once the candidate is supposed; empty if none is known.
    Proof refutation;
  };

  void findBraids(Search& search);
  void findNested(Search& search);
  void findDeep(Search& search);
  void attempt(Search& search, Candidate target);
  int outlookOf(const Search& search, Candidate target) const;

  Effort effort_;
  KeepGoing keepGoing_;
  int calls_ = 0;
  /// How many candidates each supposition removes before it stalls.
  std::array<int, Candidate::count> reach_{};
  std::vector<Attempt> attempts_;
};

/// Reaches a contradiction on a board that has no solution, as small as it can; nothing if stopped.
std::optional<Proof> smallestRefutation(const Board& board, const KeepGoing& keepGoing);

/// The same within a fixed amount of work, for someone who is waiting.
std::optional<Proof> promptRefutation(const Board& board, const KeepGoing& keepGoing);

}  // namespace pigeonhole
