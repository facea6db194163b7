// How a Derivation finds lemmas. It works in rounds: probe the candidates, then make the cheapest deductions.
#include <algorithm>

#include "logic/general/derivation.hpp"
#ifndef PIGEONHOLE_VARIANTS
#include "search/search.hpp"
#endif

namespace pigeonhole {
namespace {

#ifndef PIGEONHOLE_VARIANTS

/// Leaves the candidates that are worth a probe. Search tells which will fail, in a small part of the time of
/// probing them. Of those it keeps the ones in the smallest sets, since their fall forces something. The
/// others are often cheaper, and would fill a proof with lemmas that lead nowhere.
void keepLikeliest(const Board& board, Marks& marks, int enough, bool mustGoOn) {
  const Marks failing = failingAtOnce(marks);
  // Search misses some pairs, so any candidate may still fail through one.
  if (mustGoOn && failing == Marks{}) return;
  marks = {};
  for (int width = 1, kept = 0; width <= Digit::count && kept < enough; ++width) {
    for (const Set set : all<Set>) {
      if (board.count(set) != width) continue;
      for (const Candidate member : board.live(set)) {
        DigitSet& digits = marks[member.cell().index];
        if (!(failing[member.cell().index] - digits).has(member.digit()) || !board.hasRival(member)) continue;
        digits.add(member.digit());
        ++kept;
      }
    }
  }
}

#endif

}  // namespace

void Derivation::offerLemmas(int stride, Probing probing) {
  Marks marks;
  for (const Cell cell : all<Cell>) marks[cell.index] = level_.board.digits(cell);
#ifndef PIGEONHOLE_VARIANTS
  // A search with a tight limit is only trying to beat a proof that is known.
  constexpr int looseLimit = 200;
  // A short stride takes fewer lemmas from each round.
  const int enough = std::max(4, stride * 2 / 3);
  if (probing == Probing::Narrow) keepLikeliest(level_.board, marks, enough, search_.largest >= looseLimit);
#endif
  // After its first contradiction a probe can force nearly anything, and a cheaper one comes soon or never.
  const int patience = probing == Probing::Narrow ? 10 : INT32_MAX;
  // What a probe forces without meeting a contradiction cannot lead to one either.
  std::array<uint8_t, Candidate::count> harmless{};
  const size_t outerCount = made_.size();
  // A lemma far dearer than the cheapest will not be taken before the next round of probes.
  int largest = search_.largest - 1;
  for (const Cell cell : all<Cell>) {
    for (const Digit digit : marks[cell.index]) {
      const Candidate candidate(cell, digit);
      if (harmless[candidate.index] != 0 || !level_.board.hasRival(candidate)) continue;
      uint8_t& known = lemmaCosts_[candidate.index];
      Level inside = level_;
      const Search probe =
          suppose(candidate, known == 0 ? largest : std::min(largest, known - 1), inside, patience);
      for (size_t i = outerCount + 1; i < made_.size() && !probe.cut; ++i) {
        if (made_[i].move.kind == Move::Kind::Single) harmless[made_[i].move.candidate.index] = 1;
      }
      if (const auto lemma = lemmaOf(candidate, probe, outerCount)) {
        known = static_cast<uint8_t>(lemma->cost);
        waiting_.push_back(*lemma);
        largest = std::min(largest, lemma->cost + stride);
      }
    }
  }
}

/// One round. Returns whether it made any deduction.
bool Derivation::makeLemmas(int stride, Probing probing) {
  const size_t madeBefore = made_.size();
  offerLemmas(stride, probing);
  while (made_.size() == madeBefore && !waiting_.empty()) {
    const int cheapest = std::ranges::min(waiting_, {}, &Deduction::cost).cost;
    if (cheapest >= search_.largest) break;
    run(search_, cheapest + stride - 1);
  }
  return made_.size() > madeBefore;
}

std::optional<Proof> Derivation::contradictionByLemmas(int stride, const KeepGoing& keepGoing,
                                                       Probing probing) {
  do {
    if (!mayGoOn(keepGoing)) return std::nullopt;
  } while (makeLemmas(stride, probing) && !search_.contradiction);
  run(search_, highestCost);
  return contradiction();
}

}  // namespace pigeonhole
