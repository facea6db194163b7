#include "draw/palette.hpp"

#include <algorithm>
#include <charconv>

namespace pigeonhole::draw {
namespace {

struct NamedColour {
  std::string_view name;
  /// Light and dark, as in web/styles/tokens.css, and then for print.
  std::array<std::string_view, 3> values;
};

constexpr auto namedColours = std::to_array<NamedColour>({
    {"surface", {"#ffffff", "#1e222b", "#ffffff"}},
    {"ink", {"#1f2430", "#e9ebf0", "#000000"}},
    {"muted", {"#565d6b", "#aab1bf", "#333333"}},
    {"frame", {"#3b4252", "#8891a3", "#000000"}},
    {"accent", {"#2b53b8", "#9ab8ff", "#222222"}},
    {"danger", {"#b8232b", "#ff9c98", "#000000"}},
    {"success", {"#14703f", "#74d9a0", "#000000"}},
    {"warn", {"#9a5600", "#f2bd66", "#555555"}},
    {"extra", {"#8238ad", "#d7a8f7", "#444444"}},
    {"tint", {"#dde3f4", "#323a4d", "#e6e6e6"}},
    // Darker than the page's, since a file is often shown small or printed.
    {"hairline", {"#b9b8b4", "#464d5c", "#777777"}},
});

std::string greyOf(std::string_view colour) {
  constexpr std::string_view hexDigits = "0123456789abcdef";
  unsigned rgb = 0;
  std::from_chars(colour.data() + 1, colour.data() + colour.size(), rgb, 16);
  const unsigned level = (((rgb >> 16U) * 30) + (((rgb >> 8U) & 255U) * 59) + ((rgb & 255U) * 11)) / 100;
  const std::string pair{hexDigits[level / 16], hexDigits[level % 16]};
  return "#" + pair + pair + pair;
}

std::string valueIn(Theme theme, std::string_view value) {
  constexpr std::string_view opening = "var(--";
  if (value.starts_with('#') && theme == Theme::Print) return greyOf(value);
  if (!value.starts_with(opening)) return std::string(value);
  const std::string_view name = value.substr(opening.size(), value.size() - opening.size() - 1);
  const auto colour = std::ranges::find(namedColours, name, &NamedColour::name);
  return std::string(colour == namedColours.end() ? "none" : colour->values[static_cast<size_t>(theme)]);
}

}  // namespace

// A Canvas escapes every quotation mark in text, so those that are left enclose the values of attributes.
std::string inColoursOf(Theme theme, std::string_view markup) {
  std::string coloured;
  bool isValue = false;
  for (size_t quote = markup.find('"'); quote != std::string_view::npos; quote = markup.find('"')) {
    const bool isColour = isValue && (coloured.ends_with(" fill=\"") || coloured.ends_with(" stroke=\""));
    const std::string_view piece = markup.substr(0, quote);
    (isColour ? coloured.append(valueIn(theme, piece)) : coloured.append(piece)).push_back('"');
    markup.remove_prefix(quote + 1);
    isValue = !isValue;
  }
  return coloured.append(markup);
}

}  // namespace pigeonhole::draw
