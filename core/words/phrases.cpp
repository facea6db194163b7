#include "words/phrases.hpp"

#include <algorithm>

#include "grid/names.hpp"

namespace pigeonhole {
namespace {

template <class Mask>
std::vector<std::string> namesIn(Mask mask) {
  std::vector<std::string> names;
  for (const auto member : mask) names.push_back(nameOf(member));
  return names;
}

/// Joins the blocks that have the same `shared` side.
template <class Shared>
void merge(std::vector<Block>& blocks, Block block, Shared Block::* shared) {
  const auto twin = std::ranges::find(blocks, block.*shared, shared);
  if (twin == blocks.end()) {
    blocks.push_back(block);
    return;
  }
  twin->digits |= block.digits;
  twin->cells |= block.cells;
}

}  // namespace

void capitalise(std::string& text) {
  const bool namesCell = text.size() > 1 && text[1] >= '1' && text[1] <= '9';
  if (!text.empty() && !namesCell && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
}

std::string shorthandOf(DigitSet digits) {
  std::string text;
  for (const Digit digit : digits) text += nameOf(digit);
  return text;
}

std::string shorthandOf(CellSet cells) {
  // The numbers 1 to 9 of rows and columns print just as digits do.
  std::array<DigitSet, 9> columnsOfRow{};
  for (const Cell cell : cells) columnsOfRow[cell.row()].add(Digit(cell.column()));
  std::string text;
  for (const DigitSet columns : columnsOfRow) {
    if (columns.empty()) continue;
    DigitSet rows;
    for (int row = 0; row < 9; ++row) {
      if (columnsOfRow[row] != columns) continue;
      rows.add(Digit(row));
      columnsOfRow[row] = {};
    }
    text += (text.empty() ? "r" : ",r") + shorthandOf(rows) + "c" + shorthandOf(columns);
  }
  return text;
}

std::vector<Block> blocksOf(const std::vector<Candidate>& candidates) {
  std::vector<Block> digits;
  std::vector<Block> cells;
  for (const Candidate candidate : candidates) {
    merge(digits, {{candidate.digit()}, {candidate.cell()}}, &Block::digits);
    merge(cells, {{candidate.digit()}, {candidate.cell()}}, &Block::cells);
  }
  std::vector<Block> byDigit;
  std::vector<Block> byCell;
  for (const Block& block : digits) merge(byDigit, block, &Block::cells);
  for (const Block& block : cells) merge(byCell, block, &Block::digits);
  return byCell.size() < byDigit.size() ? byCell : byDigit;
}

std::string Phrases::say(std::string_view key, const std::vector<Fact>& facts) const {
  return pigeonhole::say(language_, key, facts);
}

std::string Phrases::sentence(std::string clause) const {
  capitalise(clause);
  return clause += phrase(language_, "join.stop");
}

void Phrases::add(std::string& paragraph, const std::string& sentence) const {
  if (!paragraph.empty()) paragraph += phrase(language_, "join.sentence");
  paragraph += sentence;
}

std::string Phrases::list(const std::vector<std::string>& items, Join join) const {
  if (items.size() == 1) return items.front();
  const std::string_view plain = phrase(language_, join == Join::And ? "join.and" : "join.or");
  // Items that are lists themselves need a stronger break between them.
  const bool nested = std::ranges::any_of(
      items, [&](const std::string& item) { return item.find(plain) != std::string::npos; });
  const std::string_view last =
      nested ? phrase(language_, join == Join::And ? "join.and-also" : "join.or-else") : plain;
  const std::string_view inner = phrase(language_, "join.comma");
  const bool hasCommas = std::ranges::any_of(
      items, [&](const std::string& item) { return item.find(inner) != std::string::npos; });
  const std::string_view comma = hasCommas ? phrase(language_, "join.semicolon") : inner;
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? last : comma;
    text += items[i];
  }
  return text;
}

std::string Phrases::cells(CellSet cells, Join join) const { return list(namesIn(cells), join); }

std::string Phrases::digits(DigitSet digits, Join join) const { return list(namesIn(digits), join); }

std::string Phrases::houses(HouseSet houses) const {
  std::vector<std::string> kinds;
  for (int kind = 0; kind < 3; ++kind) {
    const DigitSet numbers = DigitSet::ofBits(houses.bits >> (9 * kind)) & DigitSet::full();
    if (numbers.empty()) continue;
    const std::string key = std::string(numbers.several() ? "places." : "place.") + "rcb"[kind];
    kinds.push_back(say(key, {{"number", digits(numbers)}}));
  }
  return list(kinds);
}

std::vector<std::string> Phrases::grouped(const std::vector<Candidate>& candidates, std::string_view key,
                                          Join join) const {
  std::vector<std::string> groups;
  for (const Block& block : blocksOf(candidates)) {
    groups.push_back(say(key, {{"digits", digits(block.digits, join)}, {"cells", cells(block.cells, join)}}));
  }
  return groups;
}

std::string Phrases::candidates(const std::vector<Candidate>& candidates, Join join) const {
  return list(grouped(candidates, "phrase.candidates", join), join);
}

std::string Phrases::sets(const std::vector<Set>& sets) const {
  // Cells come first, then the sets of each digit. A set that is listed twice is named twice.
  std::vector<int> order;
  order.reserve(sets.size());
  for (const Set set : sets)
    order.push_back(set.index + (set.isCell() ? 0 : Set::count * set.digit().value()));
  std::ranges::sort(order);
  std::vector<std::string> names;
  for (const int key : order) {
    const Set set(key % Set::count);
    names.push_back(
        set.isCell() ? nameOf(set)
                     : say("phrase.set", {{"digit", nameOf(set.digit())}, {"house", houses({set.house()})}}));
  }
  return list(names);
}

std::string Phrases::conclusion(const Step& step) const {
  std::vector<std::string> clauses;
  clauses.reserve(step.place.size() + 1);
  for (const Candidate placed : step.place) {
    clauses.push_back(
        say("conclusion.place", {{"cell", nameOf(placed.cell())}, {"digit", nameOf(placed.digit())}}));
  }
  const size_t blocks = blocksOf(step.remove).size();
  if (blocks == 1) clauses.push_back(grouped(step.remove, "conclusion.remove", Join::And).front());
  if (blocks > 1) {
    clauses.push_back(
        say("conclusion.remove-all", {{"list", list(grouped(step.remove, "conclusion.from", Join::And))}}));
  }
  return list(clauses);
}

}  // namespace pigeonhole
