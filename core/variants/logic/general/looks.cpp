// How a Derivation appeals to ties. Going through a tie's fillings is dear, so a change to one of its cells
// only queues a look, at the least that an appeal could cost. Most looks are never reached.
#include "logic/general/derivation.hpp"

namespace pigeonhole {

void Derivation::offerLooks(Search& search, Cell cell) const {
  for (const uint16_t tie : ties_.at(cell)) {
    if (search.awaited[tie]) continue;
    search.awaited[tie] = true;
    // The look may find a contradiction, which needs no deduction after it.
    search.waiting->push_back({{.kind = Move::Kind::Look, .tie = tie}, search.spent + ties_[tie].size() - 1});
  }
}

void Derivation::lookAt(Search& search, size_t indexed) {
  const Tie& tie = ties_[indexed];
  const Level& level = *search.level;
  search.awaited[indexed] = false;
  const TieDigits digits = digitsOn(level.board, tie);
  // An empty cell is a contradiction already.
  if (std::ranges::any_of(digits, &DigitSet::empty)) return;
  TieDigits left = digits;
  const bool isFillable = narrowToFillings(tie, left);
  if (isFillable && left == digits) return;

  std::vector<Missing> gone;
  for (const Candidate candidate : lostBetween(tie, digitsOn(start_, tie), digits)) {
    uint32_t first = level.removers[candidate.index];
    while (first > 0xff) first >>= 8;
    gone.push_back({static_cast<int>(first), candidate});
  }
  const auto appealFor = [&](std::span<const Candidate> ruledOut) {
    Appeal& appeal = appeals_.emplace_back(Appeal{&tie, digits});
    std::vector<Missing> premises = gone;
    restoreNeedless(tie, appeal.digits, ruledOut, premises);
    Deduction deduction{{.kind = Move::Kind::Fill, .appeal = &appeal}};
    for (size_t place = 0; place < digits.size(); ++place)
      addPremises(level, Set::of(tie.cells[place]), ~unsigned{appeal.digits[place].bits}, deduction.support);
    deduction.cost = prices_.of(deduction.support) + tie.size();
    return deduction;
  };

  if (!isFillable) {
    const Deduction end = appealFor({});
    search.cut = true;
    if (end.cost > search.largest) return;
    search.contradiction = end;
    search.largest = end.cost - 1;
    return;
  }
  // Removals that have different premises are different moves.
  for (std::vector<Candidate> lost = lostBetween(tie, digits, left); !lost.empty();) {
    const Candidate target = lost.front();
    const Deduction fill = appealFor({&target, 1});
    Appeal& appeal = appeals_.back();
    TieDigits after = appeal.digits;
    if (narrowToFillings(tie, after)) appeal.removed = lostBetween(tie, appeal.digits, after);
    if (std::ranges::count(appeal.removed, target) == 0) appeal.removed.push_back(target);
    std::erase_if(lost,
                  [&](Candidate candidate) { return std::ranges::count(appeal.removed, candidate) != 0; });
    offer(search, fill);
  }
}

}  // namespace pigeonhole
