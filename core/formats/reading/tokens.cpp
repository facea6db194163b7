#include "formats/reading/tokens.hpp"

#include <algorithm>

#include "formats/reading/cells.hpp"

namespace pigeonhole::reading {
namespace {

bool namesCell(std::string_view token) {
  for (size_t at = 0; at + 3 < token.size(); ++at) {
    if (isOneOf(token[at], "rR") && isDigit(token[at + 1]) && isOneOf(token[at + 2], "cC")) return true;
  }
  return false;
}

/// `[5` and `9]]` are a list's ends, while `[59]` is a cell of `graph.txt`.
std::string_view withoutListBrackets(std::string_view token) {
  const bool balanced = countOf(token, '[') == countOf(token, ']');
  return trim(token, balanced ? "{}()" : "{}()[]");
}

}  // namespace

bool isWord(std::string_view token) {
  if (isBlankText(token) || lengthInCharacters(token) == 1 || token.starts_with('[')) return false;
  if (namesCell(token)) return true;
  const int letters = lengthInCharacters(token) - countOf(token, [](char c) {
                        return isAscii(c) && (!isAsciiLetter(c) || isBlankMark(c));
                      });
  if (countOf(token, isNumeral) > 0 && letters <= 3) return !isAscii(token.front()) && letters > 1;
  return letters >= countOf(token, isCellMark);
}

std::string_view withoutComment(std::string_view line) {
  for (const std::string_view opening : {" # ", "\t# ", "//", "<-", "<=", "←"}) {
    line = line.substr(0, line.find(opening));
  }
  return line;
}

Texts cellTokensOf(std::string_view line) {
  Texts tokens;
  for (const std::string_view raw : tokensOf(withoutComment(line), cellSeparators)) {
    const std::string_view token = withoutListBrackets(raw);
    if (token.empty() || token == "+") continue;
    if (isWord(token)) break;
    tokens.push_back(token);
  }
  return tokens;
}

char delimiterOf(std::string_view line, int least) {
  char best = 0;
  // Commas come last and must win outright, since they may be decimal commas.
  for (const char delimiter : {'\t', ';', '|', ','}) {
    const int count = countOf(line, delimiter);
    if (count < least) continue;
    best = delimiter;
    least = count + 2;
  }
  return best;
}

Texts sheetFieldsOf(std::string_view line, char delimiter) {
  Texts fields;
  bool quoted = false;
  size_t start = 0;
  for (size_t at = 0; at <= line.size(); ++at) {
    if (at == line.size() || (line[at] == delimiter && !quoted)) {
      fields.push_back(bareField(line.substr(start, at - start)));
      start = at + 1;
    } else if (line[at] == '"') {
      quoted = !quoted;
    }
  }
  return fields;
}

}  // namespace pigeonhole::reading
