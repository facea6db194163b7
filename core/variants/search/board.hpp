// The digits still possible in each cell, packed so that eight cells fill a vector.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/geometry.hpp"
#include "variants/search/lanes.hpp"

namespace pigeonhole::search {

/// A bit for each digit, the lowest for 1. A whole word, since the search shifts and negates them.
using Digits = uint32_t;

inline Digits lowestOf(Digits digits) { return digits & -digits; }
inline bool hasSeveral(Digits digits) { return (digits & (digits - 1)) != 0; }
inline int lowestValue(Digits digits) { return std::countr_zero(digits) + 1; }
inline int highestValue(Digits digits) { return std::bit_width(digits); }

/// Calls `visit` with the index of each bit, from the lowest.
template <class Visit>
void forEachBit(uint64_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// A cell's place in reading order. Unlike a Cell's index it leaves no gaps, so 9×9 takes 11 vectors, not 18.
using Spot = uint8_t;
using Spots = std::span<const Spot>;
/// Cells that all differ.
using FewSpots = Few<Spot, largestSize>;

inline Spot spotOf(Cell cell) { return (cell.row() * gridSize()) + cell.column(); }
inline Cell cellAt(int spot) { return Cell::at(spot / gridSize(), spot % gridSize()); }

template <class Cells>
FewSpots spotsOf(const Cells& cells) {
  FewSpots spots;
  const int size = gridSize();
  for (const Cell cell : cells) spots.add((cell.row() * size) + cell.column());
  return spots;
}

/// Spots past the grid's last hold nothing.
struct alignas(Lanes) Board : std::array<uint16_t, Cell::count> {
  static constexpr int mostVectors = Cell::count / laneCount;

  Lanes* lanes() { return reinterpret_cast<Lanes*>(data()); }
  const Lanes* lanes() const { return reinterpret_cast<const Lanes*>(data()); }

  bool within(const Board& other) const {
    Lanes beyond{};
    for (int i = 0; i < mostVectors; ++i) beyond |= lanes()[i] & ~other.lanes()[i];
    return !hasAny(beyond);
  }
};

/// Calls `visit` with each number below `count`. Most grids are 9×9, and a loop whose length is known is
/// unrolled, which V8 does not do by itself.
template <int Usual, class Visit>
[[gnu::always_inline]] inline void repeat(int count, Visit visit) {
  if (count == Usual) {
#pragma GCC unroll 16
    for (int i = 0; i < Usual; ++i) visit(i);
  } else {
    for (int i = 0; i < count; ++i) visit(i);
  }
}

inline constexpr int usualSize = 9;
inline constexpr int usualVectorCount = ((usualSize * usualSize) + laneCount - 1) / laneCount;

/// A bit for each of these cells that has the digit with this index.
inline uint32_t holdersOf(const Board& board, Spots spots, int digit) {
  uint32_t holders = 0;
  repeat<usualSize>(static_cast<int>(spots.size()),
                    [&](int i) { holders |= (board[spots[i]] & (1U << digit)) << i; });
  return holders >> digit;
}

}  // namespace pigeonhole::search
