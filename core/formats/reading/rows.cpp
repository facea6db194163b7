#include "formats/reading/rows.hpp"

#include <algorithm>

#include "formats/reading/cells.hpp"
#include "formats/reading/tokens.hpp"

namespace pigeonhole::reading {
namespace {

constexpr size_t fewestCells = 4;
/// A row with this many tokens has one cell in each; with fewer, one in each character.
constexpr size_t fewestGroups = 6;

bool take(std::string_view& text, std::string_view prefix) {
  if (lowerCase(text.substr(0, prefix.size())) != prefix) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// Labels that cannot be cells: `A`, `r1`, `Row 1`, `第1行`, `1:` and `1)`.
std::string_view withoutLabel(std::string_view line) {
  std::string_view rest = line.substr(std::min(line.size(), line.find_first_not_of(" |\"")));
  bool named = take(rest, "row ") || take(rest, "row") || take(rest, "r") || take(rest, "第");
  if (rest.size() < 2) return line;
  const bool letter = !named && isOneOf(rest[0], "ABCDEFGHIJabcdefghij");
  if (!letter && !isNumeral(rest[0])) return line;
  rest.remove_prefix(1);
  named = take(rest, "行") || take(rest, "列") || named || letter;
  if ((named || countOf(rest, ':') <= 1) && (take(rest, ":") || (!contains(line, "(") && take(rest, ")")))) {
    return rest;
  }
  take(rest, "\"");
  if (!named || rest.empty() || !isOneOf(rest[0], " |,;\t")) return line;
  return rest[0] == '|' ? rest : rest.substr(1);
}

/// The row after `grid = ` in MATLAB, or after the dash of an item in YAML.
std::string_view withoutLeadIn(std::string_view line) {
  const std::string_view before = upTo(line, "[");
  const bool leadsIn = before.size() < line.size() && (trim(before) == "-" || trim(before).ends_with('='));
  return leadsIn ? line.substr(before.size()) : line;
}

/// What follows the closing bar of a frame is a label or a comment.
std::string_view insideFrame(std::string_view row) {
  const bool framed = trim(row).starts_with('|') && countOf(row, '|') >= 4;
  const bool closed = framed && tokensOf(trim(row.substr(0, row.rfind('|'))), "|").size() == 3;
  return closed ? row.substr(0, row.rfind('|')) : row;
}

bool isDate(std::string_view text) {
  const Texts parts = tokensOf(upTo(trim(text), " T"), "-./");
  const auto length = [&](size_t part) { return madeOf(parts[part], "0123456789") ? parts[part].size() : 0; };
  return parts.size() == 3 && upTo(trim(text), " T").size() == 10 && length(1) == 2 &&
         ((length(0) == 4 && length(2) == 2) || (length(0) == 2 && length(2) == 4));
}

bool numbersColumns(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return !isCellMark(c); });
  return digits == "123456789" || digits == "012345678";
}

LineKind kindWithoutDigits(std::string_view text) {
  std::string blanks(text);
  std::erase_if(blanks, [](char c) { return isOneOf(c, " \t|!,;\"'[]"); });
  if (blanks.empty()) {
    return delimiterOf(text, 8) != 0 || countOf(text, '|') >= 2 ? LineKind::Faint : LineKind::Rule;
  }
  const bool uniform = madeOf(blanks, blanks.substr(0, 1));
  if (uniform && isOneOf(blanks[0], "-_*")) return blanks.size() == 9 ? LineKind::Faint : LineKind::Rule;
  const bool frame = madeOf(blanks, "-_*+=~.:#/\\^") && (!madeOf(blanks, ".") || blanks.size() > 16);
  return frame ? LineKind::Rule : LineKind::Row;
}

LineKind kindOfSheetRow(Texts fields) {
  const auto isCell = [](std::string_view field) { return field.size() == 1 && isCellMark(field[0]); };
  const auto isText = [](std::string_view field) { return isWord(field) || contains(field, " "); };
  const bool hasNote = fields.size() == 10 && isText(fields.back());
  if (hasNote) fields.pop_back();
  if (std::ranges::all_of(fields, &std::string_view::empty)) return LineKind::Faint;
  const auto cells = std::ranges::count_if(fields, isCell);
  const auto texts = std::ranges::count_if(fields, isText);
  const auto filled = std::ssize(fields) - std::ranges::count(fields, "");
  const auto letters = std::ranges::count_if(
      fields, [](std::string_view field) { return field.size() == 1 && !isCellMark(field[0]); });
  if (letters >= 8 || (texts > 0 && texts >= filled - 1 && cells == 0) || texts > 4) return LineKind::Prose;
  return texts > 0 || (cells == 0 && filled < 3) ? LineKind::Doubtful : LineKind::Row;
}

LineKind kindOf(std::string_view text) {
  if (countOf(text, isDigit) == 0) {
    if (const LineKind kind = kindWithoutDigits(withoutComment(text)); kind != LineKind::Row) return kind;
  }
  if ((contains(text, "+-") && contains(text, "-+")) || contains(text, "----------")) return LineKind::Rule;
  if (isDate(text)) return LineKind::Prose;
  if (numbersColumns(text) && !cellTokensOf(text).empty()) return LineKind::Doubtful;
  if (const char delimiter = delimiterOf(text, 7)) {
    return kindOfSheetRow(sheetFieldsOf(withoutComment(text), delimiter));
  }
  const Texts cells = writtenCellsOf(text);
  const auto marked = std::ranges::count_if(
      cells, [](std::string_view cell) { return isBlankText(cell) || countOf(cell, isCellMark) > 0; });
  if (marked * 2 <= std::ssize(cells)) return LineKind::Prose;
  // Where blanks are spaces, a row may have but one digit.
  if (countOf(text, '|') >= 2 && cells.size() <= 9) return LineKind::Row;
  if (cells.size() < fewestCells) return LineKind::Prose;
  return cells.size() == 9 ? LineKind::Row : LineKind::Doubtful;
}

bool hasLetter(std::string_view text) {
  return countOf(text, [](char c) { return !isAscii(c) || (isAsciiLetter(c) && !isBlankMark(c)); }) > 0;
}

bool opensComment(std::string_view token) {
  const bool ordinal = token.size() > 2 && hasLetter(token.substr(token.size() - 2, 1));
  return countOf(token, isCellMark) == 0 || token == "--" || ordinal;
}

/// Nine cells in one piece, with a blank among them, and then nothing but a comment.
bool isCompact(std::string_view row, std::string_view first) {
  const std::string_view rest = row.substr(first.data() + first.size() - row.data());
  return first.size() == 9 && madeOf(first, "0123456789._*xX-") && countOf(first, isBlankMark) > 1 &&
         hasLetter(rest);
}

}  // namespace

