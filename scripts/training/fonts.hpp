// The digits of the fonts that the network learns from.
#pragma once

#include <array>
#include <filesystem>
#include <vector>

namespace pigeonhole::training {

/// How much of each pixel is inked, from 0 to 1, with a blank border.
struct Glyph {
  int width = 0;
  int height = 0;
  std::vector<float> ink;
  /// The height of the font's 8 in these pixels, and the row on which the middle of that 8 would lie.
  float unit = 0;
  float middle = 0;
};

/// The digits 1 to 9 of one font file, at the sizes of a cell's digit and of a pencil mark.
struct Face {
  std::array<Glyph, 9> large;
  std::array<Glyph, 9> small;
  bool italic = false;
};

using Family = std::vector<Face>;

/// Every usable font under a folder, by family name.
std::vector<Family> loadFamilies(const std::filesystem::path& folder);

}  // namespace pigeonhole::training
