// A position as the scale's rules look at it: for each of the 324 sets, which members are open.
#pragma once

#include <array>

#include "grid/eight.hpp"
#include "grid/position.hpp"

namespace pigeonhole::scale {

/// One of a set's nine members, in the order of `membersOf`.
struct Place : Indexed<Place, uint8_t, 9> {
  using Indexed::Indexed;
};
using Places = WordMask<Place, uint16_t>;

inline Candidate memberAt(Set set, Place place) { return membersOf(set)[place.index]; }
inline Cell cellAt(House house, Place place) { return cellListOf(house)[place.index]; }

/// The order in which singles and subsets scan the houses: boxes, columns, rows.
inline constexpr auto housesInScanOrder = [] {
  std::array<House, House::count> houses{};
  for (int i = 0; i < House::count; ++i) houses[i] = House(((2 - (i / 9)) * 9) + (i % 9));
  return houses;
}();

/// The order in which every other rule visits a cell's houses.
inline std::array<House, 3> boxRowColumnOf(Cell cell) {
  return {House::box(cell.box()), House::row(cell.row()), House::column(cell.column())};
}

/// Calls `visit` with each cell of `among` that sees `cell`: those of its box, then row, then column.
template <class Visit>
bool anyPeerInOrder(Cell cell, CellSet among, Visit visit) {
  among.remove(cell);
  for (const House house : boxRowColumnOf(cell)) {
    for (const Cell peer : among& cellsOf(house)) {
      if (visit(peer)) return true;
    }
    among -= cellsOf(house);
  }
  return false;
}

class OpenSets {
 public:
  OpenSets() = default;
  explicit OpenSets(const Position& position);

  Places operator[](Set set) const { return open_[set.index]; }
  /// This set and the seven after it.
  Eight eightFrom(Set first) const { return Eight::at(&open_[first.index]); }
  Marks marks() const {
    Marks marks;
    for (const Cell cell : all<Cell>) marks[cell.index] = DigitSet::ofBits(open_[Set::of(cell).index].bits);
    return marks;
  }
  bool operator==(const OpenSets&) const = default;

  void remove(Candidate candidate) {
    const Cell cell = candidate.cell();
    const auto [ownCell, row, column, box] = setsOf(candidate);
    open_[ownCell.index].remove(Place(candidate.digit().index));
    open_[row.index].remove(Place(cell.column()));
    open_[column.index].remove(Place(cell.row()));
    open_[box.index].remove(placeInBox(cell));
  }

 private:
  static Place placeInBox(Cell cell) {
    return Place((restAfterThirds(cell.row()) * 3) + restAfterThirds(cell.column()));
  }

  std::array<Places, Set::count> open_{};
};

class Board {
 public:
  explicit Board(const Position& position);

  const Position& position() const { return position_; }
  const OpenSets& open() const { return open_; }
  DigitSet candidates(Cell cell) const { return position_.candidates(cell); }
  CellSet emptyCellsOf(House house) const { return position_.emptyCells() & cellsOf(house); }
  int emptyCountOf(House house) const { return emptyCounts_[house.index]; }
  /// How many more times the digit has to be placed.
  int missingCountOf(Digit digit) const { return missingCounts_[digit.index]; }
  /// The cells that have from `fewest` to `most` candidates.
  CellSet cellsWith(int fewest, int most) const;

  void place(Candidate candidate);
  void remove(Candidate candidate) {
    position_.remove(candidate);
    open_.remove(candidate);
  }
  /// Returns whether any of the digits was open in any of the cells.
  bool remove(DigitSet digits, CellSet cells);

 private:
  void countAsFilled(Cell cell);

  Position position_;
  OpenSets open_;
  std::array<uint8_t, House::count> emptyCounts_{};
  std::array<uint8_t, Digit::count> missingCounts_{};
};

}  // namespace pigeonhole::scale
