#include "variants/words/ways.hpp"

#include "grid/names.hpp"
#include "variants/rules/combinations.hpp"

namespace pigeonhole {
namespace {

/// Six ways of three cells, or four of four.
constexpr int mostDigitsListed = 18;
/// More ways than this are listed only if no limit does as well.
constexpr size_t mostAtAGlance = 3;

std::string additionOf(DigitSet digits) {
  std::string sum;
  for (const Digit digit : digits) sum += (sum.empty() ? "" : "+") + nameOf(digit);
  return sum;
}

/// So many of the digits, from the lowest or from the highest.
DigitSet extremesOf(DigitSet digits, int count, bool highest) {
  while (digits.size() > count) digits.remove(Digit::ofValue(highest ? lowestIn(digits) : highestIn(digits)));
  return digits;
}

class Ways {
 public:
  Ways(const PlainSum& sum, Telling& telling) : sum_(sum), telling_(telling), phrases_(telling.phrases) {
    const Tie& tie = telling.tie;
    for (const Cell cell : sum.cells) available_ |= telling.digitsIn(cell);
    for (size_t place = 0; place < tie.cells.size(); ++place) {
      if (!telling.digits[place].several() && sum.cells.within(tie.differing[place]))
        available_ -= telling.digits[place];
    }
    forEachCombination(DigitSet::full(), sum.cells.size(), sum.total, [&](DigitSet way) {
      // Once the list is too long to give, only a way with a new digit is worth trying.
      if (!areFew() && way.within(used_)) return;
      const bool isFitting = fits(way);
      (isFitting ? fitting_ : failing_).push_back(way);
      if (isFitting) used_ |= way;
    });
  }

  void list() const {
    if (!areFew() || fitting_.empty()) return;
    const std::optional<std::string> reasons = whyOthersFail();
    const std::string key = failing_.empty() ? "ways.all" : reasons ? "ways.since" : "ways.fit";
    const int count = sum_.cells.size();
    telling_.say(key + (fitting_.size() == 1 ? ".one" : ""),
                 {{"reasons", reasons.value_or("")},
                  {"total", std::to_string(sum_.total)},
                  {"count", phrases_.say("sum.cells." + std::to_string(std::min(count, 6)),
                                         {{"count", std::to_string(count)}})},
                  {"ways", listOfCombinations(fitting_, phrases_, Join::And)}});
    telling_.accountFor(sum_.cells, DigitSet::full() - used_);
  }

  void tell() const {
    if (fitting_.empty()) return;
    const DigitSet unused = telling_.untoldIn(sum_.cells) - used_;
    const bool isPair = sum_.cells.size() == 2;
    const std::optional<Candidate> lone = areFew() && !isPair ? loneHolder() : std::nullopt;
    if (!lone && unused.empty()) return;
    if (!lone && !isPair && fitting_.size() > mostAtAGlance && tellLimit(unused)) return;
    if (areFew()) {
      list();
      if (lone) tellHolder(*lone);
      if (!isPair) tellLastDigits();
    } else if (!isPair) {
      telling_.say("ways.none-with",
                   {{"digits", phrases_.digits(unused, Join::Or)}, {"rests", restsAfter(unused)}});
      telling_.accountFor(sum_.cells, unused);
    }
  }

 private:
  bool areFew() const { return std::ssize(fitting_) * sum_.cells.size() <= mostDigitsListed; }

  bool fits(DigitSet way) const {
    if (!way.within(available_)) return false;
    TieDigits within = telling_.digits;
    for (const Cell cell : sum_.cells) within[telling_.tie.placeOf(cell)] &= way;
    return hasFilling(telling_.tie, within);
  }

