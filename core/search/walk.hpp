// Depth-first search that hands over one solution at a time.
#pragma once

#include <optional>

#include "search/board.hpp"

namespace pigeonhole::search {

/// The instruction sets that the walk is compiled for. All take the same path to the same answers.
enum class Instructions : uint8_t { Baseline, Avx2, Avx512 };

/// The last of them that this processor has.
Instructions bestInstructions();

/// Notices when the search is lost, and says where to look instead.
///
/// A sparse grid can hide a small contradiction that no rule sees. Search then fills the rest of the grid
/// in every possible way, and meets the same contradiction at the bottom each time. So after two deep dead
/// ends, or many others, we count which guesses fail, and take those cells first on the way back up.
class Blame {
 public:
  bool lost() const { return weariness_ >= patience; }
  /// Now and then while lost, when a costly test of the waiting boards is worth its time.
  bool desperate() const { return lost() && weariness_ % 64 == 63; }
  void forget() { weariness_ = 0; }
  void noteDeadEnd(Address lastGuess, int depth);
  /// The open cell with the most failures, if it has several. Only once lost.
  std::optional<Address> suspect(const Board& board) const;

 private:
  // The hardest proper puzzles seldom go this deep, or meet this many dead ends.
  static constexpr int deep = 9;
  static constexpr uint64_t patience = 1024;

  /// Dead ends since the last solution. Until lost, a deep one counts for half the patience.
  uint64_t weariness_ = 0;
  std::array<uint32_t, Cell::count> failures_;
};

enum class Order : uint8_t {
  Fastest,
  Lexicographic,
  /// Lexicographic up to the first solution and fastest after it, but gives up if the first does not come
  /// easily.
  Hopeful,
  /// Makes no guess, and takes a board on which the rules stall for a solution.
  RulesOnly,
};

/// Large, and cheap to make: its arrays are written only as they are needed.
class Walk {
 public:
  explicit Walk(const Board& start, Order order = Order::Fastest,
                Instructions instructions = bestInstructions());

  /// Goes on to the next solution, if there is one.
  bool next();

  /// Whether a hopeful walk ended with boards unsearched.
  bool gaveUp() const { return hope_ < 0; }

  /// How many guesses have failed so far: a measure of the work done.
  uint64_t deadEnds() const { return deadEnds_; }

  /// Valid after `next` returned true.
  Grid solution() const { return gridOf(pending_[depth_].board); }

  /// The board as it stood before the first guess, if there has been one.
  const std::optional<Board>& root() const { return root_; }

 private:
  struct Branch {
    Board board;
    Address lastGuess;
  };

  PIGEONHOLE_INLINE bool advance();
  bool wantsTriples() const;
  void backtrack();
  bool advanceWithAvx2();
  bool advanceWithAvx512();

  /// What is left to search. Each board has at least one more solved cell than the one below it.
  std::array<Branch, Cell::count + 1> pending_;
  int depth_ = 1;
  /// The dead ends that a hopeful walk will still put up with.
  int hope_ = 1;
  uint64_t deadEnds_ = 0;
  std::optional<Board> root_;
  Blame blame_;
  Order order_;
  Instructions instructions_;
};

}  // namespace pigeonhole::search
