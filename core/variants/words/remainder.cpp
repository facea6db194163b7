#include "variants/words/remainder.hpp"

#include "grid/names.hpp"
#include "variants/words/arithmetic.hpp"
#include "variants/words/partners.hpp"
#include "variants/words/ways.hpp"

namespace pigeonhole {
namespace {

/// 1 or -1 if every term has that factor, and else 0.
int signOf(const std::vector<Term>& terms) {
  const int sign = terms.empty() ? 0 : terms.front().factor;
  const bool isShared = std::ranges::count(terms, sign, &Term::factor) == std::ssize(terms);
  return isShared && std::abs(sign) == 1 ? sign : 0;
}

CellSet cellsOfTerms(const std::vector<Term>& terms) {
  CellSet cells;
  for (const Term term : terms) cells.add(term.cell);
  return cells;
}

/// Gives the total over the cells that are not settled.
Equation tellSettled(Telling& telling) {
  const Equation& whole = telling.tie.equations.front();
  Equation open{.total = whole.total};
  std::vector<Candidate> settled;
  std::vector<int> parts = {whole.total};
  for (const Term term : whole.terms) {
    const DigitSet digits = telling.digitsIn(term.cell);
    if (digits.size() == 1) {
      settled.emplace_back(term.cell, digits.first());
      open.total += parts.emplace_back(-term.factor * lowestIn(digits));
    } else {
      open.terms.push_back(term);
    }
  }
  if (settled.empty()) return open;
  const int sign = signOf(open.terms);
  for (int& part : parts) part *= sign;
  const bool isLast = sign != 0 && open.terms.size() == 1;
  telling.say(open.terms.empty() ? "sum.all-settled"
              : sign == 0        ? "sum.settled"
              : isLast           ? "sum.settled.last"
                                 : "sum.settled.rest",
              {{"settled", telling.phrases.candidates(settled)},
               {"equation", textOf(open)},
               {"working", workingOf(parts)},
               {"cells", telling.phrases.cells(cellsOfTerms(open.terms))}});
  const DigitSet last = digitsFrom(sign * open.total, sign * open.total) & DigitSet::full();
  if (isLast && last.any()) telling.placed = Candidate(open.terms.front().cell, last.first());
  return open;
}

std::optional<PlainSum> plainSumOf(const Equation& open, const Tie& tie) {
  const CellSet cells = cellsOfTerms(open.terms);
  const auto differs = [&](Term term) {
    return (cells - CellSet{term.cell}).within(tie.differing[tie.placeOf(term.cell)]);
  };
  const int sign = signOf(open.terms);
  if (!cells.several() || sign == 0 || !std::ranges::all_of(open.terms, differs)) return std::nullopt;
  return PlainSum{cells, sign * open.total};
}

/// For a few removals: what each would leave for the other cells to make.
void tellRests(const Equation& open, Telling& telling) {
  constexpr int mostCells = 2;
  constexpr int mostDigits = 3;
  const auto hasUntold = [&](Term term) { return telling.untoldIn({term.cell}).any(); };
  if (std::ranges::count_if(open.terms, hasUntold) > mostCells) return;
  for (const Term own : open.terms) {
    const DigitSet lost = telling.untoldIn({own.cell});
    std::vector<Term> others = open.terms;
    std::erase(others, own);
    std::vector<std::string> rests;
    for (const Digit digit : lost) {
      const int rest = signOf(others) * (open.total - (own.factor * digit.value()));
      if (rest > 0) rests.push_back(std::to_string(rest));
    }
    if (lost.empty() || lost.size() > mostDigits || std::ssize(rests) != lost.size()) continue;
    telling.say("sum.rest", {{"cell", nameOf(own.cell)},
                             {"digits", telling.phrases.digits(lost, Join::Or)},
                             {"others", telling.phrases.cells(cellsOfTerms(others))},
                             {"rests", telling.phrases.list(rests, Join::Or)}});
    telling.accountFor({own.cell}, lost);
  }
}

}  // namespace

void tellRemainder(Telling& telling) {
  const Equation open = tellSettled(telling);
  if (telling.untold.empty()) return;
  if (open.terms.size() == 1) telling.accountFor({open.terms.front().cell}, DigitSet::full());
  // The sum alone would then be a false reason.
  if (telling.meetsOtherRules()) return;
  if (const std::optional<PlainSum> sum = plainSumOf(open, telling.tie)) tellWays(*sum, telling);
  if (open.terms.size() > 2) tellRests(open, telling);
  if (open.terms.size() != 2) return;
  tellPartners(open.terms[0].cell, open.terms[1].cell, telling);
  // The equation speaks for itself against a digit that could have no partner.
  telling.accountFor(cellsOfTerms(open.terms), DigitSet::full());
}

void tellWaysOfCage(Telling& telling) {
  if (const std::optional<PlainSum> sum = plainSumOf(tellSettled(telling), telling.tie))
    listWays(*sum, telling);
}

}  // namespace pigeonhole
