// Rules that are written outside the grid.
#include <algorithm>

#include "variants/rules/combinations.hpp"
#include "variants/rules/kinds.hpp"

namespace pigeonhole {
namespace {

using Line = std::span<DigitSet>;
using LineCopy = std::array<DigitSet, largestSize>;

int houseTotal() { return sumOf(DigitSet::full()); }

void littleKiller(Item& item) {
  const Json& direction = item.json()["direction"];
  constexpr std::array<std::string_view, 4> ways = {"UL", "UR", "DL", "DR"};
  const auto way = std::ranges::find(ways, direction.string()) - ways.begin();
  if (way == std::ssize(ways)) item.refuse("direction", {{"value", quoted(direction)}});
  const Cells cells = item.ray(Place{way < 2 ? -1 : 1, way % 2 == 0 ? -1 : 1});
  const int count = static_cast<int>(cells.size());
  if (const auto sum = item.clue(count, count * item.size())) item.total(cells, *sum);
}

void sandwich(Item& item) {
  item.ray();
  const int most = houseTotal() - 1 - item.size();
  const std::optional<int> sum = item.clue(0, most);
  // Either would take a 1, inside the sandwich or outside it.
  if (sum == 1 || sum == most - 1) item.refuse("unreachable", {{"value", quoted(item.json()["value"])}});
}

void xSum(Item& item) {
  item.ray();
  item.clue(1, houseTotal());
}

void skyscraper(Item& item) {
  item.ray();
  item.clue(1, item.size());
}

/// Gathers the ways in which a line can meet its clue, each a set of digits for each cell.
class Ways {
 public:
  explicit Ways(Line line) : line_(line) {}

  /// Keeps a way if it leaves each cell a digit, and each digit a cell.
  template <class DigitsAt>
  void offer(DigitsAt digitsAt) {
    LineCopy way;
    DigitSet placed;
    for (size_t at = 0; at < line_.size(); ++at) {
      way[at] = line_[at] & digitsAt(at);
      if (way[at].empty()) return;
      placed |= way[at];
    }
    if (placed != DigitSet::full()) return;
    for (size_t at = 0; at < line_.size(); ++at) kept_[at] |= way[at];
  }

  bool narrow() {
    std::copy_n(kept_.begin(), line_.size(), line_.begin());
    return kept_.front().any();
  }

 private:
  Line line_;
  LineCopy kept_{};
};

DigitSet digitsIn(Line cells) {
  DigitSet digits;
  for (const DigitSet cell : cells) digits |= cell;
  return digits;
}

/// The crusts are the lowest and the highest digit, in either order.
void offerSandwiches(Ways& ways, Line line, size_t from, size_t to, std::array<DigitSet, 2> crusts, int sum) {
  if ((line[from] & crusts[0]).empty() || (line[to] & crusts[1]).empty()) return;
  const DigitSet fillers = DigitSet::full() - crusts[0] - crusts[1];
  const Line inner = line.subspan(from + 1, to - from - 1);
  forEachCombination(digitsIn(inner) & fillers, static_cast<int>(inner.size()), sum, [&](DigitSet filling) {
    ways.offer([&](size_t at) {
      if (at == from || at == to) return crusts[at == from ? 0 : 1];
      return at > from && at < to ? filling : fillers - filling;
    });
  });
}

bool narrowSandwich(const Rule& rule, Line line) {
  if (rule.clues.empty()) return true;
  const DigitSet low{Digit(0)};
  const DigitSet high{Digit::ofValue(gridSize())};
  Ways ways(line);
  for (size_t from = 0; from < line.size(); ++from) {
    for (size_t to = from + 1; to < line.size(); ++to) {
      offerSandwiches(ways, line, from, to, {low, high}, rule.clues.front());
      offerSandwiches(ways, line, from, to, {high, low}, rule.clues.front());
    }
  }
  return ways.narrow();
}

bool narrowXSum(const Rule& rule, Line line) {
  if (rule.clues.empty()) return true;
  Ways ways(line);
  for (const Digit x : line.front()) {
    const DigitSet others = DigitSet::full() - DigitSet{x};
    forEachCombination(
        digitsIn(line.subspan(1, x.index)) & others, x.index, rule.clues.front() - x.value(),
        [&](DigitSet rest) {
          ways.offer([&](size_t at) { return at == 0 ? DigitSet{x} : at <= x.index ? rest : others - rest; });
        });
  }
  return ways.narrow();
}

// Goes along the line and back. A state is the tallest so far, and has a bit for each number that can have
// been seen by then.
bool narrowSkyscraper(const Rule& rule, Line line) {
  if (rule.clues.empty()) return true;
  using States = std::array<uint32_t, largestSize + 1>;
  std::array<States, largestSize + 1> reached;
  reached[0] = {1};
  const int size = gridSize();
  // `below[at][digit]` gathers the states from which that digit would be seen.
  std::array<States, largestSize> below;
  for (int at = 0; at < size; ++at) {
    const int lowest = lowestIn(line[at]);
    uint32_t lower = 0;
    // So many different digits cannot all be lower than `at`.
    for (int tallest = at; tallest <= size; ++tallest) {
      const bool mayStand = tallest > 0 && line[at].has(Digit::ofValue(tallest));
      below[at][tallest] = mayStand ? lower : 0;
      reached[at + 1][tallest] = (lowest < tallest ? reached[at][tallest] : 0) | (below[at][tallest] << 1U);
      lower |= reached[at][tallest];
    }
  }
  States wanted{};
  wanted[size] = 1U << rule.clues.front();
  for (int at = size - 1; at >= 0; --at) {
    const int lowest = lowestIn(line[at]);
    uint32_t byTaller = 0;
    uint32_t fitting = 0;
    for (int tallest = size; tallest >= at; --tallest) {
      const uint32_t bit = (1U << tallest) >> 1U;
      const uint32_t hidden = lowest < tallest ? reached[at][tallest] & wanted[tallest] : 0;
      const uint32_t seen = below[at][tallest] & (wanted[tallest] >> 1U);
      fitting |= (hidden != 0 ? bit - 1 : 0) | (seen != 0 ? bit : 0);
      wanted[tallest] = hidden | (reached[at][tallest] & byTaller);
      byTaller |= seen;
    }
    const DigitSet kept = line[at] & DigitSet::ofBits(fitting);
    if (kept.empty()) return false;
    line[at] = kept;
  }
  return true;
}

}  // namespace

std::span<const RuleKind> marginKinds() {
  static constexpr auto kinds = std::to_array<RuleKind>({
      {"littlekillersum", littleKiller},
      {"sandwichsum", sandwich, narrowSandwich},
      {"xsum", xSum, narrowXSum},
      {"skyscraper", skyscraper, narrowSkyscraper},
  });
  return kinds;
}

}  // namespace pigeonhole
