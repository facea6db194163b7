#include "scan/patch.hpp"

#include <algorithm>
#include <cmath>

namespace pigeonhole::scan {
namespace {

/// The pixels of a patch that lie at least `margin` from its edge, counted by brightness.
class Histogram {
 public:
  Histogram(const Patch& patch, int margin) {
    for (int y = margin; y < patchSide - margin; ++y) {
      for (int x = margin; x < patchSide - margin; ++x) {
        ++counts_[std::clamp(static_cast<int>(patch[(y * patchSide) + x]), 0, 255)];
        ++total_;
      }
    }
  }

  float percentile(int percent) const {
    int level = 0;
    for (int left = (total_ * percent / 100) - counts_[0]; left >= 0; left -= counts_[level]) ++level;
    return static_cast<float>(level) + 0.5F;
  }

 private:
  std::array<int, 256> counts_{};
  int total_ = 0;
};

}  // namespace

Levels levelsOf(const Patch& patch) {
  const float paper = Histogram(patch, 4).percentile(50);
  const Histogram middle(patch, 8);
  const float darker = middle.percentile(3) - paper;
  const float lighter = middle.percentile(97) - paper;
  return {.paper = paper, .ink = lighter > -darker ? lighter : darker};
}

Patch normalised(const Patch& patch, float usualContrast) {
  const Levels levels = levelsOf(patch);
  const float contrast = std::max(std::abs(levels.ink), 0.55F * usualContrast);
  const float gain = (levels.ink > 0 ? 1.0F : -1.0F) / contrast;
  Patch result;
  for (size_t i = 0; i < patch.size(); ++i)
    result[i] = std::clamp((patch[i] - levels.paper) * gain, -1.0F, 1.5F);
  return result;
}

Patch turned(const Patch& patch) {
  Patch result;
  for (int y = 0; y < patchSide; ++y) {
    for (int x = 0; x < patchSide; ++x)
      result[(y * patchSide) + x] = patch[((patchSide - 1 - x) * patchSide) + y];
  }
  return result;
}

}  // namespace pigeonhole::scan
