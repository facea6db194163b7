// Strikes digits from a board until no constraint has more to say.
#pragma once

#include "variants/search/network.hpp"
#include "variants/search/pacer.hpp"

namespace pigeonhole::search {

/// A board on which propagation has ended.
struct Settled {
  Board board;
  Houses::Tallies tallies;
};

class Propagator {
 public:
  Propagator(Network& network, Pacer& pacer)
      : network_(network),
        pacer_(pacer),
        pending_(network.wordCount()),
        idleness_(network.constraints.size()) {}

  // These two return false at a contradiction, or if the pacer stops them.

  bool start(const Board& board);
  /// Goes on from `settled()`, with only these digits left in one cell.
  bool keep(Spot spot, Digits digits);

  void saveTo(Settled& later) const;
  void returnTo(const Settled& earlier);
  const Settled& settled() const { return now_; }
  /// The cells of the last contradiction.
  Spots culprits() const { return culprits_; }

 private:
  enum class Outcome : uint8_t { Same, Narrowed, Broken };

  bool run();
  Outcome placeHiddenSingles(Houses::Tallies& tallies);
  Outcome exhaustCheapConstraints();
  Outcome sweep(size_t from, size_t to);
  Outcome absorbChanges();
  template <int VectorCount>
  Outcome absorbChanges();
  void wake(std::span<const uint64_t> changed);
  void copy(const Settled& from, Settled& to) const;
  bool strikeRivalsOf(int spot);
  bool applyImplied(size_t index);
  bool apply(const Constraint& constraint);

  Network& network_;
  Pacer& pacer_;
  Settled now_{};
  /// The board as the constraints were last told of it.
  Board seen_{};
  /// A bit for each constraint whose cells have changed.
  std::vector<uint64_t> pending_;
  struct Idleness {
    uint16_t fruitlessRuns = 0;
    uint16_t turnsToSkip = 0;
  };
  std::vector<Idleness> idleness_;
  uint64_t deadEnds_ = 0;
  Spots culprits_;
  Spot emptied_ = 0;
};

}  // namespace pigeonhole::search
