// Follows the chains from many candidates at once, each candidate a bit, one strong link a round.
// It tells which chains exist and how many links they have. ChainSearch then traces the few that matter.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "logic/chains/graph.hpp"

namespace pigeonhole {

/// Some of a spread's sources, by their place in its list.
struct Sources {
  static constexpr size_t capacity = 256;
  std::array<uint64_t, capacity / 64> words{};

  void add(size_t place) { words[place / 64] |= uint64_t{1} << (place % 64); }
  bool has(size_t place) const { return ((words[place / 64] >> (place % 64)) & 1U) != 0; }
  std::vector<size_t> places() const;
  bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }
  Sources operator|(const Sources& other) const {
    return zip(other, [](uint64_t a, uint64_t b) { return a | b; });
  }
  Sources operator&(const Sources& other) const {
    return zip(other, [](uint64_t a, uint64_t b) { return a & b; });
  }
  Sources operator-(const Sources& other) const {
    return zip(other, [](uint64_t a, uint64_t b) { return a & ~b; });
  }
  Sources& operator|=(const Sources& other) { return *this = *this | other; }

 private:
  template <class Combine>
  Sources zip(const Sources& other, Combine combine) const {
    return {{combine(words[0], other.words[0]), combine(words[1], other.words[1]),
             combine(words[2], other.words[2]), combine(words[3], other.words[3])}};
  }
};

/// The open candidates in lists that each fit one spread. Few positions need more than one.
std::vector<std::vector<Candidate>> sourceBatches(const Position& position);

class Spread {
 public:
  /// Supposes each source true, separately. The graph and the list must outlive the spread.
  Spread(const LinkGraph& graph, std::span<const Candidate> sources);

  /// Makes every chain one strong link longer. False once that reaches nothing new.
  bool advance();

  /// The sources that have led to their own removal so far.
  const Sources& refuted() const { return refuted_; }

  /// For each candidate, the sources that are its rivals or have led to its removal so far.
  std::vector<Sources> removers() const;

 private:
  /// The sources that are rivals of a node, that make it false, and that make it true.
  struct Reach {
    Sources rivals, off, on;
    /// Those that make it true as of this round, and are not yet passed on.
    Sources arriving;
  };

  const LinkGraph& graph_;
  std::span<const Candidate> sources_;
  std::vector<Reach> reach_;
  Sources refuted_;
};

}  // namespace pigeonhole
