// What a page holds beside its tables.
#include <algorithm>

#include "formats/reading/fold.hpp"
#include "formats/reading/rows.hpp"
#include "formats/variants/markup.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// A longer tag may hold a puzzle in an attribute.
constexpr size_t longestBlockTag = 80;
/// The rest may be empty, or have a slip that is worth an error.
constexpr int fewestFirmRows = 7;

/// The length of the line feed, or of the tag that starts a new line, at the start of the text; or 0.
size_t breakAt(std::string_view text) {
  if (text[0] != '<') return text[0] == '\n' ? 1 : 0;
  const size_t close = text.substr(0, longestBlockTag).find('>');
  if (close == nowhere) return 0;
  const std::string name = ' ' + lowerCase(upTo(trim(text.substr(1, close - 1), "/"), " \t\n")) + ' ';
  return contains(" br p div li pre ul blockquote ", name) ? close + 1 : 0;
}

}  // namespace

std::string withoutStyles(std::string html) {
  const std::string lower = lowerCase(html);
  for (size_t at = lower.find("<style"); at != nowhere; at = lower.find("<style", at)) {
    const size_t end = lower.find("</style", at);
    if (end == nowhere) break;
    for (; at < end; ++at) html[at] = html[at] == '\n' ? '\n' : ' ';
  }
  return html;
}

std::string withRowsOfBlocks(std::string_view html) {
  std::string text;
  size_t copied = 0;
  WrappedGrid run;
  int rowCount = 0;
  const auto endRun = [&] {
    const bool hasTags = contains(html.substr(run.begin, run.end - run.begin), "<");
    const bool followsTag = run.begin > 0 && html[run.begin - 1] == '>';
    if (rowCount >= fewestFirmRows && (hasTags || followsTag)) {
      text.append(html.substr(copied, run.begin - copied)).append("\n").append(run.rows);
      copied = run.end;
    }
    run = {};
    rowCount = 0;
  };
  for (size_t begin = 0, end = 0; begin < html.size(); begin = end) {
    while (end < html.size() && breakAt(html.substr(end)) == 0) ++end;
    const std::string piece = fold(html.substr(begin, end - begin));
    const LineKind kind = piece.size() > 4 * longestBlockTag ? LineKind::Prose : rowOf(piece, 0).kind;
    if (kind == LineKind::Prose) {
      endRun();
    } else if (!trim(piece).empty()) {
      if (run.rows.empty()) run.begin = begin;
      run.end = end;
      run.rows += piece + '\n';
      rowCount += kind == LineKind::Row ? 1 : 0;
    }
    if (end < html.size()) end += breakAt(html.substr(end));
  }
  endRun();
  return text.append(html.substr(copied));
}

}  // namespace pigeonhole::importing
