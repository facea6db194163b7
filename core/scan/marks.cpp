#include "scan/marks.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "scan/cells.hpp"
#include "scan/glyphs.hpp"
#include "scan/light.hpp"
#include "scan/median.hpp"
#include "scan/mesh.hpp"

namespace pigeonhole::scan {
namespace {

/// The layouts in which each digit has its own ninth of the cell. A calculator has its 1 at the bottom.
enum class Keypad : uint8_t { Telephone, Calculator };

Digit keyAt(Point place, Keypad keypad) {
  const auto third = [](float along) {
    return (along > 0.36F * straightCellSide ? 1 : 0) + (along > 0.64F * straightCellSide ? 1 : 0);
  };
  return Digit(3 * (keypad == Keypad::Calculator ? 2 - third(place.y) : third(place.y)) + third(place.x));
}

/// There is ink in the box, so the question is only which digit it is.
Guess guessMark(const Glyphs& glyphs, const Box& box) {
  Guess seen = guess(glyphs.closeUp(box));
  seen.costs[0] = std::ranges::max(seen.costs) + 1;
  seen.rebase();
  return seen;
}

/// Marks in a row may touch. Of the numbers of digits that would fit the box, takes that which reads best.
std::vector<Guess> guessRow(const Glyphs& glyphs, const Box& box, int usualWidth) {
  const int fewest =
      1 + std::max(10 * box.width() / (11 * box.height()), 10 * box.width() / (16 * usualWidth));
  const int most = std::max(fewest, 9 * box.width() / (4 * box.height()));
  std::vector<Guess> best;
  float bestMargin = -1;
  for (int count = fewest; count <= most; ++count) {
    std::vector<Guess> row;
    float margin = 0;
    for (const Box& part : glyphs.cut(box, count)) {
      row.push_back(guessMark(glyphs, part));
      margin += row.back().margin() / static_cast<float>(count);
    }
    if (margin <= bestMargin) continue;
    bestMargin = margin;
    best = std::move(row);
  }
  return best;
}

/// The shapes in the blank cells of a grid.
class Notes {
 public:
  Notes(const Image& straight, CellSet blanks) {
    for (const Cell cell : blanks) cells_.emplace_back(cell, Glyphs(straight, cell));
    usualHeight_ = median(&Box::height);
    // Most of a few marks may be 1s.
    usualWidth_ = std::max({median(&Box::width), usualHeight_ / 2, 1});
  }

  /// Dots and dashes are lower than any digit.
  bool mayBeDigits() const { return usualHeight_ >= straightCellSide / 10; }

  /// The keypad on which most of a sample of the marks stand in their places, if there is one.
  std::optional<Keypad> keypad() const {
    constexpr int decisive = 16;
    std::array<int, 2> evidence{};
    for (const auto& [cell, glyphs] : cells_) {
      for (const Box& box : glyphs.boxes()) {
        // A row of marks passes through the middle too.
        if (!hasUsualHeight(box) || keyAt(box.middle(), Keypad::Telephone).value() == 5) continue;
        const Guess seen = guessMark(glyphs, box);
        for (int i = 0; i < 2; ++i)
          evidence[i] += seen.costs[keyAt(box.middle(), Keypad(i)).value()] < 1 ? 1 : -2;
      }
      if (std::abs(std::ranges::max(evidence)) >= decisive) break;
    }
    if (std::ranges::max(evidence) <= 0) return std::nullopt;
    return evidence[0] >= evidence[1] ? Keypad::Telephone : Keypad::Calculator;
  }

  /// A mark's place tells more than its few pixels do.
  SeenMarks byPlace(Keypad keypad) const {
    SeenMarks seen;
    for (const auto& [cell, glyphs] : cells_) {
      for (const Box& box : glyphs.boxes()) {
        const int size = std::max(box.width(), box.height());
        if (2 * size > 3 * usualHeight_) {
          seen.unclear.add(cell);
        } else if (5 * size >= 2 * usualHeight_) {
          const Digit digit = keyAt(box.middle(), keypad);
          seen.marks[cell.index].add(digit);
          // A shape of an odd size may be a scrap of a frame.
          const bool isOdd = 5 * std::abs(box.height() - usualHeight_) > usualHeight_;
          if (isOdd && guessMark(glyphs, box).value() != digit.value()) seen.unclear.add(cell);
        }
      }
    }
    return seen;
  }

  SeenMarks byShape() const {
    constexpr float legible = 2.5F;
    SeenMarks seen;
    int lead = 0;
    for (const auto& [cell, glyphs] : cells_) {
      DigitSet& marks = seen.marks[cell.index];
      for (const Box& box : glyphs.boxes()) {
        if (!hasUsualHeight(box)) {
          seen.unclear.add(cell);
          continue;
        }
        for (const Guess& mark : guessRow(glyphs, box, usualWidth_)) {
          const Digit digit = Digit::ofValue(mark.value());
          const bool clear = mark.margin() >= legible && !marks.has(digit);
          if (!clear) seen.unclear.add(cell);
          lead += clear && mark.handwriting < 0 ? 1 : -1;
          marks.add(digit);
        }
      }
    }
    return lead > 0 ? seen : SeenMarks{};
  }

 private:
  int median(int (Box::*measure)() const) const {
    std::vector<int> sizes;
    for (const auto& [cell, glyphs] : cells_) {
      for (const Box& box : glyphs.boxes()) sizes.push_back((box.*measure)());
    }
    return medianOf(std::move(sizes));
  }

  bool hasUsualHeight(const Box& box) const {
    return 10 * box.height() >= 6 * usualHeight_ && 10 * box.height() <= 16 * usualHeight_;
  }

  std::vector<std::pair<Cell, Glyphs>> cells_;
  int usualHeight_ = 0;
  int usualWidth_ = 0;
};

/// Some grids put a sign in every blank, which reads as the same lone mark nearly everywhere.
bool areFillers(const Marks& marks, CellSet blanks) {
  return std::ranges::any_of(all<Digit>, [&](Digit digit) {
    const CellSet lone = cellsWhere(blanks, [&](Cell cell) { return marks[cell.index] == DigitSet{digit}; });
    return lone.size() > 9 && 10 * lone.size() > 9 * blanks.size();
  });
}

}  // namespace

SeenMarks readMarks(const Image& straight, const Grid& values) {
  if (!isEvenlyLit(straight)) return {};
  const CellSet blanks = CellSet::full() - filledCells(values);
  const Notes notes(straight, blanks);
  if (!notes.mayBeDigits()) return {};
  const std::optional<Keypad> keypad = notes.keypad();
  const SeenMarks seen = keypad ? notes.byPlace(*keypad) : notes.byShape();
  return areFillers(seen.marks, blanks) ? SeenMarks{} : seen;
}

}  // namespace pigeonhole::scan
