#include <algorithm>
#include <utility>

#include "formats/variants/markup.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// Takes `{…}` or `[…]` off the text, if that comes next, and gives its inside.
std::optional<std::string_view> takeGroup(std::string_view& text, char open = '{', char close = '}') {
  const size_t start = text.find_first_not_of(spaces);
  if (start == nowhere || text[start] != open) return std::nullopt;
  size_t end = start + 1;
  for (int depth = 1; end < text.size(); ++end) {
    depth += (text[end] == open ? 1 : 0) - (text[end] == close ? 1 : 0);
    if (depth == 0) break;
  }
  const std::string_view inside = text.substr(start + 1, end - start - 1);
  text.remove_prefix(std::min(end + 1, text.size()));
  return inside;
}

/// How many of a command's first arguments show nothing.
int hiddenArgumentsOf(std::string_view command) {
  const std::string name = ' ' + std::string(command) + ' ';
  if (contains(" multicolumn rule ", name)) return 2;
  constexpr std::string_view ofOne =
      " color textcolor cellcolor rowcolor colorbox phantom hphantom vphantom hspace cline hhline cmidrule "
      "Xhline noalign raisebox ";
  return contains(ofOne, name) ? 1 : 0;
}

/// Takes a command off the text, with all of it that shows nothing, and gives its name.
std::string_view takeCommand(std::string_view& text) {
  text.remove_prefix(1);
  const auto letters = static_cast<size_t>(std::ranges::find_if_not(text, isAsciiLetter) - text.begin());
  const std::string_view name = text.substr(0, std::max<size_t>(letters, 1));
  text.remove_prefix(name.size());
  const std::string_view environment = name == "begin" || name == "end" ? takeGroup(text).value_or("") : "";
  takeGroup(text, '[', ']');
  if (name == "begin" && (environment == "tabular*" || environment == "tabularx")) takeGroup(text);
  if (name == "begin" && containsAny(lowerCase(environment), "array tab")) takeGroup(text);
  for (int left = hiddenArgumentsOf(name); left > 0; --left) takeGroup(text);
  return name;
}

bool showsNothing(char c) { return isOneOf(c, " \t{}$~"); }

std::string shownIn(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    if (text[0] == '\\') {
      takeCommand(text);
      continue;
    }
    if (!showsNothing(text[0])) shown += text[0];
    text.remove_prefix(1);
  }
  return shown;
}

void takeCharacter(std::string_view& text, RowCells& cells) {
  if (text[0] == '&') cells.emplace_back();
  if (text[0] != '&' && !showsNothing(text[0])) cells.back() += text[0];
  // A page's source spells the sign between cells as an entity.
  text.remove_prefix(text.starts_with("&amp;") ? 5 : 1);
}

/// Nine arguments, or a row's number and then a list.
RowCells takeSetRow(std::string_view& text) {
  RowCells cells;
  while (const auto group = takeGroup(text)) cells.push_back(shownIn(*group));
  if (cells.size() != 2) return cells;
  const Texts listed = fieldsOf(cells[1], ',');
  return {listed.begin(), listed.end()};
}

}  // namespace

std::optional<std::string> rowsOfLatex(std::string_view line) {
  std::string rows;
  RowCells cells(1);
  bool hasText = false;
  const auto endRow = [&] {
    const auto isCell = [](const std::string& cell) { return cell.size() <= 9 && !contains(cell, ";"); };
    const RowCells row = std::exchange(cells, RowCells(1));
    if (row.size() >= 4 && std::ranges::all_of(row, isCell)) {
      rows += plainRowOf(row);
    } else {
      hasText = hasText || row != RowCells(1);
    }
  };
  // An argument as long as a puzzle is for the other readers.
  if (!containsAny(line, "& \\setrow") && countOf(line, isDigit) > 16) return std::nullopt;
  for (std::string_view text = upTo(line, "%"); !text.empty();) {
    if (text[0] != '\\') {
      takeCharacter(text, cells);
      continue;
    }
    const std::string_view name = takeCommand(text);
    if (name == "setrow") cells = takeSetRow(text);
    if (contains(" \\ cr tabularnewline setrow begin end ", ' ' + std::string(name) + ' ')) endRow();
    if (name == "end" && !rows.empty()) rows += '\n';
  }
  endRow();
  if (!rows.empty()) return rows;
  if (hasText) return std::nullopt;
  return containsAny(line, "\\begin \\end") ? "\n" : "+---+\n";
}

}  // namespace pigeonhole::importing
