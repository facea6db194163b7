#include <utility>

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

}  // namespace

std::string withoutEmphasis(std::string_view line) {
  std::string plain(line);
  dropEmphasis(plain, '*');
  dropEmphasis(plain, '_');
  return plain;
}

}  // namespace pigeonhole::importing
