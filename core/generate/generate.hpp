// New puzzles with exactly one solution.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>

#include "generate/series.hpp"
#include "logic/technique.hpp"
#include "rating/grade.hpp"

namespace pigeonhole {

/// How the pattern of givens maps onto itself.
enum class Symmetry : uint8_t { None, Rotate180, Rotate90, Mirror, Flip, Diagonal, AntiDiagonal, Full };

/// In the order of Symmetry. `mirror` exchanges left and right, `flip` top and bottom.
inline constexpr std::array<std::string_view, 8> symmetryIds = {"none", "rotate180", "rotate90",     "mirror",
                                                                "flip", "diagonal",  "antidiagonal", "full"};

std::optional<Symmetry> symmetryWithId(std::string_view id);

inline constexpr int defaultBudget = 200'000;

/// Whole numbers, both ends included.
struct Span {
  int lowest = 0;
  int highest = std::numeric_limits<int>::max();

  bool holds(int value) const { return lowest <= value && value <= highest; }
  bool isAny() const { return lowest == 0 && highest == Span{}.highest; }
};

/// What tells puzzles of one grade apart.
struct Wishes {
  /// How many there are.
  Span givens;
  /// As `effortOf` measures it.
  Span effort;
  /// The hardest technique of the puzzle's path, by its place in the table.
  Span hardest;
};

struct PuzzleRequest {
  /// For a grade, use `rangeOf(grade)`.
  RatingRange rating;
  Symmetry symmetry = Symmetry::None;
  /// No given can be taken away without allowing a second solution.
  bool minimal = false;
  /// The simpler techniques give out at a point where this one has a step. Unless a rating is asked for, or
  /// the technique is rare, the puzzle needs nothing harder.
  std::optional<Technique> technique;
  /// The work allowed for each puzzle. A try costs 1, and more if it is slow to judge. A larger budget never
  /// changes a result.
  int budget = defaultBudget;
  Wishes wishes;
};

/// Told how much of the budget is spent, before each try and during slow ones. Returning false stops the
/// work.
using GenerateProgress = std::function<bool(int spent)>;

/// Asks `onProgress`, telling it what `spent` holds by then. Both must outlive it.
std::function<bool()> askerOf(const GenerateProgress& onProgress, const int& spent);

struct Generated {
  Grid givens{};
  Grid solution{};
};

/// Puzzle number `index` of a seed. It depends on nothing but the arguments, so threads may share out the
/// numbers. Errors: `out-of-reach`, `stopped`.
Result<Generated> generate(const PuzzleRequest& request, uint64_t seed, uint64_t index = 0,
                           const GenerateProgress& onProgress = {});

/// The puzzle of a date such as "2026-12-25". Without a grade, the day of the week sets it.
/// Errors: `date`, `stopped`.
Result<Generated> dailyPuzzle(std::string_view date, std::optional<Grade> grade = std::nullopt,
                              const GenerateProgress& onProgress = {});

/// The same for a site's own series.
Result<Generated> seriesPuzzle(const Series& series, std::string_view date,
                               std::optional<Grade> grade = std::nullopt,
                               const GenerateProgress& onProgress = {});

}  // namespace pigeonhole
