#include "samples.hpp"

#include <algorithm>
#include <span>

#include "camera.hpp"
#include "canvas.hpp"
#include "handwriting.hpp"
#include "scan/layers.hpp"

namespace pigeonhole::training {
namespace {

/// One cell in the making.
class Scene {
 public:
  Scene(const std::vector<Family>& families, Dice& dice)
      : dice_(dice),
        face_(pickFace(families, dice)),
        photo_(dice.chance(0.62F)),
        height_(dice.between(0.34F, 0.8F)) {}

  Sample invent() {
    if (photo_) drawBlemishes();
    if (!photo_ && dice_.chance(0.3F)) drawTile();
    drawGridLines();
    Sample sample;
    if (dice_.chance(0.72F)) {
      sample.label = 1 + dice_.below(9);
      sample.handwritten = photo_ && dice_.chance(0.12F);
      drawDigit(sample.label, sample.handwritten);
    } else if (dice_.chance(photo_ ? 0.2F : 0.9F)) {
      drawPencilMarks();
    }
    sample.patch = develop(sample.label != 0);
    if (sample.label != 0 && dice_.chance(0.1F)) turn(sample);
    return sample;
  }

 private:
  static const Face& pickFace(const std::vector<Family>& families, Dice& dice) {
    for (;;) {
      const Face& face = dice.pick(dice.pick(families));
      if (!face.italic || dice.chance(0.12F)) return face;
    }
  }

  Spot spotWithin(float limit) { return {.x = dice_.around(limit), .y = dice_.around(limit)}; }

  void drawGridLines() {
    const Spot shift = spotWithin(0.08F);
    const float sign = !photo_ && dice_.chance(0.15F) ? -1 : 1;
    for (int edge = 0; edge < 4; ++edge) {
      if (dice_.chance(0.08F)) continue;
      const bool thick = dice_.chance(0.35F);
      const float width = thick ? dice_.between(0.04F, 0.17F) : dice_.between(0.015F, 0.05F);
      const float ink = sign * dice_.between(thick ? 0.5F : 0.15F, 1.4F);
      const float place = edge % 2 == 0 ? -0.5F : 0.5F;
      const float start = place + dice_.around(0.03F);
      const float end = place + dice_.around(0.03F);
      if (edge < 2) {
        canvas_.drawStroke({.x = start + shift.x, .y = -0.6F}, {.x = end + shift.x, .y = 0.6F}, width, ink);
      } else {
        canvas_.drawStroke({.x = -0.6F, .y = start + shift.y}, {.x = 0.6F, .y = end + shift.y}, width, ink);
      }
    }
  }

  /// A rounded tile, a round highlight, or the frame of the selected cell.
  void drawTile() {
    const Spot middle = spotWithin(0.04F);
    const float halfSide = dice_.between(0.39F, 0.49F);
    const float radius = dice_.chance(0.45F) ? halfSide : dice_.between(0.02F, 0.2F);
    canvas_.drawSurround(middle, halfSide, radius, dice_.between(-0.6F, 1.2F));
    if (dice_.chance(0.3F)) canvas_.drawSurround(middle, halfSide + 0.05F, radius + 0.05F, 0);
  }

  /// Print showing through from the back of the page, specks and scratches.
  void drawBlemishes() {
    for (int ghosts = dice_.chance(0.3F) ? 1 + dice_.below(3) : 0; ghosts > 0; --ghosts) {
      const Placement mirrored{
          .middle = spotWithin(0.5F), .height = dice_.between(0.25F, 0.8F), .stretch = -1};
      const Glyph& glyph = face_.large[dice_.below(9)];
      canvas_.drawGlyph(glyph, mirrored, dice_.between(0.03F, 0.2F));
    }
    for (int specks = dice_.chance(0.2F) ? 1 + dice_.below(2) : 0; specks > 0; --specks) {
      const bool scratch = dice_.chance(0.4F);
      const Spot from = spotWithin(0.6F);
      const Spot run = spotWithin(scratch ? 0.9F : 0.12F);
      const float width = dice_.between(0.02F, scratch ? 0.08F : 0.16F);
      const float ink = dice_.between(0.1F, scratch ? 0.3F : 0.8F);
      canvas_.drawStroke(from, {.x = from.x + run.x, .y = from.y + run.y}, width, ink);
    }
  }

