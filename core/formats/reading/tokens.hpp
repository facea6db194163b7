// Telling cells from the words around them.
#pragma once

#include "formats/reading/text.hpp"

namespace pigeonhole::reading {

/// What may stand between cells.
inline constexpr std::string_view cellSeparators = " \t|!:;,/\"'";

/// Whether a token is prose, and not cells with a slip or candidates with their decoration.
bool isWord(std::string_view token);

/// The line without a comment that starts with `# `, `//` or an arrow.
std::string_view withoutComment(std::string_view line);

/// The tokens before the first word, without the brackets of a list.
Texts cellTokensOf(std::string_view line);

/// The comma, semicolon, tab or bar of which the line has most, if it has at least `least`; otherwise 0.
char delimiterOf(std::string_view line, int least);

/// A spreadsheet's fields, bare. A delimiter inside double quotes does not split.
Texts sheetFieldsOf(std::string_view line, char delimiter);

}  // namespace pigeonhole::reading
