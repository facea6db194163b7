#include "formats/variants/loose_links.hpp"

#include <algorithm>

#include "formats/reading/cells.hpp"
#include "formats/reading/links.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// 81 cells in one run of the characters `marks`, in nine runs of nine, or each in a run by itself.
std::string cellsAmong(std::string_view value, std::string_view marks) {
  std::string cells;
  size_t length = 0;
  const auto isWhole = [&] { return cells.size() == Cell::count && (length == 1 || length % 9 == 0); };
  for (size_t at = value.find_first_of(marks); at != nowhere; at = value.find_first_of(marks, at)) {
    const size_t end = std::min(value.find_first_not_of(marks, at), value.size());
    const std::string_view run = value.substr(at, end - at);
    at = end;
    // The dot of a host or of `.html` is no blank.
    if (run.ends_with('.') && end < value.size() && isAsciiLetter(value[end])) continue;
    if (run.size() != length) {
      if (isWhole()) break;
      cells.clear();
      length = run.size();
    }
    cells += run;
  }
  std::ranges::replace_if(cells, [](char c) { return c == ' ' || c == '+'; }, '.');
  return isWhole() ? cells : "";
}

Attempt puzzleAnywhereIn(std::string_view link) {
  // A link that has been through a redirect is encoded twice.
  const std::string text = percentDecoded(percentDecoded(link));
  // With a version it is a game of ours, which is read whole or not at all.
  if (parameterIn(text, "p") && parameterIn(text, "v")) return std::nullopt;
  if (Attempt usual = readLink(link); usual && *usual) return usual;
  for (const std::string_view value : tokensOf(text, "?#&=")) {
    for (const std::string_view marks : {"0123456789", ".123456789", " +123456789"}) {
      const std::string cells = cellsAmong(value, marks);
      if (!madeOf(cells, "123456789") && obeysRules(charactersOf(cells))) return puzzleOfCharacters(cells);
    }
  }
  return std::nullopt;
}

}  // namespace

Import readLooseLink(std::string_view line) {
  if (linkIn(line).empty()) return std::nullopt;
  const Attempt usual = readOneLine(line);
  if (usual && (*usual || (usual->error().code != "cell-count" && usual->error().code != "unknown-format")))
    return std::nullopt;
  for (const std::string_view word : tokensOf(line, " \t\"'<>()")) {
    if (Attempt puzzle = linkIn(word).empty() ? std::nullopt : puzzleAnywhereIn(word))
      return entryOf(*puzzle);
  }
  return std::nullopt;
}

}  // namespace pigeonhole::importing
