// Deductions in order of cost, where the cost of one is the size of its proof: itself and all that it rests
// on. This is Dijkstra's search with unions of premises in place of sums of lengths, so what two premises
// share is paid for once. It is greedy: each fact keeps only the cheapest proof found for it.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "grid/keep_going.hpp"
#include "logic/general/moves.hpp"
#include "logic/general/probing.hpp"
#include "logic/general/support.hpp"

namespace pigeonhole {

class Derivation {
 public:
  /// Costs are kept in bytes, so no larger a proof is found.
  static constexpr int highestCost = 254;

  /// Makes every move that the board allows, looking for proofs no larger than `largest`.
  Derivation(const Board& board, int largest);
  Derivation(const Derivation&) = delete;
  Derivation& operator=(const Derivation&) = delete;

  /// The board after the moves and lemmas so far.
  const Board& board() const { return level_.board; }

  /// The smallest contradiction so far.
  std::optional<Proof> contradiction() const;

  /// Every move and lemma so far.
  Proof everything() const;

  struct Probe {
    /// Of the proof that removes the candidate; 0 if there is none within the limit.
    int size = 0;
    /// How many candidates the supposition removed.
    int reach = 0;
  };

  /// Supposes a candidate and follows moves.
  Probe probe(Candidate candidate, int largest);

  /// The proof whose size `probe` gives.
  std::optional<Proof> removal(Candidate candidate, int largest);

  /// Looks for a contradiction with the help of lemmas: candidates that a probe removes. Probes are repeated
  /// each time the cost has risen by `stride`, so a short stride is slower and finds smaller proofs.
  std::optional<Proof> contradictionByLemmas(int stride, const KeepGoing& keepGoing = {},
                                             Probing probing = Probing::All);

 private:
  struct Deduction {
    Move move;
    int cost = 0;
    /// Leaves out the deduction itself until it is made.
    Support support;
    /// For a lemma, its moves in `lemmaMoves_` and their size.
    int firstMove = 0;
    int lastMove = 0;
    int lemmaSize = 0;
  };

  /// What holds outside any probe, or inside one.
  struct Level {
    Board board;
    /// Up to four deductions that remove each candidate, a byte each, as places in `made_`; 0 is none.
    std::array<uint32_t, Candidate::count> removers{};
    /// The cost of the cheapest single offered for each candidate, or `forced`; 0 if there is none.
    std::array<uint8_t, Candidate::count> offered{};
    int moveBits = 0;
  };

  struct Search {
    Level* level;
    int largest;
    std::vector<Deduction>* waiting;
    /// How many more deductions it will try for a cheaper contradiction, once it has failed.
    int patience = INT32_MAX;
    std::optional<Deduction> contradiction;
    /// The cost of the latest deduction.
    int spent = 0;
    int removed = 0;
    /// Whether a deduction was passed over for its cost.
    bool cut = false;
    /// Whether a set has been emptied, at whatever cost.
    bool failed = false;
#ifdef PIGEONHOLE_VARIANTS
    /// The ties that wait for a look, by their places in `ties_`.
    TieIndex::Flags awaited;
#endif
  };

  int addPremises(const Level& level, Set set, unsigned members, Support& support,
                  int most = INT32_MAX) const;
  /// The move rests on the removal of these members of its needs.
  void offer(Search& search, const Move& move, unsigned members) const;
  void offer(Search& search, const Deduction& deduction) const;
  void examine(Search& search, Set set, bool shrank) const;
  void make(Search& search, Deduction deduction);
  void propagate(Search& search, const Move& move, uint32_t remover) const;
  void run(Search& search, int horizon);
  Search suppose(Candidate candidate, int largest, Level& level, int patience = INT32_MAX);
  std::optional<Deduction> lemmaOf(Candidate candidate, const Search& probe, size_t outerCount);
  std::optional<Deduction> cheapestRemoval(Candidate candidate, int largest, int& reach);
  // In lemmas.cpp.
  void offerLemmas(int stride, Probing probing);
  bool makeLemmas(int stride, Probing probing);
  Node nodeOf(const Deduction& deduction) const;
  Proof proofOf(const Support& support) const;

  Board start_;
#ifdef PIGEONHOLE_VARIANTS

  // In variants/logic/general/looks.cpp.
  void offerLooks(Search& search, Cell cell) const;
  void lookAt(Search& search, size_t indexed);
  TieIndex ties_{start_};
  std::deque<Appeal> appeals_;

#endif
  Level level_;
  std::vector<Deduction> waiting_;
  std::vector<Deduction> waitingInProbe_;
  Search search_;
  std::vector<Deduction> made_;
  std::vector<Move> lemmaMoves_;
  Prices prices_;
  std::array<uint8_t, Candidate::count> lemmaCosts_{};
};

}  // namespace pigeonhole
