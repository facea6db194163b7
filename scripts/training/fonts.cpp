#include "fonts.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace pigeonhole::training {
namespace {

/// Parts of the names of files whose digits are symbols, ornaments, bitmaps or too thin to print.
constexpr std::array<std::string_view, 14> unwanted = {"D050000L", "Symbol", "symbol",   "ding", "marlett",
                                                       "_K.",      "_I.",    "Hairline", "Thin", "Outline",
                                                       "OCRBE",    "OCRBL",  "OCRBX",    "Math"};

bool isWanted(const std::filesystem::path& file) {
  const std::string name = file.filename().string();
  return (name.ends_with(".ttf") || name.ends_with(".otf")) &&
         std::ranges::none_of(unwanted,
                              [&](std::string_view part) { return name.find(part) != std::string::npos; });
}

bool render(FT_Face font, int digit) {
  const FT_UInt index = FT_Get_Char_Index(font, '0' + digit);
  return index != 0 &&
         FT_Load_Glyph(font, index, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) == 0 &&
         font->glyph->bitmap.rows > 0;
}

Glyph glyphOf(const FT_Bitmap& bitmap) {
  Glyph glyph{.width = static_cast<int>(bitmap.width) + 2, .height = static_cast<int>(bitmap.rows) + 2};
  glyph.ink.resize(static_cast<size_t>(glyph.width) * glyph.height);
  for (int y = 1; y < glyph.height - 1; ++y) {
    for (int x = 1; x < glyph.width - 1; ++x) {
      glyph.ink[(y * glyph.width) + x] =
          static_cast<float>(bitmap.buffer[((y - 1) * bitmap.pitch) + x - 1]) / 255;
    }
  }
  return glyph;
}

std::optional<std::array<Glyph, 9>> digitsOf(FT_Face font, int pixels) {
  if (FT_Set_Pixel_Sizes(font, 0, pixels) != 0 || !render(font, 8)) return std::nullopt;
  const auto unit = static_cast<float>(font->glyph->bitmap.rows);
  const float middleAboveBaseline = static_cast<float>(font->glyph->bitmap_top) - (unit / 2);
  std::array<Glyph, 9> glyphs;
  for (int digit = 1; digit <= 9; ++digit) {
    if (!render(font, digit)) return std::nullopt;
    Glyph& glyph = glyphs[digit - 1] = glyphOf(font->glyph->bitmap);
    glyph.unit = unit;
    glyph.middle = static_cast<float>(font->glyph->bitmap_top) - middleAboveBaseline + 0.5F;
  }
  return glyphs;
}

}  // namespace

std::vector<Family> loadFamilies(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_symlink() && isWanted(entry.path())) files.insert(entry.path());
  }
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) return {};
  std::map<std::string, Family> byName;
  for (const auto& file : files) {
    FT_Face font = nullptr;
    if (FT_New_Face(library, file.c_str(), 0, &font) != 0) continue;
    const auto large = digitsOf(font, 48);
    const auto small = digitsOf(font, 20);
    const bool italic = (font->style_flags & FT_STYLE_FLAG_ITALIC) != 0;
    if (large && small)
      byName[font->family_name].push_back({.large = *large, .small = *small, .italic = italic});
    FT_Done_Face(font);
  }
  FT_Done_FreeType(library);
  std::vector<Family> families;
  families.reserve(byName.size());
  for (auto& [name, family] : byName) families.push_back(std::move(family));
  return families;
}

}  // namespace pigeonhole::training
