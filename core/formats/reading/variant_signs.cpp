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

void gatherLayers(const Json& json, const std::string& path, std::vector<Layer>& layers) {
  if (isSurelyRecord(json) || isFPuzzle(json)) return;
  for (const auto& [key, value] : json.members()) {
    const size_t items = value.items().size();
    const bool isGrid = items == Digit::count || items == Cell::count || value.string().size() >= Cell::count;
    if ((!isGrid && !value.isObject()) || namesSolution(key)) continue;
    const std::string name = path + lowerCase(key.substr(0, 32));
    isGrid ? layers.push_back({name, &value}) : gatherLayers(value, name + '.', layers);
  }
}

}  // namespace

VariantText variantTextOf(std::string_view line) {
  // lz-string turns an opening brace into N4.
  if (contains(line, "N") && containsAny(line, "load=N fpuzzlesN fpuzN sclN ctcN"))
    return VariantText::Packed;
  if (line.starts_with("N4I")) return VariantText::Packed;
  if (contains(line, "SCv7_")) return VariantText::Coach;
  if (contains(line, "bd=") && containsAny(lowerCase(line), "killer jigsaw sudokux windoku =j9b =l9b =m9b"))
    return VariantText::SudokuWiki;
  if (contains(line, ":k:")) return VariantText::SumoCue;
  const size_t ownLink = line.find("#p=");
  if (isSoloId(ownLink == nowhere ? line : line.substr(ownLink + 3)) || contains(line, "solo.html#"))
    return VariantText::Solo;
  if (countOf(line, '^') > 4 && countOf(line, '<') > 4 && line.size() < 100 && !contains(line, " "))
    return VariantText::ArrowKiller;
  const bool isDouble = line.size() / 2 == Cell::count;
  return isDouble && areRegionLabels(line.substr(line.size() - Cell::count)) ? VariantText::Jigsaw
                                                                             : VariantText::None;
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

size_t htmlOpeningIn(std::string_view line) {
  if (!contains(line, "<") && !containsAny(line.substr(0, 80), "[table [TABLE")) return nowhere;
  const std::string lower = lowerCase(line);
  size_t first = nowhere;
  for (const std::string_view tag : {"<table", "[table", "<tr>", "<tr ", "<div", "<form"})
    first = std::min(first, lower.find(tag));
  return first;
}

Wrapping wrappingOf(std::string_view line) {
  if (line.size() < 30 && madeOf(line, " 123456789"))
    return line.empty() || countOf(line, isNumeral) >= 9 ? Wrapping::None : Wrapping::Spaces;
  if (htmlOpeningIn(line) != nowhere) return Wrapping::Html;
  const bool isLatex =
      contains(line, "\\") && containsAny(line, "\\begin{ \\end{ \\setrow \\hline \\cline \\midrule");
  const bool hasTabs = countOf(line, '&') >= 3 && !contains(line, "=") && !contains(line, "&nbsp;");
  return isLatex || hasTabs ? Wrapping::Latex : Wrapping::None;
}

bool namesSolution(std::string_view key) {
  const std::string lower = lowerCase(key);
  return containsAny(lower, "solution solved answer") && !containsAny(lower, "unsolved user player");
}

std::vector<Layer> layersOf(const Json& json) {
  std::vector<Layer> layers;
  gatherLayers(json, "", layers);
  return layers;
}

bool mayBeSave(const Json& json) {
  if (json.isObject()) return json.has("givenDigits") || layersOf(json).size() > 1;
  const Json::Array& items = json.items();
  if (items.size() == Cell::count) return items[0].isObject();
  return items.size() == Digit::count && items[0].items().size() == Digit::count &&
         items[0].items()[0].isObject();
}

}  // namespace pigeonhole::reading
