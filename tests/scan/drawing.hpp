// Draws pictures of grids for the recogniser to read.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <functional>
#include <iterator>
#include <string>
#include <vector>

#include "scan/mesh.hpp"
#include "scan/scan.hpp"
#include "scan/strokes.hpp"

namespace pigeonhole::test {

using Colour = std::array<float, 3>;
using scan::Point;

inline constexpr int pictureSide = 440;

/// Puts the grid's top left corner at (40, 40), with 40 pixels to a cell.
inline Point straightOn(Point pixel) { return (pixel - Point{40, 40}) * (1.0F / 40); }

struct Drawing {
  Puzzle puzzle;
  Colour paper = {225, 220, 205};
  Colour print = {30, 30, 30};
  Colour pen = {30, 80, 220};
  /// The paper of the givens' cells, if it differs.
  std::optional<Colour> shade;
  /// Whether the player's digits are handwritten.
  bool byHand = false;
  /// Small handwritten digits in the corners of blank cells.
  Grid notes{};
  /// Of a dot in each blank cell.
  float dotSide = 0;
  float digitScale = 1;
  /// Rows and columns. Beyond nine, the puzzle repeats.
  int size = 9;
  bool hasLines = true;
  bool hasBorder = true;
  /// Where on the page a pixel looks, in cells from the grid's top left corner.
  std::function<Point(Point)> view = straightOn;
  std::function<float(Point)> light = [](Point) { return 1.0F; };

  std::vector<uint8_t> pixels() const {
    std::vector<uint8_t> rgba(size_t{4} * pictureSide * pictureSide, 255);
    uint8_t* next = rgba.data();
    for (int y = 0; y < pictureSide; ++y) {
      for (int x = 0; x < pictureSide; ++x, next += 4) {
        const Point pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
        const Colour colour = colourAt(view(pixel));
        const float brightness = light(pixel);
        for (int channel = 0; channel < 3; ++channel)
          next[channel] = static_cast<uint8_t>(colour[channel] * brightness);
      }
    }
    return rgba;
  }

  Result<scan::Reading> read(const std::optional<scan::Corners>& corners = std::nullopt) const {
    return scan::readPicture({.width = pictureSide, .height = pictureSide, .rgba = pixels()}, corners);
  }

  /// Spares the search for a grid that is seen straight on.
  scan::Image straightened() const {
    const scan::Pyramid pyramid({.width = pictureSide, .height = pictureSide, .rgba = pixels()});
    return scan::straighten(pyramid, *scan::Mesh::between({{{40, 40}, {400, 40}, {400, 400}, {40, 400}}}));
  }

 private:
  static float glyphInk(int digit, float x, float y) {
    constexpr int side = 40;
    static const std::string file = [] {
      std::ifstream stream("tests/data/scan/digits.pgm", std::ios::binary);
      return std::string(std::istreambuf_iterator<char>(stream), {});
    }();
    if (std::min(x, y) < 0 || std::max(x, y) >= 1) return 0;
    const int fromEnd =
        (10 - digit) * side * side - static_cast<int>(y * side) * side - static_cast<int>(x * side);
    return static_cast<float>(static_cast<uint8_t>(file.at(file.size() - fromEnd))) / 255;
  }

  float lineInk(float place) const {
    const auto line = static_cast<int>(std::lround(place));
    if (!hasLines || (!hasBorder && line % 9 == 0)) return 0;
    const float halfWidth = line % 3 == 0 ? 0.05F : 0.028F;
    return std::clamp((halfWidth - std::abs(place - static_cast<float>(line))) * 40, 0.0F, 1.0F);
  }

  static Colour inked(Colour colour, const Colour& ink, float share) {
    for (int channel = 0; channel < 3; ++channel) colour[channel] += (ink[channel] - colour[channel]) * share;
    return colour;
  }

  Colour colourAt(Point place) const {
    const auto end = static_cast<float>(size);
    if (std::min(place.x, place.y) < -0.05F || std::max(place.x, place.y) > end + 0.05F) return paper;
    const float line = std::max(lineInk(place.x), lineInk(place.y));
    if (line > 0 || std::min(place.x, place.y) < 0 || std::max(place.x, place.y) >= end)
      return inked(paper, print, line);
    const int cell = 9 * (static_cast<int>(place.y) % 9) + static_cast<int>(place.x) % 9;
    const auto within = [&](float along) { return 0.5F + (along - std::floor(along) - 0.5F) / digitScale; };
    const Point spot{within(place.x), within(place.y)};
    if (const int placed = puzzle.placed[cell]; placed != 0)
      return inked(paper, pen, byHand ? strokeInk(placed, spot) : glyphInk(placed, spot.x, spot.y));
    if (notes[cell] != 0)
      return inked(paper, pen, strokeInk(notes[cell], (spot - Point{0.04F, 0.04F}) * 2.4F));
    const int given = puzzle.givens[cell];
    if (given == 0) {
      const bool dotted = std::max(std::abs(spot.x - 0.5F), std::abs(spot.y - 0.5F)) < dotSide / 2;
      return dotted ? print : paper;
    }
    return inked(shade.value_or(paper), print, glyphInk(given, spot.x, spot.y));
  }
};

}  // namespace pigeonhole::test
