#include "variants/setting/slips.hpp"

#include "grid/names.hpp"
#include "variants/generate/cells.hpp"
#include "variants/rules/in_force.hpp"
#include "variants/rules/item.hpp"
#include "variants/setting/clues.hpp"
#include "variants/words/rule_names.hpp"
#include "words/errors.hpp"

namespace pigeonhole::setting {
namespace {

/// Each takes another reading of the whole draft.
constexpr size_t mostFaults = 100;

std::string factIn(const Error& error, std::string_view name) {
  const auto fact = std::ranges::find(error.facts, name, &Fact::name);
  return fact == error.facts.end() ? "" : fact->value;
}

/// An error names an item by its place in a list, which someone who draws it never sees.
std::string tellFault(const Error& error, const std::string& key, const Json& item, Language language) {
  std::string sentence = "setting.fault." + error.variant;
  if (!phrase(Language::English, sentence + "." + key).empty()) sentence += "." + key;
  if (phrase(Language::English, sentence).empty() || error.cells.empty()) return describe(error, language);
  std::vector<Fact> facts = error.facts;
  facts.push_back({"first", nameOf(error.cells.front())});
  facts.push_back({"clue", std::to_string(numberIn(item["value"]).value_or(0))});
  const Phrases phrases(language);
  return phrases.spaced(phrases.say(sentence, facts));
}

Slip slipOf(std::string_view kind, CellSet cells, const Phrases& phrases, std::vector<Fact> facts = {}) {
  constexpr int mostNamed = 6;
  const std::string count = std::to_string(cells.size());
  facts.push_back({"cells", cells.size() > mostNamed ? phrases.say("setting.cells", {{"count", count}})
                                                     : phrases.cells(cells)});
  if (cells.any()) facts.push_back({"first", nameOf(cells.first())});
  return {kind, phrases.spaced(phrases.say("setting.slip." + std::string(kind), facts)),
          cellsWhere([&](Cell cell) { return cells.has(cell); })};
}

void addCageSlips(std::vector<Slip>& slips, const Phrases& phrases) {
  CellSet covered;
  CellSet twice;
  std::vector<CellSet> bare;
  int total = 0;
  for (const Rule& rule : InForce::rules().list) {
    if (rule.key() != "killercage") continue;
    const CellSet cage = CellSet::of(rule.cells);
    twice |= covered & cage;
    covered |= cage;
    total += rule.totals.empty() ? 0 : rule.totals.front().total;
    if (rule.totals.empty()) bare.push_back(cage);
    if (!making::isInOnePiece(cage)) slips.push_back(slipOf("split-cage", cage, phrases));
  }
  if (twice.any()) slips.push_back(slipOf("overlap", twice, phrases));

  // With more cells left over, it is no killer, or not yet.
  const CellSet uncaged = CellSet::full() - covered;
  if (uncaged.size() > gridSize() * 2 / 3) return;
  if (uncaged.any()) slips.push_back(slipOf("uncaged", uncaged, phrases));
  for (const CellSet cage : bare) slips.push_back(slipOf("no-sum", cage, phrases));
  const int whole = gridSize() * sumOf(DigitSet::full());
  if (uncaged.any() || twice.any() || !bare.empty() || total == whole) return;
  slips.push_back(slipOf(total > whole ? "total-over" : "total-under", {}, phrases,
                         {{"total", std::to_string(total)},
                          {"whole", std::to_string(whole)},
                          {"gap", std::to_string(std::abs(total - whole))}}));
}

void addClashes(std::vector<Slip>& slips, const Phrases& phrases) {
  std::vector<Candidate> earlier;
  for (const Clue& clue : cluesInForce()) {
    if (clue.given == 0) continue;
    const Candidate given(clue.cell, Digit::ofValue(clue.given));
    const auto rival = std::ranges::find_if(earlier, [&](Candidate one) { return areRivals(one, given); });
    if (!geometry().allowed[clue.cell.index].has(given.digit())) {
      slips.push_back({"clash", tellBarred(given, phrases), {clue.cell}});
    } else if (rival != earlier.end()) {
      slips.push_back(slipOf("clash", {rival->cell(), clue.cell}, phrases,
                             {{"one", phrases.candidates({*rival})},
                              {"other", phrases.candidates({given})},
                              {"rule", whatParts(*rival, given, phrases)}}));
    }
    earlier.push_back(given);
  }
}

}  // namespace

Result<Salvage> salvage(Json puzzle, Language language) {
  std::vector<Slip> faults;
  while (true) {
    Result<std::unique_ptr<Rules>> rules = readRules(puzzle);
    if (rules) return Salvage{std::move(*rules), std::move(faults)};
    const Error& error = rules.error();
    const std::string name = factIn(error, "item");
    const size_t space = std::min(name.find(' '), name.size());
    const std::string key = name.substr(0, space);
    const int number = numberIn(name.substr(space)).value_or(0);
    if (faults.size() == mostFaults) return error;
    if (error.variant == "region-size") {
      faults.push_back({"region-size", tellFault(error, "", Json(), language), error.cells});
      puzzle = withCells(puzzle, CellSet::of(error.cells), [](Json& entry) { entry.set("region", Json()); });
    } else if (number != 0) {
      faults.push_back(
          {"bad-item", tellFault(error, key, puzzle[key].items()[number - 1], language), error.cells});
      puzzle = withItem(puzzle, key, number, Json());
    } else if (error.variant == "needs-regions") {
      faults.push_back({"bad-item", describe(error, language), {}});
      puzzle.set(key, false);
    } else {
      return error;
    }
  }
}

std::vector<Slip> slipsAtSight(const Phrases& phrases) {
  std::vector<Slip> slips;
  addClashes(slips, phrases);
  addCageSlips(slips, phrases);
  const CellSet loose =
      CellSet::of(cellsWhere([](Cell cell) { return InForce::rules().regionOf[cell.index] < 0; }));
  if (loose.any() && loose != CellSet::full()) slips.push_back(slipOf("no-region", loose, phrases));
  return slips;
}

}  // namespace pigeonhole::setting
