// The houses, looked at eight at a time: where each digit can go, and what follows from that.
#pragma once

#include "variants/search/rivals.hpp"

namespace pigeonhole::search {

class Houses {
 public:
  /// For eight houses, the digits that have just two places in each, and those that have three.
  struct Tally {
    Lanes two;
    Lanes three;
  };
  using Tallies = std::array<Tally, House::count / laneCount>;

  /// Those of the grid, and any other rule's cells that all differ and are as many.
  explicit Houses(const Rivals& rivals);

  size_t size() const { return houses_.size(); }
  size_t tallyCount() const { return (size() + laneCount - 1) / laneCount; }
  Spots operator[](size_t index) const { return houses_[index]; }

  struct Finding {
    /// The cells of a house that has no place for some digit, or else none.
    Spots brokenHouse;
    bool anyPlaced = false;
  };

  /// Fills each cell that is a digit's only place, and tallies the other digits.
  Finding placeHiddenSingles(Board& board, Tallies& tallies) const;

  /// Strikes whatever clashes with all the places of a digit that has two or three. That takes in pointing,
  /// claiming, and their like for cages and knights. `done` says which need not be looked at again.
  void point(Board& board, const Tallies& tallies, Tallies& done, Rivals& rivals) const;

 private:
  std::vector<FewSpots> houses_;
  /// The same across: the first cells of eight houses, then their second cells, and so on.
  std::vector<std::array<Spot, laneCount>> across_;
};

}  // namespace pigeonhole::search
