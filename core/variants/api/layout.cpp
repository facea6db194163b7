#include "variants/api/layout.hpp"

#include <algorithm>

#include "grid/names.hpp"
#include "variants/rules/in_force.hpp"
#include "variants/words/guide.hpp"
#include "variants/words/rule_names.hpp"

namespace pigeonhole::api {
namespace {

int numberOf(Cell cell) { return (cell.row() * gridSize()) + cell.column(); }

Json valuesOf(DigitSet digits) {
  return Json::arrayOf(digits, [](Digit digit) { return digit.value(); });
}

Json textsOf(const std::vector<std::string>& texts) {
  return Json::arrayOf(texts, [](const std::string& text) { return text; });
}

DigitSet keptOut(Cell cell, Digit digit, Cell other) { return rivalMarksOf({cell, digit})[other.index]; }

bool neverEqual(Cell cell, Cell other) {
  return std::ranges::all_of(all<Digit>, [&](Digit digit) { return keptOut(cell, digit, other).has(digit); });
}

Json peersJson(Cell cell) {
  Json peers = Json::array();
  for (const Cell other : all<Cell>) {
    if (other != cell && neverEqual(cell, other)) peers.push(numberOf(other));
  }
  return peers;
}

Json clashesJson(Cell cell) {
  Json clashes = Json::array();
  for (const Cell other : all<Cell>) {
    const bool isPeer = neverEqual(cell, other);
    const auto saysNoMore = [&](Digit digit) {
      return keptOut(cell, digit, other) == (isPeer ? DigitSet{digit} : DigitSet());
    };
    if (other == cell || std::ranges::all_of(all<Digit>, saysNoMore)) continue;
    Json against =
        Json::arrayOf(all<Digit>, [&](Digit digit) { return valuesOf(keptOut(cell, digit, other)); });
    clashes.push(Json::object({{"cell", numberOf(other)}, {"against", std::move(against)}}));
  }
  return clashes;
}

Json ruleJson(const Rule& rule, const Phrases& phrases) {
  return Json::object({{"name", rule.name()},
                       {"kind", rule.key()},
                       {"cells", Json::arrayOf(rule.cells, numberOf)},
                       {"clues", Json::arrayOf(rule.clues, [](int clue) { return clue; })},
                       {"label", phrases.spaced(nameOf(rule, phrases))}});
}

}  // namespace

Json layoutJson(Language language) {
  const Phrases phrases(language);
  const Rules& rules = InForce::rules();
  Json houses = Json::object();
  for (const House house : all<House>) houses.set(nameOf(house), Json::arrayOf(cellsOf(house), numberOf));
  return Json::object(
      {{"size", gridSize()},
       {"symbols", Json::arrayOf(all<Digit>, [](Digit digit) { return nameOf(digit); })},
       {"regions", Json::arrayOf(all<Cell>, [&](Cell cell) { return rules.regionOf[cell.index]; })},
       {"houses", std::move(houses)},
       {"peers", Json::arrayOf(all<Cell>, peersJson)},
       {"allowed",
        Json::arrayOf(all<Cell>, [](Cell cell) { return valuesOf(geometry().allowed[cell.index]); })},
       {"clashes", Json::arrayOf(all<Cell>, clashesJson)},
       {"rules", Json::arrayOf(rules.list, [&](const Rule& rule) { return ruleJson(rule, phrases); })},
       {"parts", Json::arrayOf(all<Cell>, [&](Cell cell) { return textsOf(partsPlayedBy(cell, phrases)); })},
       {"sentences", textsOf(rulesInWords(phrases))}});
}

}  // namespace pigeonhole::api
