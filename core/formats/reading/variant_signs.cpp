#include "formats/reading/variant_signs.hpp"

#include "formats/reading/record.hpp"
#include "formats/reading/text.hpp"
#include "grid/types.hpp"

namespace pigeonhole::reading {
namespace {

/// `3x3k:…` or `9j#…`. A title such as `3x3:` before 81 cells is none.
bool isSoloId(std::string_view line) {
  const std::string_view parameters = upTo(line, ":#");
  const std::string_view rest = line.substr(parameters.size());
  if (rest.size() < 2 || !isNumeral(line[0]) || line.starts_with("9x9") || parameters.size() > 11)
    return false;
  const bool isTitle = contains(parameters, " ") || rest[1] == ' ' ||
                       (rest.size() > 70 && madeOf(rest.substr(1, 70), "0123456789._*xX-"));
  return !isTitle && isOneOf(line[isDigit(line[1]) ? 2 : 1], "xj");
}

}  // namespace

VariantText variantTextOf(std::string_view line) {
  // lz-string turns an opening brace into N4.
  if (contains(line, "N") && containsAny(line, "load=N fpuzzlesN fpuzN sclN ctcN"))
    return VariantText::Packed;
  if (line.starts_with("N4I")) return VariantText::Packed;
  if (contains(line, "SCv7_")) return VariantText::Coach;
  if (line.starts_with("version:") && countOf(line, '|') > 8) return VariantText::OpenSudoku;
  if (contains(line, "bd=") && containsAny(lowerCase(line), "killer jigsaw sudokux windoku =j9b =l9b =m9b"))
    return VariantText::SudokuWiki;
  if (contains(line, ":k:")) return VariantText::SumoCue;
  const size_t ownLink = line.find("#p=");
  if (isSoloId(ownLink == nowhere ? line : line.substr(ownLink + 3)) || contains(line, "solo.html#"))
    return VariantText::Solo;
  if (countOf(line, '^') > 4 && countOf(line, '<') > 4 && line.size() < 100 && !contains(line, " "))
    return VariantText::ArrowKiller;
  const bool isDouble = line.size() / 2 == Cell::count;
  if (isDouble && areRegionLabels(line.substr(line.size() - Cell::count))) return VariantText::Jigsaw;
  return packedBoardIn(line).empty() ? VariantText::None : VariantText::PackedBoard;
}

std::string_view packedBoardIn(std::string_view line) {
  constexpr size_t length = size_t{2} * Cell::count;
  if (line.size() < length && !line.starts_with("S9B")) return {};
  for (std::string_view token : tokensOf(line, " \t\"',;:()<>[]?&#*")) {
    if (token.starts_with("S9B") && token.size() > 40) return token;
    if (token.starts_with("bd=")) token.remove_prefix(3);
    token = trim(token, ".");
    // Digits alone are two puzzles that have run together.
    if (token.size() == length && countOf(token, isAsciiLetter) > 0 && !contains(token, "=")) return token;
  }
  return {};
}

bool areRegionLabels(std::string_view labels) {
  if (labels[0] != labels[1] && labels[0] != labels[9]) return false;
  int touching = 0;
  for (size_t at = 9; at < labels.size(); ++at) {
    // So many of one character are the blanks of a second puzzle.
    if (countOf(labels, labels[at]) > 18) return false;
    touching += labels[at] == labels[at - 1] || labels[at] == labels[at - 9] ? 1 : 0;
  }
  return touching > 36;
}

bool isFPuzzle(const Json& json) {
  const Json* first = &json["grid"];
  if (!first->isArray() || !json.has("size")) return false;
  while (!first->items().empty()) first = first->items().data();
  return first->isObject() || first->isArray();
}

Wrapping wrappingOf(std::string_view line) {
  if (line.size() < 30 && madeOf(line, " 123456789"))
    return line.empty() || countOf(line, isNumeral) >= 9 ? Wrapping::None : Wrapping::Spaces;
  const bool hasTag = contains(line, "<") || contains(line.substr(0, 80), "[");
  if (hasTag && containsAny(lowerCase(line), htmlOpenings)) return Wrapping::Html;
  const bool isLatex =
      contains(line, "\\") && containsAny(line, R"(\begin{ \end{ \setrow \hline \cline \midrule)");
  const bool hasTabs = countOf(line, '&') >= 3 && !contains(line, "=") && !contains(line, "&nbsp;");
  if (isLatex || hasTabs) return Wrapping::Latex;
  for (const char mark : {'*', '_'}) {
    const size_t at = line.find(mark);
    if (at == nowhere || at + 2 >= line.size() || (at > 0 && !isOneOf(line[at - 1], " \t|,"))) continue;
    const bool isBold = line[at + 1] == mark && line[at + 2] != mark;
    if ((isBold || countOf(line, '|') >= 8) && countOf(line, mark) % (isBold ? 4 : 2) == 0)
      return Wrapping::Emphasis;
  }
  return Wrapping::None;
}

bool namesAside(std::string_view key) {
  const std::string lower = lowerCase(key);
  return containsAny(lower, "solution solved answer history undo redo") &&
         !containsAny(lower, "unsolved user player");
}

bool isLayer(const Json& json) {
  constexpr size_t fewestGivens = 17;
  const size_t items = json.items().size();
  return items == Digit::count || (items >= fewestGivens && items <= Cell::count) ||
         json.string().size() >= Cell::count;
}

bool isAside(std::string_view key, const Json& value) {
  const bool isUnfinishedAnswer =
      contains(key, "nswer") && isLayer(value) && containsAny(value.dump(), R"(0 . null "")");
  return namesAside(key) && !isUnfinishedAnswer;
}

size_t countLayers(const Json& json) {
  if (!mayHoldLayers(json)) return isLayer(json) ? 1 : 0;
  size_t count = 0;
  for (const auto& [key, value] : json.members()) count += isAside(key, value) ? 0 : countLayers(value);
  return count;
}

bool mayHoldLayers(const Json& json) { return json.isObject() && !isSurelyRecord(json) && !isFPuzzle(json); }

bool countsFromZero(const Json& list) {
  const std::string text = list.dump();
  const int zeros = countOf(text, '0');
  return zeros > 0 && zeros <= Digit::count && contains(text, "null") && madeOf(text, "[null,012345678]");
}

bool mayBeSave(const Json& json) {
  if (json.isObject()) return json.has("givenDigits") || json.has("cages") || countLayers(json) > 1;
  const Json::Array& items = json.items();
  if (items.size() == Cell::count) return items[0].isObject() || countsFromZero(json);
  return items.size() == Digit::count && items[0].items().size() == Digit::count &&
         items[0].items()[0].isObject();
}

}  // namespace pigeonhole::reading
