#include "words/phrases.hpp"

#include <algorithm>

#include "grid/names.hpp"
#include "grid/sorting.hpp"

namespace pigeonhole {
namespace {

char capitalOf(std::string_view text) {
  const bool namesCell = text.size() > 1 && text[1] >= '1' && text[1] <= '9';
  return !namesCell && text[0] >= 'a' && text[0] <= 'z' ? static_cast<char>(text[0] - 'a' + 'A') : text[0];
}

enum class Script : uint8_t { Space, Latin, Han, Punctuation, Continued };

/// What a byte of UTF-8 begins. The common Chinese characters are U+4E00 to U+9FFF.
Script scriptOf(char byte) {
  const auto value = static_cast<uint8_t>(byte);
  if (value < 0x80) return byte == ' ' ? Script::Space : Script::Latin;
  if (value < 0xC0) return Script::Continued;
  return value >= 0xE4 && value <= 0xE9 ? Script::Han : Script::Punctuation;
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
  if (!text.empty()) text[0] = capitalOf(text);
}

void capitaliseFrom(TextBuffer& text, size_t start) {
  if (start < text.size()) text[start] = capitalOf(text.view(start));
}

void writeShorthand(TextBuffer& out, DigitSet digits) {
  for (const Digit digit : digits) {
    if (Digit::inUse() > 9 && digit != digits.first()) out << '/';
    out << digit;
  }
}

void writeShorthand(TextBuffer& out, CellSet cells) {
  // The numbers of rows and columns print just as digits do.
  std::array<DigitSet, Digit::count> columnsOfRow{};
  for (const Cell cell : cells) columnsOfRow[cell.row()].add(Digit(cell.column()));
  const size_t start = out.size();
  for (const DigitSet columns : columnsOfRow) {
    if (columns.empty()) continue;
    DigitSet rows;
    for (int row = 0; row < Digit::count; ++row) {
      if (columnsOfRow[row] != columns) continue;
      rows.add(Digit(row));
      columnsOfRow[row] = {};
    }
    if (out.size() > start) out << ',';
    writeShorthand(out << 'r', rows);
    writeShorthand(out << 'c', columns);
  }
}

std::string shorthandOf(DigitSet digits) {
  return written([&](TextBuffer& out) { writeShorthand(out, digits); });
}

std::string shorthandOf(CellSet cells) {
  return written([&](TextBuffer& out) { writeShorthand(out, cells); });
}

std::vector<Block> blocksOf(const std::vector<Candidate>& candidates) {
  std::vector<Block> digits;
  std::vector<Block> byDigit;
  for (const Candidate candidate : candidates)
    merge(digits, {{candidate.digit()}, {candidate.cell()}}, &Block::digits);
  for (const Block& block : digits) merge(byDigit, block, &Block::cells);
  if (byDigit.size() <= 1) return byDigit;
  std::vector<Block> cells;
  std::vector<Block> byCell;
  for (const Candidate candidate : candidates)
    merge(cells, {{candidate.digit()}, {candidate.cell()}}, &Block::cells);
  for (const Block& block : cells) merge(byCell, block, &Block::digits);
  return byCell.size() < byDigit.size() ? byCell : byDigit;
}

std::vector<SetGroup> groupsOf(std::vector<Set> sets) {
  sortAscending(sets);
  std::vector<SetGroup> groups;
  for (const Set set : sets) {
    const auto hasRoom = [&](const SetGroup& group) {
      if (set.isCell()) return !group.cells.has(set.cell());
      return group.cells.empty() && group.house == set.house() && !group.digits.has(set.digit());
    };
    const auto found = std::ranges::find_if(groups, hasRoom);
    SetGroup& group = found == groups.end() ? groups.emplace_back() : *found;
    if (set.isCell()) {
      group.cells.add(set.cell());
    } else {
      group.house = set.house();
      group.digits.add(set.digit());
    }
  }
  return groups;
}

Part partsNamed(std::string_view name, const Pattern& pattern) {
  Part merged;
  for (const Part& part : pattern.parts) {
    if (part.name != name) continue;
    merged.cells |= part.cells;
    merged.digits |= part.digits;
    merged.houses |= part.houses;
  }
  return merged;
}

/// The words that nearly every sentence needs, looked up once for each language.
struct Phrases::Common {
  explicit Common(Language language)
      : comma(phrase(language, "join.comma")),
        joins{phrase(language, "join.and"), phrase(language, "join.or"), phrase(language, "join.numbers")},
        stop(phrase(language, "join.stop")),
        gap(phrase(language, "join.sentence")) {}

