// Code points to and from UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace pigeonhole {

inline constexpr char32_t replacementCharacter = 0xFFFD;

constexpr bool isHighSurrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
constexpr bool isLowSurrogate(char32_t unit) { return unit >= 0xDC00 && unit < 0xE000; }
constexpr char32_t joinSurrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

/// A lone surrogate is written as the replacement character.
void appendUtf8(std::string& out, char32_t point);

/// Takes the first code point off a text that is not empty. A malformed byte is the replacement character.
char32_t takeCodePoint(std::string_view& text);

/// A character for a message: itself, or `U+001B` where a terminal would not show it.
std::string shown(char32_t point);

}  // namespace pigeonhole
