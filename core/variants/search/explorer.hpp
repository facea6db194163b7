// Goes through the solutions of a board, depth first: a guess, and then its opposite.
#pragma once

#include "variants/search/guesser.hpp"

namespace pigeonhole::search {

class Explorer {
 public:
  /// `ask` is called every few milliseconds of work, and stops the explorer by returning false.
  Explorer(Network& network, std::function<bool()> ask)
      : pacer_(std::move(ask)), propagator_(network, pacer_), guesser_(network) {}
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;

  /// Starts afresh, but for what it has learned of where the contradictions lie.
  void start(const Board& board);
  /// Null when there are no more, or once it is stopped.
  const Board* next();
  bool isStopped() const { return pacer_.isStopped(); }

 private:
  static constexpr uint64_t wholeSearch = uint64_t{1} << 48U;

  /// A board with the guess that is being tried on it.
  struct Level {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the propagator fills in what it uses
    Level(Guess tried, uint64_t left) : guess(tried), shareLeft(left) {}

    Settled settled;
    Guess guess;
    /// How much of the search lies under the opposite of the guess, if all options are alike.
    uint64_t shareLeft;
  };

  void advance(Guess guess);
  void retreat();
  void blameIfDead(const Level& level);
  void restartIfStuck();

  Pacer pacer_;
  Propagator propagator_;
  Guesser guesser_;
  std::vector<Level> levels_;
  /// Whether the propagator's board is yet to be explored, and how much of the search lies under it.
  bool isAlive_ = false;
  uint64_t share_ = wholeSearch;
  uint64_t guessCount_ = 0;
  uint64_t nextRestart_ = 0;
  uint64_t solutionCount_ = 0;
  Board firstSolution_{};
};

}  // namespace pigeonhole::search
