#include <algorithm>
#include <utility>

#include "formats/reading/rows.hpp"
#include "formats/reading/variant_signs.hpp"
#include "formats/variants/markup.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// Stars and underscores are blanks too, so the line stays as it is unless emphasis accounts for all of them.
void dropEmphasis(std::string& line, char mark) {
  const int bars = countOf(line, '|');
  const Texts pieces = fieldsOf(line, mark);
  std::string plain(pieces[0]);
  for (size_t at = 1; at < pieces.size();) {
    const bool isBold = pieces[at].empty();
    const size_t next = at + (isBold ? 4 : 2);
    if (next > pieces.size() || (isBold && !pieces[at + 2].empty())) return;
    const std::string_view inner = pieces[at + (isBold ? 1 : 0)];
    const std::string_view after = pieces[next - 1];
    const bool standsApart = (plain.empty() || isOneOf(plain.back(), " \t|,")) &&
                             (after.empty() ? next == pieces.size() : isOneOf(after[0], " \t|,"));
    const bool isCell = inner.size() == 1 && (isBold || (bars >= 8 && bars <= 14));
    const bool isText = isBold && ((inner.size() >= 9 && inner.size() < 40) || (bars >= 8 && bars <= 14));
    if (!standsApart || trim(inner, " |") != inner || inner.empty() || (!isCell && !isText)) return;
    (plain += inner) += after;
    at = next;
  }
  line = std::move(plain);
}

/// Escapes, a line break, the marks of a spoiler and the dollars around a table's cells are never cells.
std::string withoutPunctuation(std::string_view line) {
  if (line.starts_with(">!") && line.ends_with("!<") && line.size() > 4)
    line = line.substr(2, line.size() - 4);
  const bool isTable = countOf(line, '|') >= 8;
  std::string plain;
  for (size_t at = 0; at < line.size(); ++at) {
    const bool escapes = line[at] == '\\' && (at + 1 == line.size() || isOneOf(line[at + 1], "_*.-"));
    if (!escapes && (line[at] != '$' || !isTable)) plain += line[at];
  }
  return plain;
}

bool isPlainRow(std::string_view line) {
  const Row row = rowOf(line, 0);
  const Texts cells = writtenCellsOf(row.text);
  const auto isCell = [](std::string_view cell) { return cell.size() == 1 && isCellMark(cell[0]); };
  return cells.size() == 9 && std::ranges::all_of(cells, isCell);
}

/// Any other stars, and a bullet, are dropped only if the line is a row without them and is none with them.
void dropAroundRow(std::string& line) {
  const std::string_view bare = trim(line);
  const bool hasBullet = (bare.starts_with("- ") || bare.starts_with("* ")) && countOf(bare, bare[0]) == 1;
  std::string plain(bare.substr(hasBullet ? 2 : 0));
  const bool isBold = contains(plain, "**") && countOf(plain, '*') % 2 == 0 && containsAny(plain, ". 0 _");
  if (isBold) std::erase(plain, '*');
  if ((hasBullet || isBold) && isPlainRow(plain) && !isPlainRow(line)) line = std::move(plain);
}

}  // namespace

std::string withoutMarkdown(std::string_view line) {
  std::string plain = withoutPunctuation(line);
  if (wrappingOf(plain) == Wrapping::Emphasis) {
    dropEmphasis(plain, '*');
    dropEmphasis(plain, '_');
  }
  dropAroundRow(plain);
  return plain;
}

}  // namespace pigeonhole::importing
