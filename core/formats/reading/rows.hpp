// What a line is, where it is not a whole puzzle: a row of a grid, a rule, or prose.
#pragma once

#include <cstdint>
#include <string>

#include "formats/reading/text.hpp"

namespace pigeonhole::reading {

enum class LineKind : uint8_t {
  Prose,
  Rule,
  Row,
  Faint,     // a row of blanks or else a rule: `---------`, `,,,,,,,,`
  Doubtful,  // a bad row or else, above or below the grid, a title or the numbers of the columns
};

struct Row {
  /// Without a label such as `r1` or `A`.
  std::string text;
  LineKind kind = LineKind::Prose;
  int64_t line = 0;
};

Row rowOf(std::string_view text, int64_t line);

/// The cells of a row that writes out its blanks, without its frame and any comment.
Texts writtenCellsOf(std::string_view row);

}  // namespace pigeonhole::reading