  /// Digits that none of the cells has, and cells that have no digit of a way. Nothing if it takes more.
  std::optional<std::string> whyOthersFail() const {
    std::vector<std::string> reasons;
    std::vector<DigitSet> failing = failing_;
    for (const Cell cell : sum_.cells) {
      const DigitSet held = telling_.digitsIn(cell);
      const auto passesItBy = [&](DigitSet way) { return (way & held).empty(); };
      const auto failsOnlySo = [&](DigitSet way) { return way.within(available_) && passesItBy(way); };
      if (std::ranges::none_of(failing, failsOnlySo)) continue;
      std::erase_if(failing, passesItBy);
      reasons.push_back(phrases_.say("ways.reason.cell",
                                     {{"cell", nameOf(cell)}, {"digits", phrases_.digits(held, Join::Or)}}));
    }
    const auto eachHasOneOf = [&](DigitSet digits) {
      return std::ranges::all_of(failing, [&](DigitSet way) { return (way & digits).any(); });
    };
    DigitSet gone = DigitSet::full() - available_;
    if (!eachHasOneOf(gone)) return std::nullopt;
    for (const Digit digit : DigitSet(gone)) {
      if (eachHasOneOf(gone - DigitSet{digit})) gone.remove(digit);
    }
    if (gone.any()) {
      reasons.insert(reasons.begin(),
                     phrases_.say("ways.reason.gone", {{"digits", phrases_.digits(gone, Join::Or)}}));
    }
    return phrases_.list(reasons);
  }

  /// A digit of every way that has one cell left, where that accounts for some removal.
  std::optional<Candidate> loneHolder() const {
    DigitSet needed = used_;
    for (const DigitSet way : fitting_) needed &= way;
    for (const Digit digit : needed) {
      CellSet places;
      for (const Cell cell : sum_.cells) places.addIf(telling_.digitsIn(cell).has(digit), cell);
      if (!places.several() && (telling_.untoldIn(places) & used_).any())
        return Candidate(places.first(), digit);
    }
    return std::nullopt;
  }

  void tellHolder(Candidate lone) const {
    telling_.say(fitting_.size() == 1 ? "ways.holder.one" : "ways.holder",
                 {{"digit", nameOf(lone.digit())}, {"cell", nameOf(lone.cell())}});
    telling_.accountFor({lone.cell()}, DigitSet::full() - DigitSet{lone.digit()});
  }

  /// A cell that the ways leave one digit takes it from the others.
  void tellLastDigits() const {
    for (const Cell cell : sum_.cells) {
      const DigitSet left = telling_.digitsIn(cell) & used_;
      const CellSet others = sum_.cells - CellSet{cell};
      if (left.several() || (telling_.untoldIn(others) & left).empty()) continue;
      telling_.say("ways.last-digit", {{"digit", nameOf(left.first())}, {"cell", nameOf(cell)}});
      telling_.accountFor(others, left);
    }
  }

  std::string restsAfter(DigitSet digits) const {
    std::vector<std::string> rests;
    for (const Digit digit : digits) rests.push_back(std::to_string(sum_.total - digit.value()));
    return phrases_.list(rests, Join::Or);
  }

  /// Whether these digits are all too low or all too high, whatever the other cells take.
  bool tellLimit(DigitSet unused) const {
    for (const bool tooLow : {true, false}) {
      const DigitSet others = extremesOf(available_, sum_.cells.size() - 1, tooLow);
      const int limit = sum_.total - sumOf(others);
      const DigitSet beyond = tooLow ? digitsFrom(1, limit - 1) : digitsFrom(limit + 1, gridSize());
      if (!unused.within(beyond)) continue;
      telling_.say(tooLow ? "ways.at-least" : "ways.at-most",
                   {{"others", additionOf(others) + " = " + std::to_string(sumOf(others))},
                    {"limit", std::to_string(sum_.total) + " − " + std::to_string(sumOf(others)) + " = " +
                                  std::to_string(limit)}});
      telling_.accountFor(sum_.cells, beyond);
      return true;
    }
    return false;
  }

  const PlainSum& sum_;
  Telling& telling_;
  const Phrases& phrases_;
  /// The digits that some cell has, and those that are in a way that fits.
  DigitSet available_, used_;
  /// Whole only while the ways that fit are few.
  std::vector<DigitSet> fitting_, failing_;
};

}  // namespace

std::string listOfCombinations(const std::vector<DigitSet>& combinations, const Phrases& phrases, Join join) {
  std::vector<std::string> sums(combinations.size());
  std::ranges::transform(combinations, sums.begin(), additionOf);
  return phrases.list(sums, join);
}

void listWays(const PlainSum& sum, Telling& telling) { Ways(sum, telling).list(); }

void tellWays(const PlainSum& sum, Telling& telling) { Ways(sum, telling).tell(); }

}  // namespace pigeonhole
