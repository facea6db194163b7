#include "book/qr.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

#include "book/qr_codewords.hpp"

namespace pigeonhole::qr {
namespace {

constexpr int maskCount = 8;
/// The common reader jsQR looks for this version's small targets in the wrong place.
constexpr int misreadVersion = 23;
/// The row and the column of alternating modules.
constexpr int timingLine = 6;

int sideOf(int version) { return 17 + (4 * version); }

/// The bits, followed by what is left after dividing them by the polynomial.
unsigned withCheckBits(unsigned bits, unsigned polynomial) {
  const auto widthOf = [](unsigned number) {
    return std::numeric_limits<unsigned>::digits - std::countl_zero(number);
  };
  bits <<= widthOf(polynomial) - 1;
  unsigned rest = bits;
  while (widthOf(rest) >= widthOf(polynomial)) rest ^= polynomial << (widthOf(rest) - widthOf(polynomial));
  return bits | rest;
}

/// The rows and columns on which the small targets stand: evenly spaced, but for the first gap.
std::vector<int> targetLinesOf(int version, int side) {
  if (version == 1) return {};
  const int gaps = (version / 7) + 1;
  const int last = side - 1 - timingLine;
  const int evenGap = (last - timingLine + (2 * gaps) - 1) / (2 * gaps) * 2;
  // The standard's table departs from its pattern once.
  const int gap = version == 32 ? 26 : evenGap;
  std::vector<int> lines = {timingLine};
  for (int left = gaps - 1; left >= 0; --left) lines.push_back(last - (left * gap));
  return lines;
}

bool isFlipped(int mask, int row, int column) {
  const int times = row * column;
  switch (mask) {
    case 0: return (row + column) % 2 == 0;
    case 1: return row % 2 == 0;
    case 2: return column % 3 == 0;
    case 3: return (row + column) % 3 == 0;
    case 4: return ((row / 2) + (column / 3)) % 2 == 0;
    case 5: return (times % 2) + (times % 3) == 0;
    case 6: return ((times % 2) + (times % 3)) % 2 == 0;
    default: return (row + column + (times % 3)) % 2 == 0;
  }
}

/// The modules by which a reader finds its way, around which the bytes are laid.
class Frame {
 public:
  explicit Frame(int version) : side_(sideOf(version)), square_(side_), taken_(side_) {
    const int far = side_ - 4;
    drawRings(3, 3, 0b01011, 4);
    drawRings(3, far, 0b01011, 4);
    drawRings(far, 3, 0b01011, 4);
    const std::vector<int> lines = targetLinesOf(version, side_);
    for (const int row : lines) {
      for (const int column : lines) {
        if (!taken_.at(row, column)) drawRings(row, column, 0b101, 2);
      }
    }
    for (int at = 8; at < side_ - 8; ++at) fixMirrored(timingLine, at, at % 2 == 0);
    if (version >= 7) {
      const unsigned bits = withCheckBits(version, 0x1F25);
      for (int bit = 0; bit < 18; ++bit)
        fixMirrored(bit / 3, side_ - 11 + (bit % 3), ((bits >> bit) & 1) != 0);
    }
    drawFormat(Level::Low, 0);
  }

  int roomInBytes() const {
    int free = 0;
    forEachFree([&](int /*row*/, int /*column*/) { ++free; });
    return free / 8;
  }

  const Square& filledWith(const std::vector<uint8_t>& bytes, Level level, int mask) {
    drawFormat(level, mask);
    size_t bit = 0;
    forEachFree([&](int row, int column) {
      const bool isSet = bit / 8 < bytes.size() && ((bytes[bit / 8] << (bit % 8)) & 0x80) != 0;
      square_.set(row, column, isSet != isFlipped(mask, row, column));
      ++bit;
    });
    return square_;
  }

 private:
  void fix(int row, int column, bool isDark) {
    square_.set(row, column, isDark);
    taken_.set(row, column, true);
  }

  void fixMirrored(int one, int other, bool isDark) {
    fix(one, other, isDark);
    fix(other, one, isDark);
  }

