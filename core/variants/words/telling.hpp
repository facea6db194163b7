// The paragraph of one appeal, as it is written. Each reason that is given accounts for some of the removals,
// and the later reasons speak only of the others.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "variants/ties/fillings.hpp"
#include "words/phrases.hpp"

namespace pigeonhole {

struct Telling {
  const Tie& tie;
  /// As they stand before the appeal.
  const TieDigits& digits;
  const Phrases& phrases;
  /// The removals that have had no reason yet.
  std::vector<Candidate> untold;
  std::string text;
  /// The digit that the text has already given its cell.
  std::optional<Candidate> placed;

  void say(std::string_view key, const std::vector<Fact>& facts = {}) {
    phrases.add(text, phrases.say(key, facts));
  }

  DigitSet digitsIn(Cell cell) const { return digits[tie.placeOf(cell)]; }

  DigitSet untoldIn(CellSet cells) const {
    DigitSet found;
    for (const Candidate candidate : untold) {
      if (cells.has(candidate.cell())) found.add(candidate.digit());
    }
    return found;
  }

  void accountFor(CellSet cells, DigitSet told) {
    std::erase_if(untold, [&](Candidate c) { return cells.has(c.cell()) && told.has(c.digit()); });
  }

  /// Whether some other rule makes unequal digits of a total's cells clash.
  bool meetsOtherRules() const {
    const bool hasOwnClashes = tie.equations.empty() || (tie.rule != nullptr && tie.rule->key() == "xv");
    return !hasOwnClashes && std::ranges::any_of(tie.otherwiseClashing, &CellSet::any);
  }
};

}  // namespace pigeonhole
