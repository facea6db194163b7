#include "variants/words/arithmetic.hpp"

#include <algorithm>
#include <numeric>

#include "grid/names.hpp"
#include "variants/words/rule_names.hpp"

namespace pigeonhole {
namespace {

void addTerm(std::string& sum, const std::string& term) { sum += (sum.empty() ? "" : " + ") + term; }

/// Whether it reads better with its sides changed over.
bool isBackwards(const Equation& equation) {
  const auto negative = std::ranges::count_if(equation.terms, [](Term term) { return term.factor < 0; });
  return negative == std::ssize(equation.terms) || (negative > 0 && equation.total < 0);
}

std::string sideOf(const Equation& equation, int sign) {
  std::string side;
  for (const auto [cell, factor] : equation.terms) {
    if (factor * sign > 0)
      addTerm(side, (factor * sign == 1 ? "" : std::to_string(factor * sign) + "×") + nameOf(cell));
  }
  return side;
}

/// Whether it takes cages that do not overlap from houses that do not, so that no cell counts twice.
bool isCagesFromHouses(const Tie& tie) {
  for (const bool isTaken : {false, true}) {
    CellSet seen;
    for (const Total total : isTaken ? tie.sum.less : tie.sum.add) {
      if (isTaken ? total.rule == nullptr || total.rule->key() != "killercage" : total.rule != nullptr)
        return false;
      const CellSet cells = isTaken ? CellSet::of(total.rule->cells) : cellsOf(total.house());
      if ((seen & cells).any()) return false;
      seen |= cells;
    }
  }
  return true;
}

/// Tells the totals of one side of a sum, and gives what they come to.
int tellSide(const std::vector<Total>& totals, std::string& text, const Phrases& phrases) {
  int whole = 0;
  std::vector<HouseSet> houses;
  std::vector<std::string> cages;
  std::string cageSums;
  int cageTotal = 0;
  std::string others;
  for (const Total total : totals) {
    const Equation equation = total.equation();
    whole += equation.total;
    if (total.rule == nullptr) {
      const auto room = std::ranges::find_if(houses, [&](HouseSet some) { return !some.has(total.house()); });
      (room == houses.end() ? houses.emplace_back() : *room).add(total.house());
    } else if (total.rule->key() == "killercage") {
      cages.push_back(nameOf(total.rule->cells.front()));
      addTerm(cageSums, std::to_string(equation.total));
      cageTotal += equation.total;
    } else {
      phrases.add(others, phrases.say("sum.rule", {{"rule", nameOf(*total.rule, phrases)},
                                                   {"equation", textOf(equation)}}));
    }
  }
  const auto add = [&](std::string sentence) {
    capitalise(sentence);
    if (!sentence.empty()) phrases.add(text, sentence);
  };
  const int each = sumOf(DigitSet::full());
  for (const HouseSet some : houses) {
    add(phrases.say(some.several() ? "sum.houses" : "sum.house",
                    {{"houses", phrases.houses(some)},
                     {"count", std::to_string(some.size())},
                     {"each", std::to_string(each)},
                     {"total", std::to_string(some.size() * each)}}));
  }
  if (!cages.empty()) {
    add(phrases.say(
        cages.size() > 1 ? "sum.cages" : "sum.cage",
        {{"cells", phrases.list(cages)}, {"sums", cageSums}, {"total", std::to_string(cageTotal)}}));
  }
  add(others);
  return whole;
}

}  // namespace

std::string textOf(const Equation& equation) {
  const int sign = isBackwards(equation) ? -1 : 1;
  const std::string left = sideOf(equation, sign);
  std::string right = sideOf(equation, -sign);
  if (right.empty() || equation.total != 0) addTerm(right, std::to_string(equation.total * sign));
  return (left.empty() ? "0" : left) + " = " + right;
}

std::string workingOf(const std::vector<int>& parts) {
  std::string added;
  std::string taken;
  for (const int part : parts) {
    if (part > 0) addTerm(added, std::to_string(part));
    if (part < 0) taken += " − " + std::to_string(-part);
  }
  const int whole = std::reduce(parts.begin(), parts.end());
  const std::string result = (whole < 0 ? "−" : "") + std::to_string(std::abs(whole));
  const std::string working = (added.empty() ? "0" : added) + taken;
  return working == result ? result : working + " = " + result;
}

std::string tellSum(const Tie& tie, const Phrases& phrases) {
  const Equation& equation = tie.equations.front();
  std::string text;
  const int added = tellSide(tie.sum.add, text, phrases);
  if (tie.sum.length() == 1) return text;
  std::string taken;
  const int less = tellSide(tie.sum.less, taken, phrases);
  if (!taken.empty()) phrases.add(text, taken);
  if (less == 0) {
    phrases.add(text, phrases.say("sum.together", {{"equation", textOf(equation)}}));
    return text;
  }
  const bool isMixed = !sideOf(equation, 1).empty() && !sideOf(equation, -1).empty();
  const auto [larger, smaller] = isBackwards(equation) ? std::pair(less, added) : std::pair(added, less);
  const bool isPlain = isCagesFromHouses(tie);
  std::string key = !isPlain                ? "sum.counted"
                    : isMixed               ? "sum.mixed"
                    : isBackwards(equation) ? "sum.outies"
                                            : "sum.innies";
  if (isPlain && tie.cells.size() == 1) key += ".one";
  phrases.add(text, phrases.say(key, {{"difference", workingOf({larger, -smaller})},
                                      {"equation", textOf(equation)},
                                      {"cells", phrases.cells(CellSet::of(tie.cells))}}));
  return text;
}

}  // namespace pigeonhole
