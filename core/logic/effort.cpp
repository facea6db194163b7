// The puzzle is solved by aimed hints. Each costs the labour of its steps, and more the longer a person must
// look for it. Seeds that are used with a range of effort depend on every constant here.
#include "logic/effort.hpp"

#include <algorithm>

#include "logic/aim.hpp"
#include "logic/teaching/arguer.hpp"

namespace pigeonhole {
namespace {

constexpr int64_t labourOfHiddenSingle = 144;
/// Looking at this many cells in vain is as much work again as the hint itself.
constexpr int64_t cellsPerDoubling = 8;

/// Naked singles are no help to someone who is still scanning for hidden ones.
int64_t waysOnAmong(const Story& singles) {
  const auto isScanned = [](const Step& single) { return rowOf(single).technique != Technique::NakedSingle; };
  const int64_t scanned = std::ranges::count_if(singles, isScanned);
  return scanned > 0 ? scanned : std::max<int64_t>(std::ssize(singles), 1);
}

}  // namespace

std::optional<int> effortOf(const Puzzle& puzzle, const PathOptions& options, int enough) {
  constexpr int64_t unit = labourOfHiddenSingle * cellsPerDoubling;
  int64_t total = unit / 2;
  for (Position position(puzzle); !position.isFull() && total / unit <= enough;) {
    // The aimed hint is the first of the singles, if there is any.
    Story hint = singlesIn(position, {});
    const int64_t ways = waysOnAmong(hint);
    if (hint.empty()) {
      hint = aimedHint(position.puzzle(), {}, options).steps;
      if (hint.empty()) return std::nullopt;
    } else {
      hint.resize(1);
    }
    // With a way on in every so many empty cells, all but one of those are looked at in vain.
    total += labourOf(hint) * (((cellsPerDoubling - 1) * ways) + position.emptyCells().size()) / ways;
    for (const Step& step : hint) step.applyTo(position);
  }
  return static_cast<int>(total / unit);
}

}  // namespace pigeonhole
