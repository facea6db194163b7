// Every candidate's clashes as a board to be struck off, so that houses, cages, dots and lines cost the same.
#pragma once

#include <memory>

#include "variants/rules/rules.hpp"
#include "variants/search/board.hpp"

namespace pigeonhole::search {

/// Digits are given by their index here.
class Rivals {
 public:
  /// How a cell clashes with another by more than having the same digit.
  struct Link {
    /// For each digit of the cell, those of the other that clash with it.
    std::array<uint16_t, largestSize> against;
    Spot other;
  };

  Rivals();

  /// How many vectors of a board are in use.
  int vectorCount() const { return vectorCount_; }

  template <class Visit>
  [[gnu::always_inline]] void forEachVector(Visit visit) const {
    repeat<usualVectorCount>(vectorCount_, visit);
  }

  /// The cells that can never have the same digit as this one.
  CellSet differingFrom(Cell cell) const { return differing_[spotOf(cell)]; }
  bool allDiffer(CellSet cells) const;

  /// No two lead to the same cell.
  std::span<const Link> linksOf(int spot) const { return links_[spot]; }

  void strike(Board& board, int spot, int digit) const {
    const Lanes* const differing = differingLanes(spot);
    const Lanes bit = copiesOf(1U << digit);
    forEachVector([&](int i) { board.lanes()[i] &= ~(differing[i] & bit); });
    for (const Link& link : linksOf(spot)) board[link.other] &= ~link.against[digit];
  }

  /// A cell has one of its digits, so whatever clashes with them all is struck.
  void strikeAroundCell(Board& board, Spot spot);

  /// Likewise when one of these cells must have this digit. If only one can, it only loses its other digits.
  void strikeAroundDigit(Board& board, Spots spots, int digit);

 private:
  struct Block {
    Lanes lanes;
  };

  void add(const PairClash& pair);
  void link(Spot from, Spot to, const std::array<uint16_t, largestSize>& against);

  /// `differingFrom` as a board, with all the bits of each of those cells.
  const Lanes* differingLanes(int spot) const { return &differingBoards_[spot * vectorCount_].lanes; }

  /// All the rivals of a candidate whose cell has links. An easy puzzle asks for few of these boards, so each
  /// is packed when it is first wanted.
  const Lanes* of(int spot, int digit) {
    const int candidate = (spot * size_) + digit;
    if (packedAt_[candidate] == 0) pack(spot, digit);
    return &packed_[(packedAt_[candidate] - 1) * vectorCount_].lanes;
  }
  void pack(int spot, int digit);
  template <class RivalsAt>
  void strikeCommon(Board& board, uint32_t options, Digits digits, RivalsAt rivalsAt);

  int size_ = gridSize();
  int vectorCount_ = ((size_ * size_) + laneCount - 1) / laneCount;
  std::vector<CellSet> differing_;
  std::vector<std::vector<Link>> links_;
  /// From 1, in the order of packing.
  std::vector<uint16_t> packedAt_;
  int packedCount_ = 0;
  // NOLINTBEGIN(modernize-avoid-c-arrays): a vector would clear them
  std::unique_ptr<Block[]> differingBoards_;
  std::unique_ptr<Block[]> packed_;
  // NOLINTEND(modernize-avoid-c-arrays)
};

}  // namespace pigeonhole::search