Row rowOf(std::string_view text, int64_t line) {
  text = withoutLabel(withoutLeadIn(text));
  return {std::string(text), kindOf(text), line};
}

Texts writtenCellsOf(std::string_view row) {
  Texts tokens = cellTokensOf(insideFrame(row));
  if (!tokens.empty() && isCompact(row, tokens[0])) return charactersOf(tokens[0]);
  // Signs and letters that stand apart from the candidates that they decorate.
  const auto isSign = [](std::string_view token) { return token.find_first_of("0123456789._") == nowhere; };
  const auto isGroup = [](std::string_view token) { return madeOf(token, "123456789") && token.size() > 1; };
  if (tokens.size() > 9 && std::ranges::any_of(tokens, isGroup)) std::erase_if(tokens, isSign);

  Texts characters;
  for (const std::string_view token : tokens) {
    if (characters.size() == 9 && opensComment(token)) break;
    for (const std::string_view character : charactersOf(trim(token, "[]"))) characters.push_back(character);
  }
  if (tokens.size() < fewestGroups) return characters;
  if (tokens.size() > 9 && opensComment(tokens[9])) tokens.resize(9);
  for (std::string_view& token : tokens) {
    // NumPy prints a float as `5.`.
    token = token.size() == 2 && isDigit(token[0]) && token[1] == '.' ? token.substr(0, 1) : bareField(token);
  }
  return tokens;
}

}  // namespace pigeonhole::reading
