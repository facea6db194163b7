#include <algorithm>
#include <bit>
#include <utility>

#include "formats/limits.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/line_reader.hpp"
#include "formats/reading/variant_signs.hpp"
#include "formats/variants/markup.hpp"

namespace pigeonhole {

using namespace reading;

std::optional<std::string> importing::rowsOfSpacedLines(const Texts& lines) {
  uint64_t columns = 0;
  int digits = 0;
  for (const std::string_view line : lines) {
    digits += countOf(line, isNumeral);
    for (size_t at = 0; at < line.size(); ++at) columns |= line[at] == ' ' ? 0 : uint64_t{1} << at;
  }
  const auto hasGap = [](std::string_view line) { return contains(trim(line), "  "); };
  if (digits < 17 || digits > 64 || std::ranges::none_of(lines, hasGap)) return std::nullopt;
  // An empty column leaves no trace, so then the rows must start at the margin and be evenly spaced.
  for (const uint64_t even : {0x1FF, 0x15555}) {
    if (std::popcount(columns) < 9 && (columns & ~even) == 0) columns = even;
  }
  if (std::popcount(columns) != 9) return std::nullopt;
  std::string rows;
  for (const std::string_view line : lines) {
    RowCells cells;
    for (uint64_t left = columns; left != 0; left &= left - 1)
      cells.emplace_back(trim(line.substr(std::min<size_t>(std::countr_zero(left), line.size()), 1)));
    rows += plainRowOf(cells);
  }
  return rows;
}

namespace reading {
namespace {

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
    const Wrapping wrapping = fits ? wrappingOf(line) : Wrapping::None;
    if (wrapping != Wrapping::Spaces) release();
    if (wrapping == Wrapping::None || !lines_.mayImport(line)) {
      importer_.addLine(line);
      return;
    }
    if (wrapping == Wrapping::Emphasis) {
      importer_.addLine(importing::withoutEmphasis(line));
      return;
    }
    if (wrapping == Wrapping::Latex) {
      const std::optional<std::string> rows = importing::rowsOfLatex(line);
      rows ? send(*rows, 1) : importer_.addLine(line);
      return;
    }
    if (wrapping == Wrapping::Html) {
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

void Unwrapper::flush() {
  release();
  importer_.flush();
}

void Unwrapper::release() {
  if (held_.empty()) return;
  const std::string held = std::exchange(held_, {});
  const std::string_view text = held;
  size_t next = 0;
  const auto sendAs = [&](std::string_view rows, size_t end) {
    send(rows, countOf(text.substr(next, end - next), '\n'));
    next = end;
  };
  if (!std::exchange(element_, {}).empty()) {
    for (const importing::WrappedGrid& grid : importing::gridsInHtml(text)) {
      sendAs(std::string(text.substr(next, grid.begin - next)) + '\n', grid.begin);
      sendAs(grid.rows, grid.end);
    }
  } else if (Texts lines = tokensOf(text, "\n"); lines.size() == 9 || lines.size() == 10) {
    // The puzzle's number may stand above it.
    const bool isNumbered = lines.size() == 10 && numberIn(lines[0]);
    if (const auto rows = lines.size() == 9 || isNumbered
                              ? importing::rowsOfSpacedLines({lines.end() - 9, lines.end()})
                              : std::nullopt)
      sendAs((isNumbered ? "\n" : "") + *rows, text.size());
  }
  if (next < text.size()) sendAs(text.substr(next), text.size());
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

}  // namespace reading
}  // namespace pigeonhole
