// A small prover for case analyses that stay inside one pattern. A finder says which sets, counts and swaps
// the argument may use; the prover finds a short order of suppositions and keeps only the nodes that matter.
#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "proof/board.hpp"

namespace pigeonhole {

class Cases {
 public:
  enum class Effort : uint8_t {
    Quick,    // split the smallest set each time
    Careful,  // try each split, finish it quickly, and go on with the best
  };

  /// `sets` are those that `only` nodes may use and whose members may be supposed.
  explicit Cases(const std::vector<Set>& sets) { allow(sets); }

  void allow(const std::vector<Set>& sets);

  /// Allows a count or a swap in the cases where it holds.
  void allow(Node lemma);

  /// Allows these suppositions and no others.
  void splitOnlyOn(std::vector<Candidate> candidates) { splits_ = std::move(candidates); }

  /// Where those run out, allows one more split, on any set that has two candidates left.
  void allowLastSplit() { lastSplit_ = true; }

  /// Lets the proof stop once these are all false. The caller adds the nodes that say why that cannot be.
  void stopWithout(std::vector<Candidate> guardians) { guardians_ = std::move(guardians); }

  /// Nodes that reach a contradiction.
  std::optional<Proof> refute(const Board& board, Effort effort = Effort::Careful) const;

  /// A supposition that removes a live candidate.
  std::optional<Node> disprove(Board board, Candidate candidate, Effort effort = Effort::Careful) const;

  /// Removes as many of the candidates as it can, each with the help of those before. Returns the ones
  /// removed.
  std::vector<Candidate> disproveEach(Board& board, const std::vector<Candidate>& candidates,
                                      Proof& proof) const;

 private:
  class Search;

  struct Count {
    Node node;
    /// What must be false before the slots cover the needs, and what the count then removes.
    std::vector<Candidate> blockers, victims;
  };

  std::vector<Set> sets_;
  std::bitset<Set::count> usable_;
  std::vector<Count> counts_;
  std::vector<Node> swaps_;
  std::optional<std::vector<Candidate>> splits_;
  bool lastSplit_ = false;
  std::vector<Candidate> guardians_;
};

}  // namespace pigeonhole
