// What a pattern or a chain concludes, what that is worth, and what it rests on.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "grid/random.hpp"
#include "grid/types.hpp"

namespace pigeonhole::scale {

/// The kinds of chain, in the order that breaks ties.
enum class Kind : uint8_t { Double, OneDigit, TwoCandidateCells, Mixed, Cell, Region, Contradiction };

/// Of all the chains of a rule, the scale takes the one of least rank.
struct Rank {
  /// Unrounded, because the scale compares it so: 6.6 + 0.1 comes before 6.5 + 0.2.
  double value = 0;
  /// The number of nodes, with those of nested chains.
  int size = 0;
  Kind kind = Kind::Double;
  /// Rises in the order in which Sudoku Explainer comes across the chains.
  uint32_t order = 0;

  auto operator<=>(const Rank&) const = default;
};

/// A rule's base value plus the supplement for a chain of this size.
double valueOf(double base, int size);
/// The largest size at which a chain is worth no more than `value`; 0 if there is none.
int largestSizeWithin(double base, double value);
int tenthsOf(double value);

struct Deduction {
  /// For a placement, the cell's other digits.
  std::vector<Candidate> removals;
  std::optional<Candidate> placement;
  /// The sets whose missing members the deduction relies on, except any that are members of `spared`.
  std::vector<Set> causes;
  std::optional<Set> spared;
  /// A pattern has only an order.
  Rank rank;
  /// Equal chains have equal signatures, whatever grid they were found in.
  uint64_t signature = 0;
};

using Deductions = std::vector<Deduction>;

/// Ties keep their order.
Deductions sortedByRank(Deductions deductions);

/// Whether a search is for the chain of least rank, or for the least one for each removal.
enum class Wanted : uint8_t { Best, Each };

/// A hash of what went before and one more number. Scrambling comes first, so that two small numbers cannot
/// cancel each other.
inline uint64_t mixIn(uint64_t hash, uint64_t number) { return Random(hash).next() ^ number; }

}  // namespace pigeonhole::scale
