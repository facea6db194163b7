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
  Scene(const Sources& sources, Dice& dice)
      : dice_(dice),
        face_(pickFace(sources.families, dice)),
        photo_(dice.chance(0.72F)),
        height_(dice.between(0.32F, 0.82F)),
        pen_(sources.hands, canvas_, dice) {}

  Sample invent() {
    if (!photo_ && dice_.chance(0.3F)) return inventCloseUp();
    if (photo_) drawBlemishes();
    if (!photo_ && dice_.chance(0.3F)) drawTile();
    // A closer look at a digit leaves the lines out.
    if (dice_.chance(0.85F)) drawGridLines();
    if (dice_.chance(0.04F)) drawCage();
    Sample sample;
    if (dice_.chance(0.8F)) {
      sample.label = 1 + dice_.below(9);
      sample.handwritten = dice_.chance(photo_ ? 0.64F : 0.05F);
      sample.handwritten ? writeDigit(sample.label) : printDigit(sample.label);
    } else if (dice_.chance(photo_ ? 0.1F : 0.9F)) {
      drawPencilMarks();
    } else if (photo_ && dice_.chance(0.4F)) {
      writeNoDigit();
    }
    sample.patch = develop(sample);
    if (sample.label != 0 && dice_.chance(sample.handwritten ? 0.03F : 0.1F)) turn(sample);
    return sample;
  }

 private:
  static const Face& pickFace(const std::vector<Family>& families, Dice& dice) {
    for (;;) {
      const Face& face = dice.pick(dice.pick(families));
      if (!face.italic || dice.chance(0.12F)) return face;
    }
  }

  /// One pencil mark, cut out of its cell and enlarged. It was only a few pixels high.
  Sample inventCloseUp() {
    Sample sample{.label = 1 + dice_.below(9)};
    const Placement placement{.middle = spotWithin(0.06F),
                              .height = dice_.between(0.48F, 0.66F),
                              .stretch = 1 + dice_.around(0.3F),
                              .spread = dice_.between(1, 1.5F)};
    canvas_.drawGlyph(face_.large[sample.label - 1], placement, 1);
    const float pixelSize = dice_.between(1, placement.height * scan::patchSide / 4.5F);
    sample.patch = exposed(enlarged(canvas_.patch(), pixelSize, dice_), 0.2F, dice_);
    return sample;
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

  /// The dashes of a killer's cage, and its sum.
  void drawCage() {
    const float reach = dice_.between(0.36F, 0.44F);
    const int dashes = 4 + dice_.below(6);
    const float pitch = 2 * reach / static_cast<float>(dashes);
    const float ink = dice_.between(0.4F, 1);
    for (int edge = 0; edge < 4; ++edge) {
      if (dice_.chance(0.35F)) continue;
      const float place = edge % 2 == 0 ? -reach : reach;
      const auto spotAt = [&](float along) {
        return edge < 2 ? Spot{.x = place, .y = along} : Spot{.x = along, .y = place};
      };
      for (int dash = 0; dash < dashes; ++dash) {
        const float start = (pitch * static_cast<float>(dash)) - reach;
        canvas_.drawStroke(spotAt(start), spotAt(start + (pitch / 2)), 0.02F, ink);
      }
    }
    const float height = dice_.between(0.12F, 0.2F);
    for (int figure = dice_.below(3); figure-- > 0;) {
      const Spot spot{.x = (0.7F * height * static_cast<float>(figure)) - 0.36F, .y = -0.33F};
      canvas_.drawGlyph(face_.small[dice_.below(9)], {.middle = spot, .height = height}, ink);
    }
  }

  Spot digitSpot() { return spotWithin(std::min(0.17F, 0.52F - (height_ / 2))); }

  void printDigit(int digit) {
    const Placement placement{.middle = digitSpot(),
                              .height = height_,
                              .stretch = 1 + dice_.around(0.28F),
                              .tilt = dice_.around(photo_ ? 0.08F : 0.02F),
                              .slant = dice_.around(0.06F),
                              .spread = dice_.chance(0.3F) ? dice_.between(1, 3) : 1};
    canvas_.drawGlyph(face_.large[digit - 1], placement, 1);
  }

  void writeDigit(int digit) {
    height_ += 0.04F;
    Spot middle = spotWithin(0.2F);
    if (height_ < 0.62F && dice_.chance(0.06F)) {
      // A second thought, squeezed in beside the first.
      middle.x = dice_.chance(0.7F) ? 0.19F : -0.19F;
      const float struckHeight = dice_.between(0.25F, 0.42F);
      writeAndStrikeOut({.x = -1.2F * middle.x, .y = dice_.around(0.25F)}, struckHeight);
    } else if (height_ > 0.45F && dice_.chance(0.12F)) {
      writeNotes(1 + dice_.below(3));
    }
    if (dice_.chance(0.08F)) writeNextDoor();
    pen_.write(digit, middle, height_);
  }

  void writeNoDigit() {
    if (dice_.chance(0.35F)) {
      writeAndStrikeOut(digitSpot(), std::min(height_, 0.7F));
    } else if (dice_.chance(0.8F)) {
      writeNotes(1 + dice_.below(4));
    } else {
      writeNextDoor();
    }
    height_ = 0.4F;
  }

  void writeAndStrikeOut(Spot middle, float height) {
    pen_.write(1 + dice_.below(9), middle, height);
    pen_.strikeOut(middle, height);
  }

  /// Small digits along the top or the bottom, or in the corners.
  void writeNotes(int count) {
    const float height = dice_.between(0.15F, 0.28F);
    const bool inCorners = dice_.chance(0.4F);
    const float row = dice_.chance(0.75F) ? -0.31F : 0.31F;
    const float start = dice_.between(-0.35F, 0.35F - (0.2F * static_cast<float>(count - 1)));
    const float side = dice_.chance(0.5F) ? -0.32F : 0.32F;
    for (int i = 0; i < count; ++i) {
      const Spot spot = inCorners ? Spot{.x = i % 2 == 0 ? side : -side, .y = i < 2 ? row : -row}
                                  : Spot{.x = start + (0.2F * static_cast<float>(i)), .y = row};
      pen_.write(1 + dice_.below(9), spot, height);
    }
  }

  /// A digit that overflows from the cell above or below.
  void writeNextDoor() {
    const Spot middle{.x = dice_.around(0.3F), .y = dice_.chance(0.7F) ? -0.78F : 0.78F};
    const float height = dice_.between(0.6F, 0.85F);
    pen_.write(1 + dice_.below(9), middle, height);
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

  scan::Patch onScreen() {
    const bool thumbnail = dice_.chance(0.15F);
    return thumbnail ? enlarged(canvas_.patch(), dice_.between(1, height_ * scan::patchSide / 6), dice_)
                     : captured(canvas_.patch(), dice_);
  }

  scan::Patch develop(const Sample& sample) {
    // Fine strokes do not survive the blur that print does.
    const float blurLimit =
        std::min(2.1F, (sample.handwritten ? 0.075F : 0.125F) * height_ * scan::patchSide);
    const scan::Patch ink = photo_ ? photographed(canvas_.patch(), blurLimit, dice_) : onScreen();
    if (sample.label == 0) return exposed(ink, dice_.between(0.4F, 1.1F), dice_);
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
  Pen pen_;
};

}  // namespace

Sample inventSample(const Sources& sources, Dice& dice) { return Scene(sources, dice).invent(); }

}  // namespace pigeonhole::training
