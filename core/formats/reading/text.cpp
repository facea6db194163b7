#include "formats/reading/text.hpp"

#include <algorithm>
#include <charconv>

#include "formats/utf8.hpp"

namespace pigeonhole::reading {

bool isOneOf(char c, std::string_view set) { return set.find(c) != nowhere; }
bool contains(std::string_view text, std::string_view part) { return text.find(part) != nowhere; }
bool madeOf(std::string_view text, std::string_view set) { return text.find_first_not_of(set) == nowhere; }
int countOf(std::string_view text, char wanted) { return static_cast<int>(std::ranges::count(text, wanted)); }

bool containsAny(std::string_view text, std::string_view parts) {
  while (!parts.empty()) {
    const std::string_view part = upTo(parts, " ");
    if (contains(text, part)) return true;
    parts.remove_prefix(std::min(parts.size(), part.size() + 1));
  }
  return false;
}

int countOf(std::string_view text, bool (*wanted)(char)) {
  return static_cast<int>(std::ranges::count_if(text, wanted));
}

int lengthInCharacters(std::string_view text) {
  return countOf(text, [](char c) { return (c & 0xC0) != 0x80; });
}

std::string_view trim(std::string_view text, std::string_view set) {
  const size_t first = text.find_first_not_of(set);
  return first == nowhere ? text.substr(0, 0) : text.substr(first, text.find_last_not_of(set) + 1 - first);
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = isAsciiLetter(c) ? static_cast<char>(c | 0x20) : c;
  return lower;
}

std::string_view upTo(std::string_view text, std::string_view stops) {
  return text.substr(0, text.find_first_of(stops));
}

std::optional<int> numberIn(std::string_view text, int base) {
  if (text.empty() || text.size() > 9 || text.front() == '-') return std::nullopt;
  int number = 0;
  const char* first = &text.front();
  const auto [end, problem] = std::from_chars(first, first + text.size(), number, base);
  if (problem != std::errc() || end != first + text.size()) return std::nullopt;
  return number;
}

Texts fieldsOf(std::string_view text, char separator) {
  Texts fields;
  while (true) {
    const size_t end = text.find(separator);
    fields.push_back(text.substr(0, end));
    if (end == nowhere) return fields;
    text.remove_prefix(end + 1);
  }
}

Texts tokensOf(std::string_view text, std::string_view separators) {
  Texts tokens;
  for (size_t at = text.find_first_not_of(separators); at != nowhere;) {
    tokens.push_back(upTo(text.substr(at), separators));
    at = text.find_first_not_of(separators, at + tokens.back().size());
  }
  return tokens;
}

Texts charactersOf(std::string_view text) {
  Texts characters;
  while (!text.empty()) {
    const std::string_view before = text;
    takeCodePoint(text);
    characters.push_back(before.substr(0, before.size() - text.size()));
  }
  return characters;
}

}  // namespace pigeonhole::reading
