#include "formats/reading/fold.hpp"

#include <algorithm>
#include <array>

#include "formats/reading/text.hpp"
#include "formats/utf8.hpp"
#include "grid/types.hpp"

namespace pigeonhole::reading {
namespace {

struct LookAlikes {
  std::u16string_view characters;
  std::string_view ascii;
};

constexpr std::array<LookAlikes, 14> lookAlikes = {{
    {u"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\u00AD\uFE0F\u20E3\x1A", ""},
    {u"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000\v\f", " "},
    {u"。｡·•∙⋅・‧․□☐▢⬜", "."},
    {u"〇○", "0"},
    {u"…⋯", "..."},
    {u"‥", ".."},
    {u"×✕", "x"},
    {u"‐‑‒–—―−─━┄┅┈┉╌╍═", "-"},
    {u"│┃┆┇┊┋╎╏║¦∣丨‖", "|"},
    {u"“”„「」", "\""},
    {u"‘’", "'"},
    {u"、", ","},
    {u"【〔", "["},
    {u"】〕", "]"},
}};

void appendFolded(std::string& out, char32_t point) {
  constexpr char32_t fullWidthShift = 0xFEE0;
  if (point >= U'！' && point <= U'～') point -= fullWidthShift;
  if ((point >= ' ' && point < 0x7F) || point == '\t') {
    out += static_cast<char>(point);
    return;
  }
  for (const LookAlikes& group : lookAlikes) {
    if (std::ranges::find(group.characters, point) == group.characters.end()) continue;
    out += group.ascii;
    return;
  }
  const bool isJunction = point >= U'─' && point <= U'╿';
  appendUtf8(out, isJunction ? '+' : point);
}

bool isUtf8(std::string_view text) {
  while (!text.empty()) {
    const size_t before = text.size();
    if (takeCodePoint(text) == replacementCharacter && before - text.size() == 1) return false;
  }
  return true;
}

/// The digits and punctuation of GBK and Big5, or 0. Neither's pairs are plausible as Western text.
char32_t chinesePair(uint8_t lead, uint8_t trail) {
  if (lead == 0xA3 && trail >= 0xA1 && trail <= 0xFE) return trail - 0x80;
  if (lead == 0xA2 && trail >= 0xAF && trail <= 0xB8) return '0' + (trail - 0xAF);
  if (lead != 0xA1) return 0;
  if (trail == 0xA1 || trail == 0x40) return ' ';
  if (trail == 0xA3 || trail == 0x43 || trail == 0x44) return '.';
  return trail == 0xA2 || trail == 0x41 ? ',' : 0;
}

/// Legacy encodings matter only where they spell cells: a title may come out wrong, and is skipped anyway.
char32_t takeLegacyCharacter(std::string_view& text) {
  constexpr std::u16string_view windowsPunctuation = u"‘’“”•–—";
  const auto byte = static_cast<uint8_t>(text.front());
  const char32_t pair = text.size() > 1 ? chinesePair(byte, static_cast<uint8_t>(text[1])) : 0;
  text.remove_prefix(pair != 0 ? 2 : 1);
  if (pair != 0) return pair;
  if (byte == 0x85) return U'…';
  return byte >= 0x91 && byte <= 0x97 ? windowsPunctuation[byte - 0x91] : byte;
}

/// The length of the colour code, code fence or tag that starts the text, or 0.
size_t decorationAt(std::string_view text) {
  if (text.starts_with("\x1B["))
    return std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1;
  if (text.front() == '`') return 1;
  if (text.front() != '[' && text.front() != '<') return 0;
  // No attribute within so short a tag can hold a puzzle.
  const std::string_view start = text.substr(0, Cell::count);
  const size_t close = start.find_first_of("]>");
  if (close == nowhere) return 0;
  const std::string name = lowerCase(upTo(trim(start.substr(1, close - 1), "/ "), " ="));
  const bool isBare = close <= name.size() + 3 || contains(start.substr(0, close), "=");
  for (const std::string_view tag :
       {"code", "pre", "quote", "br", "b", "i", "u", "em", "strong", "p", "tt", "span", "font", "color"}) {
    if (isBare && name == tag) return close + 1;
  }
  return 0;
}

std::string_view withoutQuoting(std::string_view line) {
  const std::string_view margin = line.substr(0, line.find_first_not_of("> "));
  return line.substr(margin.rfind('>') + 1);
}

}  // namespace

std::string fold(std::string_view line) {
  const auto isPlain = [](char c) {
    return c >= ' ' && c < '\x7F' && c != '<' && c != '[' && c != '`' && c != '&';
  };
  const bool unicode = std::ranges::all_of(line, isAscii) || isUtf8(line);
  std::string folded;
  for (line = withoutQuoting(line); !line.empty();) {
    if (const auto plain = static_cast<size_t>(std::ranges::find_if_not(line, isPlain) - line.begin());
        plain != 0) {
      folded += line.substr(0, plain);
      line.remove_prefix(plain);
    } else if (const size_t length = decorationAt(line); length != 0) {
      line.remove_prefix(length);
    } else if (line.starts_with("&nbsp;")) {
      line.remove_prefix(6);
      folded += ' ';
    } else {
      appendFolded(folded, unicode ? takeCodePoint(line) : takeLegacyCharacter(line));
    }
  }
  return folded;
}

}  // namespace pigeonhole::reading