  std::string_view comma;
  std::array<std::string_view, 3> joins;
  std::string_view stop;
  std::string_view gap;
};

Phrases::Phrases(Language language) : language_(language), common_(&oneFor<Common>(language)) {}

std::string Phrases::say(std::string_view key, const std::vector<Fact>& facts) const {
  return pigeonhole::say(language_, key, facts);
}

std::string Phrases::lineWith(std::string_view key, std::initializer_list<Filling> fillings) const {
  return pigeonhole::lineWith(language_, key, fillings);
}

void Phrases::writeLine(TextBuffer& out, std::string_view key,
                        std::initializer_list<Filling> fillings) const {
  pigeonhole::writeLine(out, language_, key, fillings);
}

std::string Phrases::sentence(std::string clause) const {
  capitalise(clause);
  return clause += common_->stop;
}

std::string Phrases::spaced(std::string text) const {
  if (language_ == Language::English) return text;
  std::string out;
  out.reserve(text.size());
  Script last = Script::Punctuation;
  bool afterSpace = false;
  for (const char byte : text) {
    const Script script = scriptOf(byte);
    if (script == Script::Space) {
      afterSpace = true;
      continue;
    }
    if (script != Script::Continued) {
      const bool inWords = last != Script::Punctuation && script != Script::Punctuation;
      if (inWords && (last != script || (afterSpace && script == Script::Latin))) out += ' ';
      last = script;
      afterSpace = false;
    }
    out += byte;
  }
  return out;
}

std::string_view Phrases::stop() const { return common_->stop; }

std::string_view Phrases::gap() const { return common_->gap; }

void Phrases::add(std::string& paragraph, const std::string& sentence) const {
  if (!paragraph.empty()) paragraph += gap();
  paragraph += sentence;
}

std::string Phrases::list(const std::vector<std::string>& items, Join join) const {
  if (items.size() == 1) return items.front();
  const auto anyHolds = [&](std::string_view word) {
    return std::ranges::any_of(items,
                               [&](const std::string& item) { return item.find(word) != std::string::npos; });
  };
  // Items that are lists themselves need a stronger break between them.
  std::string_view last = common_->joins[static_cast<size_t>(join)];
  if (anyHolds(last)) last = phrase(language_, join == Join::And ? "join.and-also" : "join.or-else");
  const std::string_view comma =
      anyHolds(common_->comma) ? phrase(language_, "join.semicolon") : common_->comma;
  TextBuffer out;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) out << (i + 1 == items.size() ? last : comma);
    out << items[i];
  }
  return out.str();
}

template <class Mask>
void Phrases::names(TextBuffer& out, Mask mask, Join join) const {
  while (mask.any()) {
    out << mask.first();
    mask.dropFirst();
    if (mask.any()) out << (mask.several() ? common_->comma : common_->joins[static_cast<size_t>(join)]);
  }
}

void Phrases::writeCells(TextBuffer& out, CellSet cells, Join join) const { names(out, cells, join); }

void Phrases::writeDigits(TextBuffer& out, DigitSet digits, Join join) const { names(out, digits, join); }

std::string Phrases::cells(CellSet cells, Join join) const {
  return written([&](TextBuffer& out) { names(out, cells, join); });
}

std::string Phrases::digits(DigitSet digits, Join join) const {
  return written([&](TextBuffer& out) { names(out, digits, join); });
}

std::vector<std::string> Phrases::grouped(const std::vector<Block>& blocks, std::string_view key,
                                          Join join) const {
  std::vector<std::string> groups;
  groups.reserve(blocks.size());
  for (const Block& block : blocks) {
    groups.push_back(
        lineWith(key, {{"digits", digits(block.digits, join)}, {"cells", cells(block.cells, join)}}));
  }
  return groups;
}

std::string Phrases::candidates(const std::vector<Candidate>& candidates, Join join) const {
  return list(grouped(blocksOf(candidates), "phrase.candidates", join), join);
}

std::string Phrases::sets(const std::vector<Set>& sets) const {
  std::vector<std::string> names;
  for (const SetGroup& group : groupsOf(sets)) {
    names.push_back(group.cells.any() ? cells(group.cells)
                                      : lineWith("phrase.set", {{"digit", digits(group.digits)},
                                                                {"house", houses({group.house})}}));
  }
  return list(names);
}

std::string Phrases::conclusion(const Step& step) const {
  std::vector<std::string> clauses;
  clauses.reserve(step.place.size() + 1);
  for (const Candidate placed : step.place) {
    clauses.push_back(
        lineWith("conclusion.place", {{"cell", nameOf(placed.cell())}, {"digit", nameOf(placed.digit())}}));
  }
  const std::vector<Block> blocks = blocksOf(step.remove);
  if (blocks.size() == 1)
    clauses.push_back(std::move(grouped(blocks, "conclusion.remove", Join::And).front()));
  if (blocks.size() > 1) {
    clauses.push_back(
        lineWith("conclusion.remove-all", {{"list", list(grouped(blocks, "conclusion.from", Join::And))}}));
  }
  return list(clauses);
}

}  // namespace pigeonhole