  /// `darkRings` has a bit for each square ring, from the centre out.
  void drawRings(int middleRow, int middleColumn, unsigned darkRings, int radius) {
    for (int row = std::max(middleRow - radius, 0); row <= std::min(middleRow + radius, side_ - 1); ++row) {
      const int lastColumn = std::min(middleColumn + radius, side_ - 1);
      for (int column = std::max(middleColumn - radius, 0); column <= lastColumn; ++column) {
        const int ring = std::max(std::abs(row - middleRow), std::abs(column - middleColumn));
        fix(row, column, ((darkRings >> ring) & 1) != 0);
      }
    }
  }

  /// Says the level and the mask twice: round the first corner, and split between the other two.
  void drawFormat(Level level, int mask) {
    const unsigned bits = withCheckBits((level == Level::Low ? 0b01'000 : 0) | mask, 0x537) ^ 0x5412;
    const auto pastTiming = [](int at) { return at < timingLine ? at : at + 1; };
    for (int bit = 0; bit < 15; ++bit) {
      const bool isDark = ((bits >> bit) & 1) != 0;
      if (bit < 8) {
        fix(pastTiming(bit), 8, isDark);
        fix(8, side_ - 1 - bit, isDark);
      } else {
        fix(8, pastTiming(14 - bit), isDark);
        fix(side_ - 15 + bit, 8, isDark);
      }
    }
    fix(side_ - 8, 8, true);
  }

  /// From the bottom right, up and down strips that are two modules wide.
  template <class Visit>
  void forEachFree(Visit visit) const {
    bool isRising = true;
    for (int right = side_ - 1; right > 0; right -= right == timingLine + 2 ? 3 : 2, isRising = !isRising) {
      for (int step = 0; step < side_; ++step) {
        const int row = isRising ? side_ - 1 - step : step;
        for (const int column : {right, right - 1}) {
          if (!taken_.at(row, column)) visit(row, column);
        }
      }
    }
  }

  int side_;
  Square square_;
  Square taken_;
};

/// Long runs of one shade, and whatever looks like a cut through a corner's target.
template <class IsDark>
int penaltyOfLine(int side, IsDark isDark) {
  int penalty = 0;
  int run = 0;
  unsigned recent = 0;
  for (int at = 0; at < side + quietZone; ++at) {
    recent = ((recent << 1) | (at < side && isDark(at) ? 1 : 0)) & 0x7FF;
    if (recent == 0b0000'1011101 || recent == 0b1011101'0000) penalty += 40;
    run = at > 0 && at < side && isDark(at) == isDark(at - 1) ? run + 1 : 1;
    if (run >= 5) penalty += run == 5 ? 3 : 1;
  }
  return penalty;
}

/// How likely the pattern is to confuse a reader, by the standard's four measures.
int penaltyOf(const Square& code) {
  const int side = code.side();
  int penalty = 0;
  int dark = 0;
  for (int line = 0; line < side; ++line) {
    penalty += penaltyOfLine(side, [&](int at) { return code.at(line, at); });
    penalty += penaltyOfLine(side, [&](int at) { return code.at(at, line); });
    for (int at = 0; at < side; ++at) {
      const bool shade = code.at(line, at);
      dark += shade ? 1 : 0;
      const bool endsBlock = line > 0 && at > 0 && code.at(line - 1, at) == shade &&
                             code.at(line, at - 1) == shade && code.at(line - 1, at - 1) == shade;
      penalty += endsBlock ? 3 : 0;
    }
  }
  const int area = side * side;
  return penalty + (std::abs((20 * dark) - (10 * area)) / area * 10);
}

std::optional<Square> smallestCodeOf(std::string_view text, Level level, int last) {
  for (int version = 1; version <= last; ++version) {
    if (version == misreadVersion) continue;
    Frame frame(version);
    const auto bytes = codewordsOf(text, version, level, frame.roomInBytes());
    if (!bytes) continue;
    std::pair best(std::numeric_limits<int>::max(), 0);
    for (int mask = 0; mask < maskCount; ++mask)
      best = std::min(best, {penaltyOf(frame.filledWith(*bytes, level, mask)), mask});
    return frame.filledWith(*bytes, level, best.second);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Square> codeOf(std::string_view text) {
  std::optional<Square> code = smallestCodeOf(text, Level::Medium, lastMediumVersion);
  return code ? code : smallestCodeOf(text, Level::Low, lastVersion);
}

}  // namespace pigeonhole::qr
