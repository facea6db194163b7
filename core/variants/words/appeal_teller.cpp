#include "variants/words/appeal_teller.hpp"

#include <algorithm>

#include "grid/names.hpp"
#include "variants/rules/in_force.hpp"
#include "variants/words/arithmetic.hpp"
#include "variants/words/insights.hpp"
#include "variants/words/remainder.hpp"
#include "variants/words/rule_names.hpp"

namespace pigeonhole {
namespace {

std::string tellCommonRival(Set set, const std::vector<Candidate>& removed, const Board& board,
                            const Phrases& phrases) {
  Block left;
  std::vector<std::string> reasons;
  std::string text;
  for (const Candidate member : board.live(set)) {
    left.digits.add(member.digit());
    left.cells.add(member.cell());
    for (const Candidate target : removed) {
      if (target.cell() == member.cell()) continue;
      const std::string reason = whatParts(member, target, phrases);
      if (std::ranges::count(reasons, reason) != 0) continue;
      reasons.push_back(reason);
      const Rule* const rule =
          shareASet(member, target) ? nullptr : InForce::rules().ruleBetween(member, target);
      if (rule != nullptr && rule->number != 0) phrases.add(text, statementAgainst(member, target, phrases));
    }
  }
  const char* const key = set.isCell()      ? "appeal.clash.cell"
                          : reasons.empty() ? "appeal.clash.own-cell"
                                            : "appeal.clash.house";
  phrases.add(text, phrases.say(key, {{"digits", phrases.digits(left.digits, Join::Or)},
                                      {"cells", phrases.cells(left.cells, Join::Or)},
                                      {"house", set.isCell() ? "" : phrases.houses({set.house()})},
                                      {"removed", phrases.candidates(removed)},
                                      {"reasons", phrases.list(reasons, Join::Or)}}));
  return text;
}

/// Empty unless the sum joins a house to a cage for the sake of a digit that the cage must hold there.
std::string tellCageDigit(const Sum& sum, const std::vector<Candidate>& removed, const Board& board,
                          const Phrases& phrases) {
  if (!sum.less.empty() || sum.add.size() != 2 || sum.add[0].rule != nullptr || sum.add[1].rule == nullptr)
    return "";
  const Tie& cage = tieOf(*sum.add[1].rule);
  const Digit digit = removed.front().digit();
  const TieDigits digits = digitsOn(board, cage);
  TieDigits without = digits;
  CellSet places;
  for (size_t place = 0; place < digits.size(); ++place) {
    places.addIf(digits[place].has(digit), cage.cells[place]);
    without[place].remove(digit);
  }
  const House house = sum.add[0].house();
  const auto isVictim = [&](Candidate c) {
    return c.digit() == digit && (cellsOf(house) - places).has(c.cell());
  };
  if (!places.within(cellsOf(house)) || !std::ranges::all_of(removed, isVictim) || hasFilling(cage, without))
    return "";
  Telling telling{
      .tie = cage, .digits = digits, .phrases = phrases, .text = statementOf(*cage.rule, phrases)};
  tellWaysOfCage(telling);
  telling.say("appeal.cage-digit", {{"digit", nameOf(digit)},
                                    {"cells", phrases.cells(places, Join::Or)},
                                    {"house", phrases.houses({house})},
                                    {"removed", phrases.candidates(removed)}});
  return telling.text;
}

/// Whether the open cells' own candidates matter, beyond the digits that are settled.
bool restsOnCandidates(const Tie& tie, TieDigits digits, const std::vector<Candidate>& removed) {
  for (DigitSet& cell : digits) cell = cell.several() ? DigitSet::full() : cell;
  return !rulesOut(tie, std::move(digits), removed);
}

bool isLongRun(DigitSet digits) {
  return digits.size() > 3 && digits == digitsFrom(lowestIn(digits), highestIn(digits));
}

/// For the cells that lose something, with those together that keep the same digits.
std::vector<Block> keptAfter(const std::vector<Candidate>& removed, const Telling& telling) {
  std::vector<Block> blocks;
  for (const Cell cell : telling.tie.cells) {
    DigitSet kept = telling.digitsIn(cell);
    for (const Candidate candidate : removed) {
      if (candidate.cell() == cell) kept.remove(candidate.digit());
    }
    if (kept == telling.digitsIn(cell)) continue;
    const auto same = std::ranges::find(blocks, kept, &Block::digits);
    (same == blocks.end() ? blocks.emplace_back(Block{.digits = kept}) : *same).cells.add(cell);
  }
  return blocks;
}

/// Players think of what a cell keeps, unless that is much and it loses little.
bool readsBetter(const std::vector<Block>& kept, const std::vector<Block>& lost) {
  // Losses that are scattered are hard to read too.
  const int fewDigits = lost.size() > 2 ? 5 : 3;
  int balance = 0;
  bool areFew = true;
  for (const Block& block : lost) balance += block.digits.size() + block.cells.size();
  for (const Block& block : kept) {
    if (block.digits.empty()) return false;
    balance -= (isLongRun(block.digits) ? 2 : block.digits.size()) + block.cells.size();
    areFew = areFew && block.digits.size() <= fewDigits;
  }
  return balance >= 0 || areFew;
}

std::string clausesOn(const std::vector<Block>& kept, const Phrases& phrases) {
  std::vector<std::string> clauses;
  clauses.reserve(kept.size());
  for (const auto& [digits, cells] : kept) {
    clauses.push_back(phrases.say(isLongRun(digits)  ? "kept.run"
                                  : digits.several() ? "kept.some"
                                                     : "kept.one",
                                  {{"cells", phrases.cells(cells)},
                                   {"digits", phrases.digits(digits, Join::Or)},
                                   {"least", std::to_string(lowestIn(digits))},
                                   {"most", std::to_string(highestIn(digits))}}));
  }
  std::string text = clauses.front();
  for (size_t i = 1; i < clauses.size(); ++i) {
    text = phrases.say(i + 1 < clauses.size() ? "kept.next" : "kept.last",
                       {{"before", text}, {"clause", clauses[i]}});
  }
  return text;
}

void conclude(const std::vector<Candidate>& removed, Telling& telling) {
  const std::vector<Block> kept = keptAfter(removed, telling);
  const std::optional<Candidate> placed = telling.placed;
  if (placed && kept.size() == 1 && kept.front().digits == DigitSet{placed->digit()}) return;
  const char* key = telling.untold.empty()                                           ? "appeal.so"
                    : telling.meetsOtherRules()                                      ? "appeal.tried.rules"
                    : restsOnCandidates(telling.tie, telling.digits, telling.untold) ? "appeal.tried.left"
                                                                                     : "appeal.tried";
  telling.say(key, {{"conclusion", readsBetter(kept, blocksOf(removed))
                                       ? clausesOn(kept, telling.phrases)
                                       : telling.phrases.conclusion({.remove = removed})}});
}

}  // namespace

std::string tellAppeal(const Appeal& appeal, const Board& board, const Phrases& phrases) {
  std::vector<Candidate> removed = appeal.removed;
  if (std::ranges::any_of(removed, [&](Candidate c) { return board.has(c); }))
    std::erase_if(removed, [&](Candidate c) { return !board.has(c); });
  std::ranges::sort(removed);
  if (appeal.tie == nullptr) return tellCommonRival(appeal.set, removed, board, phrases);

  const Tie& tie = *appeal.tie;
  std::string text = removed.empty() ? "" : tellCageDigit(tie.sum, removed, board, phrases);
  if (!text.empty()) return text;
  const TieDigits digits = digitsOn(board, tie);
  Telling telling{.tie = tie,
                  .digits = digits,
                  .phrases = phrases,
                  .untold = removed,
                  .text = tie.rule != nullptr ? statementOf(*tie.rule, phrases) : tellSum(tie, phrases)};
  tellInsight(telling);
  if (removed.empty()) {
    telling.say("appeal.impossible");
  } else {
    conclude(removed, telling);
  }
  return telling.text;
}

std::string aimOfAppeal(const Appeal& appeal, const Phrases& phrases) {
  const Tie& tie = *appeal.tie;
  if (tie.rule != nullptr) return phrases.say("appeal.aim.rule", {{"rule", nameOf(*tie.rule, phrases)}});
  return phrases.say("appeal.aim.sum", {{"cells", phrases.cells(appeal.cells())}});
}

void writeNotation(TextBuffer& out, const Appeal& appeal) {
  if (appeal.tie == nullptr) {
    out << "all of " << appeal.set;
  } else if (appeal.tie->rule != nullptr) {
    writeShorthand(out << appeal.tie->rule->key() << ' ', appeal.cells());
  } else if (appeal.tie->sum.less.empty() && appeal.tie->sum.add.size() == 2) {
    out << appeal.tie->sum.add[0].name() << " with " << appeal.tie->sum.add[1].name();
  } else {
    out << '[' << textOf(appeal.tie->equations.front()) << ']';
  }
}

}  // namespace pigeonhole
