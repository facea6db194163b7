#include "variants/search/explorer.hpp"

namespace pigeonhole::search {

void Explorer::start(const Board& board) {
  constexpr uint64_t firstRestart = 50;
  constexpr size_t usualDepth = 16;
  levels_.reserve(usualDepth);
  levels_.clear();
  guessCount_ = solutionCount_ = 0;
  nextRestart_ = firstRestart;
  isAlive_ = propagator_.start(board);
}

const Board* Explorer::next() {
  const Settled& now = propagator_.settled();
  while ((isAlive_ || !levels_.empty()) && !isStopped()) {
    if (!isAlive_) {
      retreat();
    } else if (guessCount_ >= nextRestart_) {
      restartIfStuck();
    } else if (const std::optional<Guess> guess = guesser_.guess(now)) {
      advance(*guess);
    } else {
      isAlive_ = false;
      // After a restart the first solution turns up again.
      if (solutionCount_ != 0 && now.board == firstSolution_) continue;
      if (solutionCount_++ == 0) firstSolution_ = now.board;
      return &now.board;
    }
  }
  return nullptr;
}

void Explorer::advance(Guess guess) {
  ++guessCount_;
  const uint64_t share = levels_.empty() ? wholeSearch : share_;
  share_ = share / guess.options;
  propagator_.saveTo(levels_.emplace_back(guess, share - share_).settled);
  isAlive_ = propagator_.keep(guess.spot, guess.digit);
  blameIfDead(levels_.back());
}

void Explorer::retreat() {
  const Level& level = levels_.back();
  share_ = level.shareLeft;
  propagator_.returnTo(level.settled);
  isAlive_ = propagator_.keep(level.guess.spot, ~level.guess.digit);
  blameIfDead(level);
  levels_.pop_back();
}

void Explorer::blameIfDead(const Level& level) {
  if (!isAlive_)
    guesser_.blame(level.guess, propagator_.culprits(), level.settled.board, propagator_.settled().board);
}

// The first guesses matter most, and were made knowing least. So each time the work has doubled, a search
// that is not a thirtieth done begins again. With several solutions given it cannot, since it would give them
// twice.
void Explorer::restartIfStuck() {
  nextRestart_ = 2 * guessCount_;
  uint64_t left = share_;
  for (const Level& level : levels_) left += level.shareLeft;
  if (solutionCount_ > 1 || levels_.empty() || left < wholeSearch / 30 * 29) return;
  propagator_.returnTo(levels_.front().settled);
  levels_.clear();
}

}  // namespace pigeonhole::search
