#include "variants/words/insights.hpp"

#include <algorithm>

#include "grid/names.hpp"
#include "variants/rules/combinations.hpp"
#include "variants/words/arithmetic.hpp"
#include "variants/words/partners.hpp"
#include "variants/words/remainder.hpp"
#include "variants/words/ways.hpp"

namespace pigeonhole {
namespace {

constexpr size_t mostListed = 6;

// Each of these is given the digits that are in some filling.

/// For the cells that lose their lowest or highest digits.
void bounds(const TieDigits& left, Telling& telling) {
  std::vector<std::string> bounds;
  for (size_t place = 0; place < left.size(); ++place) {
    const Cell cell = telling.tie.cells[place];
    const int least = lowestIn(left[place]);
    const int most = highestIn(left[place]);
    const DigitSet lost = telling.untoldIn({cell}) - digitsFrom(least, most);
    if (lost.empty()) continue;
    bounds.push_back(telling.phrases.say(
        least == most             ? "bound.exact"
        : highestIn(lost) < least ? "bound.least"
        : lowestIn(lost) > most   ? "bound.most"
                                  : "bound.both",
        {{"cell", nameOf(cell)}, {"least", std::to_string(least)}, {"most", std::to_string(most)}}));
    telling.accountFor({cell}, lost);
  }
  if (!bounds.empty()) telling.say("bound.list", {{"bounds", telling.phrases.list(bounds)}});
}

/// Counts along a thermometer from one end. A sentence starts at a cell whose own candidates set the pace,
/// and goes on for as long as the count takes digits away.
void countAlong(const std::vector<Cell>& line, bool upwards, Telling& telling) {
  const int gap = telling.tie.rule->key() == "thermometer" ? 1 : 0;
  const char* const key = upwards ? "bound.least" : "bound.most";
  std::vector<Fact> start;
  std::vector<std::string> run;
  size_t worthTelling = 0;
  const auto endRun = [&] {
    run.resize(std::exchange(worthTelling, 0));
    start.push_back({"bounds", telling.phrases.list(run)});
    if (!run.empty()) telling.say(upwards ? "insight.count-up" : "insight.count-down", start);
    run.clear();
  };
  DigitSet reach = DigitSet::full();
  for (const Cell cell : line) {
    const DigitSet left = telling.digitsIn(cell) & reach;
    if (left.empty()) break;
    const int bound = upwards ? lowestIn(left) : highestIn(left);
    const std::vector<Fact> facts = {{"cell", nameOf(cell)},
                                     {upwards ? "least" : "most", std::to_string(bound)}};
    if (left == telling.digitsIn(cell)) {
      endRun();
      start = facts;
    } else {
      std::string& clause = run.emplace_back(telling.phrases.say(key, facts));
      const DigitSet skipped = reach - (upwards ? digitsFrom(bound, gridSize()) : digitsFrom(1, bound));
      if (skipped.any()) {
        clause = telling.phrases.say(
            "bound.skipping", {{"bound", clause}, {"digits", telling.phrases.digits(skipped, Join::Or)}});
      }
      if (!telling.untoldIn({cell}).within(reach)) worthTelling = run.size();
      telling.accountFor({cell}, DigitSet::full() - reach);
    }
    reach = upwards ? digitsFrom(bound + gap, gridSize()) : digitsFrom(1, bound - gap);
  }
  endRun();
}

void thermometerBounds(const TieDigits& /*left*/, Telling& telling) {
  for (const std::vector<Cell>& line : telling.tie.rule->lines) {
    countAlong(line, true, telling);
    countAlong({line.rbegin(), line.rend()}, false, telling);
  }
}

/// The lowest total of an arrow, with digits that make it. `digits` are those of its fillings.
std::string leastOfArrow(const Tie& tie, TieDigits digits) {
  const int least = lowestIn(digits.front());
  std::vector<int> parts;
  for (size_t place = 0; place < digits.size(); ++place) {
    digits[place] = {digits[place].first()};
    if (place > 0) parts.push_back(tie.factors.front()[place] * lowestIn(digits[place]));
    // The search gives up on a long arrow, and then its digits may be in no filling.
    if (!narrowToFillings(tie, digits)) return std::to_string(least);
  }
  return workingOf(parts);
}

void arrowBounds(const TieDigits& /*left*/, Telling& telling) {
  const Tie& tie = telling.tie;
  if (tie.equations.size() != 1) return;
  const Cell circle = tie.cells.front();
  const int most = highestIn(telling.digits.front());
  TieDigits capped = telling.digits;
  capped.front() = digitsFrom(1, most);
  const bool isPlainArrow = tie.factors.front().front() == -1;
  if (isPlainArrow && telling.digits.front().several() &&
      std::ranges::count_if(telling.digits, &DigitSet::several) > 2 && narrowToFillings(tie, capped)) {
    const size_t before = telling.untold.size();
    telling.accountFor({circle}, digitsFrom(1, lowestIn(capped.front()) - 1));
    const size_t beyondCircle = telling.untold.size();
    for (size_t place = 1; place < capped.size(); ++place)
      telling.accountFor({tie.cells[place]}, digitsFrom(highestIn(capped[place]) + 1, gridSize()));
    if (telling.untold.size() < before) {
      telling.say(telling.untold.size() < beyondCircle ? "insight.arrow" : "insight.arrow.least",
                  {{"least", leastOfArrow(tie, capped)}, {"most", std::to_string(most)}});
    }
  }
  if (!telling.untold.empty()) tellRemainder(telling);
}

void dotPairs(const TieDigits& /*left*/, Telling& telling) {
  const Cell one = telling.tie.cells[0];
  const Cell other = telling.tie.cells[1];
  std::vector<std::string> pairs;
  DigitSet unpaired;
  for (const Digit digit : all<Digit>) {
    const DigitSet partners = partnersOf({one, digit}, other, telling);
    if (partners.empty()) unpaired.add(digit);
    for (const Digit partner : partners - digitsFrom(1, digit.value()))
      pairs.push_back(nameOf(digit) + "/" + nameOf(partner));
  }
  if ((telling.untoldIn({one, other}) & unpaired).any() && pairs.size() <= mostListed) {
    telling.say("insight.pairs", {{"pairs", telling.phrases.list(pairs, Join::Or)}});
    telling.accountFor({one, other}, unpaired);
  }
  tellPartners(one, other, telling);
}

void highsAndLows(const TieDigits& left, Telling& telling) {
  const int gap = telling.tie.rule->clues.front();
  const DigitSet low = digitsFrom(1, gridSize() - gap);
  const DigitSet high = digitsFrom(gap + 1, gridSize());
  if ((low & high).any()) return;
  telling.say("insight.whisper",
              {{"low", std::to_string(highestIn(low))}, {"high", std::to_string(lowestIn(high))}});
  telling.accountFor(CellSet::full(), DigitSet::full() - low - high);
  CellSet lows;
  CellSet highs;
  for (size_t place = 0; place < left.size(); ++place) {
    lows.addIf(left[place].within(low), telling.tie.cells[place]);
    highs.addIf(left[place].within(high), telling.tie.cells[place]);
  }
  if (lows.empty() || highs.empty() || std::cmp_greater((lows | highs).size(), 2 * mostListed)) return;
  telling.say("insight.whisper.sides",
              {{"lows", telling.phrases.cells(lows)}, {"highs", telling.phrases.cells(highs)}});
  telling.accountFor(lows, high);
  telling.accountFor(highs, low);
}

void sandwichFillings(const TieDigits& /*left*/, Telling& telling) {
  std::vector<DigitSet> fillings;
  for (int count = 0; count <= gridSize() - 2; ++count) {
    forEachCombination(digitsFrom(2, gridSize() - 1), count, telling.tie.rule->clues.front(),
                       [&](DigitSet filling) { fillings.push_back(filling); });
  }
  if (fillings.empty()) return;
  const int least = fillings.front().size();
  const int most = fillings.back().size();
  const char* key = most == 0                       ? "insight.sandwich.empty"
                    : fillings.size() <= mostListed ? "insight.sandwich"
                    : least == most                 ? "insight.sandwich.length"
                                                    : "insight.sandwich.lengths";
  if (fillings.size() > mostListed) fillings.clear();
  telling.say(key, {{"fillings", listOfCombinations(fillings, telling.phrases)},
                    {"least", std::to_string(least)},
                    {"most", std::to_string(most)}});
}

struct Insight {
  std::string_view key;
  void (*tell)(const TieDigits& left, Telling&);
};

constexpr auto insights = std::to_array<Insight>({
    {"thermometer", thermometerBounds},
    {"slowthermometer", thermometerBounds},
    {"minimum", bounds},
    {"maximum", bounds},
    {"betweenline", bounds},
    {"arrow", arrowBounds},
    {"difference", dotPairs},
    {"ratio", dotPairs},
    {"xv", dotPairs},
    {"whispers", highsAndLows},
    {"sandwichsum", sandwichFillings},
});

}  // namespace

void tellInsight(Telling& telling) {
  const Tie& tie = telling.tie;
  const auto insight = std::ranges::find(insights, tie.rule != nullptr ? tie.rule->key() : "", &Insight::key);
  TieDigits left = telling.digits;
  if (insight != insights.end() && narrowToFillings(tie, left)) {
    insight->tell(left, telling);
  } else if (tie.equations.size() == 1) {
    tellRemainder(telling);
  }
}

}  // namespace pigeonhole