  void drawDigit(int digit, bool byHand) {
    Placement placement{.middle = spotWithin(std::min(0.17F, 0.52F - (height_ / 2))),
                        .height = height_,
                        .stretch = 1 + dice_.around(0.28F),
                        .tilt = dice_.around(photo_ ? 0.08F : 0.02F),
                        .slant = dice_.around(0.06F),
                        .spread = dice_.chance(0.3F) ? dice_.between(1, 3) : 1};
    if (byHand) {
      placement.slant = 0.1F + dice_.around(0.35F);
      placement.tilt = dice_.around(0.2F);
      writeByHand(canvas_, digit, placement, dice_.between(0.6F, 1), dice_);
    } else {
      canvas_.drawGlyph(face_.large[digit - 1], placement, 1);
    }
  }

  /// Marks stand each in its own ninth of the cell, or in a line through the middle or along the top.
  void drawPencilMarks() {
    const bool keypad = dice_.chance(0.7F);
    const float height = dice_.between(0.13F, 0.27F);
    const float ink = dice_.between(0.4F, 1.2F);
    const float pitch = keypad ? dice_.between(0.25F, 0.33F) : height * dice_.between(0.7F, 0.95F);
    const float share = dice_.between(0.1F, 0.9F);
    const int inLine = 1 + dice_.below(std::min(6, static_cast<int>(0.9F / pitch)));
    Spot middle = spotWithin(0.06F);
    if (!keypad && dice_.chance(0.35F)) middle.y -= 0.28F;
    for (int i = 0; i < (keypad ? 9 : inLine); ++i) {
      if (keypad && !dice_.chance(share)) continue;
      const int row = keypad ? (i / 3) - 1 : 0;
      const float column =
          keypad ? static_cast<float>((i % 3) - 1) : static_cast<float>((2 * i) + 1 - inLine) / 2;
      const Spot spot{.x = middle.x + (pitch * column), .y = middle.y + (pitch * static_cast<float>(row))};
      // Hints pick a mark out with a disc of colour.
      if (keypad && dice_.chance(0.04F)) canvas_.drawStroke(spot, spot, pitch, dice_.between(0.2F, 0.8F));
      canvas_.drawGlyph(face_.small[keypad ? i : dice_.below(9)], {.middle = spot, .height = height}, ink);
    }
    height_ = 0.4F;
  }

  scan::Patch develop(bool hasDigit) {
    const float blurLimit = std::min(2.1F, 0.125F * height_ * scan::patchSide);
    const scan::Patch ink =
        photo_ ? photographed(canvas_.patch(), blurLimit, dice_) : captured(canvas_.patch(), dice_);
    if (!hasDigit) return exposed(ink, dice_.between(0.4F, 1.1F), dice_);
    // The grid's other digits may be stronger: this one lies in shadow, or is the player's.
    const float strength = std::ranges::max(std::span(ink).subspan((16 * scan::patchSide) + 7, 18));
    const float others = dice_.chance(0.25F) ? dice_.between(1.5F, 3.6F) : 1;
    return exposed(ink, std::max(strength, 0.2F) * others, dice_);
  }

  /// Upside down, a 6 or a 9 is the other, and a 1 or an 8 may be itself.
  void turn(Sample& sample) {
    const int quarters = 1 + dice_.below(3);
    if (quarters == 2 && (sample.label == 1 || sample.label == 6 || sample.label >= 8)) return;
    for (int i = 0; i < quarters; ++i) sample.patch = scan::turned(sample.patch);
    sample.label = scan::turnedClass;
  }

  Dice& dice_;
  const Face& face_;
  bool photo_;
  /// Of a digit, in cells.
  float height_;
  Canvas canvas_;
};

}  // namespace

Sample inventSample(const std::vector<Family>& families, Dice& dice) {
  return Scene(families, dice).invent();
}

}  // namespace pigeonhole::training
