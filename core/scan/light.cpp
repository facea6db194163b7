#include "scan/light.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "scan/mesh.hpp"

namespace pigeonhole::scan {
namespace {

using Greys = std::vector<uint8_t>;

/// Each value of a square becomes `pick` of those within `radius` of it, across and down.
template <class Pick>
Greys spread(Greys greys, int side, int radius, Pick pick) {
  // The second pass works on the transpose, and transposes it back.
  for (int pass = 0; pass < 2; ++pass) {
    Greys result(greys.size());
    Greys row(side);
    for (int y = 0; y < side; ++y) {
      std::copy_n(&greys[y * side], side, row.begin());
      for (int other = std::max(y - radius, 0); other <= std::min(y + radius, side - 1); ++other) {
        std::transform(row.begin(), row.end(), &greys[other * side], row.begin(), pick);
      }
      for (int x = 0; x < side; ++x) result[x * side + y] = row[x];
    }
    greys = std::move(result);
  }
  return greys;
}

}  // namespace

bool isEvenlyLit(const Image& image) {
  std::array<size_t, 256> counts{};
  for (const Pixel& pixel : image.pixels) ++counts[pixel.grey];
  return 8 * std::ranges::max(counts) > image.pixels.size();
}

Image withoutShadows(const Image& straight) {
  // A morphological closing wipes out whatever dark is narrower than a digit, but leaves the edge of a shadow
  // where it is, which a blur would not.
  constexpr int radius = straightCellSide / 5;
  constexpr unsigned white = 200;
  Greys paper;
  paper.reserve(straight.pixels.size());
  for (const Pixel& pixel : straight.pixels) paper.push_back(pixel.grey);
  paper =
      spread(std::move(paper), straight.width, radius, [](uint8_t a, uint8_t b) { return std::max(a, b); });
  paper =
      spread(std::move(paper), straight.width, radius, [](uint8_t a, uint8_t b) { return std::min(a, b); });

  Image result = straight;
  for (size_t i = 0; i < paper.size(); ++i) {
    const auto lit = [&](unsigned value) {
      return std::min(value * white / std::max<unsigned>(paper[i], 16), 255U);
    };
    Pixel& pixel = result.pixels[i];
    pixel = Pixel::of(lit(pixel.red), lit(pixel.green), lit(pixel.blue));
  }
  return result;
}

}  // namespace pigeonhole::scan
