// The links between the candidates of a grid, laid out for the chain rules.
#pragma once

#include <span>

#include "rating/bit_rows.hpp"
#include "rating/board.hpp"
#include "rating/deduction.hpp"

namespace pigeonhole::scale {

/// The number of a candidate among those that are open, in reading order.
using Id = uint16_t;

/// The statement that a candidate is true, or that it is false.
struct Node {
  Id id = 0;
  bool isTrue = false;
};

/// If one end is false, `partner` is true, because the two are all that is left of `set`.
struct StrongLink {
  Id partner = 0;
  Set set;
};

template <class T, size_t Capacity>
class ShortList {
 public:
  void clear() { size_ = 0; }
  void add(T item) { items_[size_++] = item; }
  /// Needs room for the item even if it is left out, and in return has no branch to mispredict.
  void addIf(bool wanted, T item) {
    items_[size_] = item;
    size_ += static_cast<uint16_t>(wanted);
  }
  std::span<const T> items() const { return {items_.data(), size_}; }

 private:
  std::array<T, Capacity> items_;
  uint16_t size_ = 0;
};

/// A set's count of open members and the sum of their ids, in one number that one subtraction keeps up to
/// date. When the count reaches 1, the sum names the member that is left.
struct Tally {
  uint16_t packed = 0;

  static uint16_t shareOf(Id id) { return static_cast<uint16_t>((id << 4) + 1); }
  bool isSingle() const { return (packed & 15U) == 1; }
  Id single() const { return packed >> 4; }
};

using Tallies = std::array<Tally, Set::count>;

/// Every list is in the order that the scale visits it: cell, box, row, column.
class Graph {
 public:
  /// Leaves out each cell with one candidate, which must have no rivals.
  void load(const OpenSets& open);

  Id size() const { return static_cast<Id>(vertices_.size()); }
  const OpenSets& open() const { return open_; }
  const Tallies& tallies() const { return tallies_; }
  Candidate candidateOf(Id id) const { return vertices_[id].candidate; }
  Id idOf(Candidate candidate) const { return ids_[candidate.index]; }

  const std::array<Set, 4>& setsOf(Id id) const { return vertices_[id].sets; }
  std::span<const Id> membersOf(Set set) const { return members_[set.index].items(); }
  std::span<const Id> cellMembersOf(Id id) const { return membersOf(setsOf(id)[0]); }
  Bits memberBitsOf(Set set) const { return memberBits_[set.index]; }
  std::span<const Id> rivalsOf(Id id) const { return vertices_[id].rivals.items(); }
  std::span<const Id> rivalsInHousesOf(Id id) const {
    return rivalsOf(id).subspan(cellMembersOf(id).size() - 1);
  }
  std::span<const StrongLink> strongLinksOf(Id id) const { return vertices_[id].strongLinks.items(); }

  /// A deduction with nothing but its conclusion.
  Deduction conclude(Node node) const;

 private:
  struct Vertex {
    explicit Vertex(Candidate of);
    Candidate candidate;
    std::array<Set, 4> sets;
    ShortList<StrongLink, 4> strongLinks;
    ShortList<Id, 29> rivals;
  };

  void add(Candidate candidate);
  void link(Id id);

  OpenSets open_;
  Tallies tallies_;
  std::vector<Vertex> vertices_;
  std::array<Id, Candidate::count> ids_{};
  std::array<ShortList<Id, 9>, Set::count> members_{};
  BitRows memberBits_;
};

}  // namespace pigeonhole::scale
