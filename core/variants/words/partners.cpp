#include "variants/words/partners.hpp"

#include "grid/names.hpp"

namespace pigeonhole {
namespace {

struct Partners {
  DigitSet digits;
  /// In the order of the digits that need them, if each needs just one.
  std::string list;
};

Partners partnersOfAll(DigitSet digits, Cell cell, Cell other, const Telling& telling) {
  DigitSet partners;
  std::vector<std::string> inTurn;
  for (const Digit digit : digits) {
    const DigitSet own = partnersOf({cell, digit}, other, telling);
    if (own.size() == 1 && !own.within(partners)) inTurn.push_back(nameOf(own.first()));
    partners |= own;
  }
  return {partners, std::ssize(inTurn) == digits.size() ? telling.phrases.list(inTurn, Join::Or)
                                                        : telling.phrases.digits(partners, Join::Or)};
}

DigitSet partnerlessIn(Cell cell, Cell other, const Telling& telling) {
  DigitSet lost;
  for (const Digit digit : telling.untoldIn({cell})) {
    const DigitSet partners = partnersOf({cell, digit}, other, telling);
    if (partners.any() && (partners & telling.digitsIn(other)).empty()) lost.add(digit);
  }
  return lost;
}

/// Argues from what the other cell has or from what it lacks, whichever is less to read.
void tellPartnersIn(Cell cell, Cell other, Telling& telling) {
  const DigitSet held = telling.digitsIn(other);
  const DigitSet lost = partnerlessIn(cell, other, telling);
  if (lost.empty()) return;
  const bool fromHeld = held.size() <= lost.size();
  const auto [from, to] = fromHeld ? std::pair(other, cell) : std::pair(cell, other);
  const Partners partners = partnersOfAll(fromHeld ? held : lost, from, to, telling);
  if (partners.digits.empty()) return;
  telling.say(fromHeld ? "pair.held" : "pair.lacking",
              {{"cell", nameOf(from)},
               {"digits", telling.phrases.digits(fromHeld ? held : lost, Join::Or)},
               {"other", nameOf(to)},
               {"partners", partners.list}});
  telling.accountFor({cell}, fromHeld ? DigitSet::full() - partners.digits : lost);
}

}  // namespace

DigitSet partnersOf(Candidate candidate, Cell other, const Telling& telling) {
  const Tie& tie = telling.tie;
  TieDigits digits = telling.digits;
  digits[tie.placeOf(candidate.cell())] = {candidate.digit()};
  digits[tie.placeOf(other)] = DigitSet::full();
  return narrowToFillings(tie, digits) ? digits[tie.placeOf(other)] : DigitSet();
}

void tellPartners(Cell first, Cell second, Telling& telling) {
  const DigitSet shared = partnerlessIn(first, second, telling) & partnerlessIn(second, first, telling);
  const std::string partners = shared.any() ? partnersOfAll(shared, first, second, telling).list : "";
  if (shared.any() && partners == partnersOfAll(shared, second, first, telling).list) {
    telling.say("pair.neither",
                {{"digits", telling.phrases.digits(shared, Join::Or)}, {"partners", partners}});
    telling.accountFor({first, second}, shared);
  }
  tellPartnersIn(first, second, telling);
  tellPartnersIn(second, first, telling);
}

}  // namespace pigeonhole
