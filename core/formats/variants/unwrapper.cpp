#include <algorithm>
#include <utility>

#include "formats/limits.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/line_reader.hpp"
#include "formats/reading/variant_signs.hpp"
#include "formats/variants/markup.hpp"

namespace pigeonhole::reading {
namespace {

using namespace importing;

/// Three letters tell them apart.
std::string firstElementIn(std::string_view line) {
  size_t first = nowhere;
  for (const std::string_view opening : tokensOf(htmlOpenings, " "))
    first = std::min(first, line.find(opening));
  return std::string(line.substr(first + 1, 3));
}

/// How many more tags of this name the line opens than it closes.
int depthGainedIn(std::string_view line, std::string_view element) {
  const std::string lower = lowerCase(line);
  int depth = 0;
  for (size_t at = lower.find(element, 1); at != nowhere; at = lower.find(element, at + 1)) {
    if (isOneOf(lower[at - 1], "<[")) ++depth;
    if (at > 1 && lower[at - 1] == '/' && isOneOf(lower[at - 2], "<[")) --depth;
  }
  return depth;
}

}  // namespace

void Unwrapper::addLine(std::string_view line) {
  const bool fits = held_.size() + line.size() < maxPuzzleBytes;
  if (!fits) release();
  if (element_.empty()) {
    const bool isSpaced = mayBeInSpacedGrid(line, !held_.empty());
    if (!isSpaced) release();
    if (!fits || !lines_.mayImport(line)) {
      release();
      importer_.addLine(line);
      return;
    }
    if (const Wrapping wrapping = wrappingOf(line); !isSpaced && wrapping != Wrapping::Html) {
      addUnheld(line, wrapping == Wrapping::Latex);
      return;
    }
    if (!isSpaced) {
      element_ = firstElementIn(lowerCase(line));
      // Rows that were copied without their table's first tag end as it does, or with the text.
      depth_ = element_.starts_with("tr") ? 1 : 0;
      if (depth_ == 1) element_ = "tab";
    }
  }
  held_.append(line).push_back('\n');
  if (element_.empty()) return;
  depth_ += depthGainedIn(line, element_);
  if (depth_ <= 0) release();
}

void Unwrapper::addUnheld(std::string_view line, bool isLatex) {
  if (isLatex) {
    const std::optional<std::string> rows = rowsOfLatex(line);
    rows ? send(*rows, 1) : importer_.addLine(line);
  } else if (countOf(line, '<') >= 8) {
    send(withRowsOfBlocks(line) + '\n', 1);
  } else {
    importer_.addLine(withoutMarkdown(line));
  }
}

void Unwrapper::flush() {
  release();
  importer_.flush();
}

void Unwrapper::release() {
  if (held_.empty()) return;
  const bool isHtml = !std::exchange(element_, {}).empty();
  const std::string text = isHtml ? withoutStyles(std::exchange(held_, {})) : std::exchange(held_, {});
  size_t next = 0;
  const auto sendAs = [&](std::string_view rows, size_t end) {
    send(rows, countOf(std::string_view(text).substr(next, end - next), '\n'));
    next = end;
  };
  const auto sendUpTo = [&](size_t end) {
    std::string part = text.substr(next, end - next);
    if (isHtml) part = withRowsOfBlocks(part);
    sendAs(part.ends_with('\n') ? part : part + '\n', end);
    // A script's brackets need not match.
    if (isHtml) lines_.endList();
  };
  for (const WrappedGrid& grid : isHtml ? gridsInHtml(text) : gridsInSpacedLines(text)) {
    sendUpTo(grid.begin);
    // An empty line parts the grid from any rows above it.
    send("\n", 0);
    sendAs(grid.rows, grid.end);
  }
  if (next < text.size()) sendUpTo(text.size());
}

void Unwrapper::send(std::string_view text, int64_t lines) {
  for (const std::string_view line : fieldsOf(text.substr(0, text.size() - 1), '\n')) {
    importer_.addLine(line);
    --lines;
  }
  if (lines == 0) return;
  importer_.flush();
  lines_.shiftLines(lines);
}

}  // namespace pigeonhole::reading
