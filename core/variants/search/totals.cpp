#include "variants/search/totals.hpp"

#include <numeric>
#include <optional>

namespace pigeonhole::search {
namespace {

/// A cell can be in several parts, but each part uses up the factor of one.
constexpr size_t mostParts = Cell::count;

/// More parts or open cells seldom leave a gap among their sums.
constexpr size_t mostPartsToMatch = 3;
constexpr int mostCellsToMatch = 4;

/// The cells of a part that have several digits left.
struct OpenPart {
  std::array<Spot, largestSize> spots;
  int count;
  int factor;
  Digits digits;
  /// Bounds on the sum of the cells.
  int least;
  int most;
  /// A bit for each sum that is still possible, from `least` up.
  uint64_t sums;
  /// Whether the other parts have ruled out some of its sums.
  bool isCut;
};

// Each cell in turn takes the lowest digit that is free and not below its own lowest. No filling has a lower
// sum. The greatest sum is found likewise.
bool findBounds(const Board& board, OpenPart& part) {
  Digits freeBelow = part.digits;
  Digits freeAbove = part.digits;
  part.least = part.most = 0;
  for (int i = 0; i < part.count; ++i) {
    const Digits own = board[part.spots[i]];
    const Digits low = freeBelow & -lowestOf(own);
    const Digits high = freeAbove & ((1U << highestValue(own)) - 1);
    if (low == 0 || high == 0) return false;
    part.least += lowestValue(low);
    part.most += highestValue(high);
    freeBelow ^= lowestOf(low);
    freeAbove ^= 1U << (highestValue(high) - 1);
  }
  return true;
}

uint64_t lowBits(int count) { return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1; }

/// Exact for one cell or two.
uint64_t sumsOf(const Board& board, const OpenPart& part) {
  const uint64_t range = lowBits(part.most - part.least + 1);
  if (part.count > 2) return range;
  if (part.count == 1) return (part.digits >> (part.least - 1)) & range;
  uint64_t sums = 0;
  const Digits second = board[part.spots[1]];
  forEachBit(board[part.spots[0]], [&](int digit) { sums |= uint64_t{second & ~(1U << digit)} << digit; });
  return (sums >> (part.least - 2)) & range;
}

// Bounds miss the gaps: a cell of 1 or 5 and a cell of 2 or 6 never make 5. So the parts' sums are added up
// as sets of bits, forwards from nothing and backwards from the total, and a sum stays only if it joins the
// two.
bool matchSums(std::span<OpenPart> parts, int excess) {
  const auto stepOf = [](const OpenPart& part, int bit) {
    return part.factor > 0 ? part.factor * bit : -part.factor * (part.most - part.least - bit);
  };
  std::array<uint64_t, mostPartsToMatch> reached{1};
  for (size_t i = 0; i + 1 < parts.size(); ++i)
    forEachBit(parts[i].sums, [&](int bit) { reached[i + 1] |= reached[i] << stepOf(parts[i], bit); });
  uint64_t wanted = uint64_t{1} << excess;
  for (size_t i = parts.size(); i-- > 0;) {
    uint64_t before = 0;
    uint64_t kept = 0;
    forEachBit(parts[i].sums, [&](int bit) {
      const uint64_t ways = (wanted >> stepOf(parts[i], bit)) & reached[i];
      before |= ways;
      kept |= static_cast<uint64_t>(ways != 0) << bit;
    });
    if (kept == 0) return false;
    parts[i].isCut |= kept != parts[i].sums;
    parts[i].sums = kept;
    wanted = before;
  }
  return true;
}

/// Leaves each part the sums that the others can make up to the total, which lies so far `above` the least
/// that they can all give, and so far `below` the most.
bool cutSums(const Board& board, std::span<OpenPart> parts, int above, int below) {
  int excess = above;
  int width = 0;
  int cellCount = 0;
  for (OpenPart& part : parts) {
    cellCount += part.count;
    int rise = part.factor > 0 ? above : below;
    int fall = part.factor > 0 ? below : above;
    if (std::abs(part.factor) != 1) {
      rise /= std::abs(part.factor);
      fall /= std::abs(part.factor);
    }
    const int least = std::max(part.least, part.most - fall);
    const int most = std::min(part.most, part.least + rise);
    if (least > most) return false;
    excess -= part.factor * (part.factor > 0 ? least - part.least : most - part.most);
    width += std::abs(part.factor) * (most - least);
    part.isCut = most - least < part.most - part.least;
    part.least = least;
    part.most = most;
    part.sums = lowBits(most - least + 1);
  }
  if (excess < 0 || excess > width) return false;
  if (parts.size() < 2 || parts.size() > mostPartsToMatch || cellCount > mostCellsToMatch || width >= 64)
    return true;
  for (OpenPart& part : parts) part.sums = sumsOf(board, part);
  return matchSums(parts, excess);
}

bool narrowPart(Board& board, const OpenPart& part, const Combinations& combinations, Rivals& rivals) {
  if (part.count == 1) return (board[part.spots[0]] &= part.sums << (part.least - 1)) != 0;
  Sieve sieve(board, {part.spots.data(), static_cast<size_t>(part.count)});
  for (uint64_t sums = part.sums; sums != 0;) {
    const int start = std::countr_zero(sums);
    const int end = start + std::countr_one(sums >> start);
    sieve.offer(combinations.between(part.count, part.least + start, part.least + end - 1));
    sums &= ~lowBits(end);
  }
  return sieve.narrow(rivals);
}

/// Cells that all differ, as many as can be quickly found: those in the best house, and any that then fit.
CellSet differingAmong(CellSet cells, const Rivals& rivals) {
  if (cells.size() <= gridSize() && rivals.allDiffer(cells)) return cells;
  std::array<uint8_t, House::count> counts{};
  // Of equals the last wins, since a box leaves a tidier rest than a row does.
  int best = 0;
  for (const Cell cell : cells) {
    for (const House house : cell.houses())
      best = std::max(best, (++counts[house.index] * House::count) + house.index);
  }
  CellSet chosen = cells & cellsOf(House(best % House::count));
  for (const Cell cell : cells - chosen)
    chosen.addIf(chosen.size() < gridSize() && chosen.within(rivals.differingFrom(cell)), cell);
  return chosen;
}

}  // namespace

Combinations::Combinations(int size) : sumCount_((size * (size + 1) / 2) + 1), sets_(size_t{1} << size) {
  std::vector<uint16_t> keys(sets_.size());
  starts_.resize(((size + 1) * sumCount_) + 1);
  for (Digits set = 1; set < keys.size(); ++set)
    keys[set] = keys[set & (set - 1)] + sumCount_ + lowestValue(set);
  for (const uint16_t key : keys) ++starts_[key];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (Digits set = 0; set < keys.size(); ++set) sets_[--starts_[keys[set]]] = set;
  sets_.resize(sets_.size() + laneCount);
}

const Combinations& Combinations::ofSize(int size) {
  thread_local std::array<std::optional<Combinations>, largestSize + 1> made;
  if (!made[size]) made[size].emplace(size);
  return *made[size];
}

// Where totals cross, a cell that counts twice joins one part with its neighbours and then another for what
// is left of its factor. The tens of a pill are better off alone.
Total totalOf(const Equation& equation, const Rivals& rivals) {
  const auto goTogether = [](int one, int other) {
    return one == other || (std::abs(one) < 10 && std::abs(other) < 10 && one * other > 0);
  };
  Total total{.total = equation.total};
  for (std::vector<Term> terms = equation.terms; !terms.empty();) {
    CellSet alike;
    for (const Term& term : terms) alike.addIf(goTogether(term.factor, terms.front().factor), term.cell);
    const CellSet cells = differingAmong(alike, rivals);
    int factor = 0;
    for (const Term& term : terms) {
      if (cells.has(term.cell) && (factor == 0 || std::abs(term.factor) < std::abs(factor)))
        factor = term.factor;
    }
    total.parts.push_back({spotsOf(cells), factor});
    for (Term& term : terms) term.factor -= cells.has(term.cell) ? factor : 0;
    std::erase_if(terms, [](const Term& term) { return term.factor == 0; });
  }
  return total;
}

bool narrowTotal(Board& board, const Total& total, const Combinations& combinations, Rivals& rivals) {
  std::array<OpenPart, mostParts> open;
  size_t openCount = 0;

  int above = total.total;
  int below = -total.total;
  for (const Part& part : total.parts) {
    OpenPart& rest = open[openCount];
    rest.count = 0;
    rest.digits = 0;
    rest.factor = part.factor;
    int filled = 0;
    for (const Spot spot : part.spots) {
      const Digits digits = board[spot];
      const bool isOpen = hasSeveral(digits);
      if (digits == 0) return false;
      rest.spots[rest.count] = spot;
      rest.count += static_cast<int>(isOpen);
      rest.digits |= isOpen ? digits : 0;
      filled += isOpen ? 0 : lowestValue(digits);
    }
    if (!findBounds(board, rest)) return false;
    above -= part.factor * (filled + (part.factor > 0 ? rest.least : rest.most));
    below += part.factor * (filled + (part.factor > 0 ? rest.most : rest.least));
    if (rest.count != 0) ++openCount;
  }
  if (above < 0 || below < 0) return false;
  const std::span<OpenPart> parts(open.data(), openCount);
  if (!cutSums(board, parts, above, below)) return false;
  return std::ranges::all_of(parts, [&](const OpenPart& part) {
    return !part.isCut || narrowPart(board, part, combinations, rivals);
  });
}

}  // namespace pigeonhole::search
