#include "formats/utf8.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace pigeonhole {
namespace {

/// The smallest code point that needs one, two, three and four bytes.
constexpr std::array<char32_t, 4> firstOfLength = {0, 0x80, 0x800, 0x10000};

bool isScalar(char32_t point) {
  return point <= 0x10FFFF && !isHighSurrogate(point) && !isLowSurrogate(point);
}

}  // namespace

void appendUtf8(std::string& out, char32_t point) {
  if (!isScalar(point)) point = replacementCharacter;
  int following = 3;
  while (point < firstOfLength[following]) --following;
  const uint32_t lead = following == 0 ? 0 : 0xFF80U >> following;
  out += static_cast<char>(lead | (point >> (6 * following)));
  while (following-- > 0) out += static_cast<char>(0x80 | ((point >> (6 * following)) & 0x3F));
}

char32_t takeCodePoint(std::string_view& text) {
  const auto lead = static_cast<uint8_t>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const auto following = static_cast<size_t>(std::countl_one(lead) - 1);
  if (following == 0 || following > 3 || following > text.size()) return replacementCharacter;
  char32_t point = lead & (0x3FU >> following);
  for (const char byte : text.substr(0, following)) {
    if ((byte & 0xC0) != 0x80) return replacementCharacter;
    point = (point << 6) | (byte & 0x3F);
  }
  if (point < firstOfLength[following] || !isScalar(point)) return replacementCharacter;
  text.remove_prefix(following);
  return point;
}

std::string shown(char32_t point) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  if (point < ' ' || (point >= 0x7F && point <= 0xA0)) {
    return {'U', '+', '0', '0', hex[point / 16], hex[point % 16]};
  }
  std::string text;
  appendUtf8(text, point);
  return text;
}

}  // namespace pigeonhole
