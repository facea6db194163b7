// Small tools for text that every reader needs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pigeonhole::reading {

using Texts = std::vector<std::string_view>;

inline constexpr size_t nowhere = std::string_view::npos;
inline constexpr std::string_view spaces = " \t";

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isNumeral(char c) { return c >= '1' && c <= '9'; }
constexpr bool isAsciiLetter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool isBlankMark(char c) {
  return c == '.' || c == '0' || c == '_' || c == '*' || c == 'x' || c == 'X' || c == '-';
}
constexpr bool isCellMark(char c) { return isNumeral(c) || isBlankMark(c); }

bool isOneOf(char c, std::string_view set);
bool contains(std::string_view text, std::string_view part);
/// Whether `text` contains one of `parts`, which have spaces between them.
bool containsAny(std::string_view text, std::string_view parts);
/// Whether `text` has nothing outside `set`.
bool madeOf(std::string_view text, std::string_view set);
int countOf(std::string_view text, char wanted);
int countOf(std::string_view text, bool (*wanted)(char));
int lengthInCharacters(std::string_view text);

std::string_view trim(std::string_view text, std::string_view set = spaces);
std::string lowerCase(std::string_view text);
/// The text up to the first of `stops`, or all of it.
std::string_view upTo(std::string_view text, std::string_view stops);
/// A whole number of at most nine digits.
std::optional<int> numberIn(std::string_view text, int base = 10);

/// The pieces between separators, the empty ones too.
Texts fieldsOf(std::string_view text, char separator);
/// The pieces between separators that are not empty.
Texts tokensOf(std::string_view text, std::string_view separators);
/// Each UTF-8 character by itself.
Texts charactersOf(std::string_view text);

}  // namespace pigeonhole::reading
