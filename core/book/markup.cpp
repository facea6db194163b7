#include "book/markup.hpp"

#include <algorithm>

#include "formats/utf8.hpp"

namespace pigeonhole::book {
namespace {

// In hundredths of a millimetre.
constexpr int smallestModule = 38;
constexpr int smallestCode = 1700;

/// Each run of dark modules is one rectangle.
std::string pathOf(const qr::Square& code) {
  return written([&](TextBuffer& path) {
    for (int row = 0; row < code.side(); ++row) {
      for (int column = 0; column < code.side(); ++column) {
        const int start = column;
        while (column < code.side() && code.at(row, column)) ++column;
        if (column > start) path << 'M' << start << ' ' << row << 'H' << column << "v1H" << start << 'z';
      }
    }
  });
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    switch (const char32_t point = takeCodePoint(text)) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      default: appendUtf8(html, point < ' ' ? ' ' : point);
    }
  }
  return html;
}

std::string element(std::string_view tag, std::string_view kind, std::string_view markup) {
  if (markup.empty()) return {};
  return written([&](TextBuffer& html) {
    html << '<' << tag;
    if (!kind.empty()) html << " class=\"" << kind << '"';
    html << '>' << markup << "</" << tag << '>';
  });
}

std::string linkedCode(const qr::Square& code, std::string_view link, std::string_view label) {
  const int tenths = (std::max(code.side() * smallestModule, smallestCode) + 9) / 10;
  const std::string length = std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + "mm";
  return written([&](TextBuffer& html) {
    html << R"(<a class="code" href=")" << escaped(link) << R"(" aria-label=")" << escaped(label)
         << R"("><svg aria-hidden="true" width=")" << length << R"(" height=")" << length
         << R"(" viewBox="0 0 )" << code.side() << ' ' << code.side() << R"("><path d=")" << pathOf(code)
         << R"("/></svg></a>)";
  });
}

}  // namespace pigeonhole::book
