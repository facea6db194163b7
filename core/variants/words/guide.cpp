#include "variants/words/guide.hpp"

#include <algorithm>

#include "variants/rules/in_force.hpp"
#include "variants/words/rule_names.hpp"

namespace pigeonhole {
namespace {

bool isInCatalogue(const std::string& key) { return !phrase(Language::English, key).empty(); }

const char* gridKey() {
  if (housesOfKind(HouseKind::Box).empty()) return "guide.grid.lines";
  return geometry().hasPlainBoxes ? "guide.grid" : "guide.grid.regions";
}

std::string guideTo(const Rule& rule, const Phrases& phrases) {
  const std::string key = "guide." + std::string(rule.key());
  if (!isInCatalogue(key)) return statementOf(rule, phrases);
  const std::string clue = rule.clues.empty() ? "bare" : std::to_string(rule.clues.front());
  return phrases.say(isInCatalogue(key + "." + clue) ? key + "." + clue : key,
                     {{"clue", clue}, {"size", std::to_string(gridSize())}});
}

/// Whether a missing dot or letter says anything, which players always ask.
std::vector<const char*> keysOnMissingMarks() {
  const Json& source = InForce::rules().source;
  const auto isAllGiven = [&](const char* mark) {
    return std::ranges::count(source["negative"].items(), Json(mark)) != 0;
  };
  std::vector<const char*> keys;
  if (isAllGiven("ratio")) {
    keys.push_back("guide.all-ratios");
  } else if ((source.has("difference") || source.has("ratio")) && !source.has("nonconsecutive")) {
    keys.push_back("guide.some-dots");
  }
  if (isAllGiven("xv") || source.has("xv"))
    keys.push_back(isAllGiven("xv") ? "guide.all-xv" : "guide.some-xv");
  return keys;
}

std::string partIn(const Rule& rule, Cell cell, const Phrases& phrases) {
  const std::string name = nameOf(rule, phrases);
  for (const std::vector<Cell>& line : rule.lines) {
    const auto place = std::ranges::find(line, cell);
    if (place == line.end()) continue;
    return phrases.say("part.line", {{"rule", name},
                                     {"place", std::to_string(place - line.begin() + 1)},
                                     {"count", std::to_string(line.size())}});
  }
  if (rule.key() == "arrow") return phrases.say("part.circle", {{"rule", name}});
  if (rule.key() != "killercage") return statementOf(rule, phrases);
  return phrases.say("part.cage", {{"rule", name}, {"count", std::to_string(rule.cells.size())}});
}

}  // namespace

std::vector<std::string> rulesInWords(const Phrases& phrases) {
  std::vector<std::string> sentences = {phrases.say(gridKey(), {{"size", std::to_string(gridSize())}})};
  for (const Rule& rule : InForce::rules().list) {
    if (rule.key() == "negative") continue;
    std::string sentence = phrases.spaced(guideTo(rule, phrases));
    if (std::ranges::count(sentences, sentence) == 0) sentences.push_back(std::move(sentence));
  }
  for (const char* key : keysOnMissingMarks()) sentences.push_back(phrases.say(key));
  return sentences;
}

std::vector<std::string> partsPlayedBy(Cell cell, const Phrases& phrases) {
  std::vector<std::string> parts;
  for (const House house : cell.houses()) {
    const bool isJigsawPiece = house.kind() == HouseKind::Box && !geometry().hasPlainBoxes;
    if (isJigsawPiece || house.kind() == HouseKind::Diagonal) parts.push_back(phrases.houses({house}));
  }
  for (const Rule& rule : InForce::rules().list) {
    if (rule.placeOf(cell) < rule.cells.size()) parts.push_back(phrases.spaced(partIn(rule, cell, phrases)));
  }
  return parts;
}

}  // namespace pigeonhole
