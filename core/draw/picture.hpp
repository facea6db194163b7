// What a picture shows, as plain data. Nothing in this folder depends on an engine or on the size of its
// grid, so the classic and the variants share it. docs/pictures.md describes the whole.
//
//   draw::Picture picture = draw::pictureOf(position);
//   picture.theme = draw::Theme::Print;
//   std::string svg = draw::svgOf(picture);
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json.hpp"
#include "words/catalogue.hpp"

namespace pigeonhole::draw {

inline constexpr int largestGrid = 16;

enum class Theme : uint8_t { Light, Dark, Print };
inline constexpr std::array<std::string_view, 3> themeIds = {"light", "dark", "print"};

/// How far a cell's candidates keep from its edges, in hundredths of the cell.
struct Room {
  static constexpr int usual = 5;
  int top = usual;
  int bottom = usual;
  int sides = usual;

  bool operator==(const Room&) const = default;
};

/// One cell, as the `CellView` of web/board has it.
struct Square {
  /// An assumed digit holds only inside a supposition. Pencilled candidates are the player's own.
  enum class Kind : uint8_t { Automatic, Given, Placed, Assumed, Pencil };

  /// 0 for a blank.
  int digit = 0;
  Kind kind = Kind::Automatic;
  /// Sets of digits, with bit 0 for the digit 1. Guests are there only because something is drawn on them.
  unsigned candidates = 0;
  unsigned corners = 0;
  unsigned guests = 0;
  /// Whether candidates stand in the centre and corner marks round them.
  bool centred = false;
  bool wrong = false;
  bool dimmed = false;
  /// The player's colours, from 1 to 6: the cell's as a set like those above, and each candidate's.
  unsigned colours = 0;
  std::array<uint8_t, largestGrid> tints{};
  Room room;

  unsigned shown() const { return candidates | corners | guests; }
};

constexpr unsigned bitOf(int digit) { return 1U << static_cast<unsigned>(digit - 1); }

struct Picture {
  int size = 9;
  /// The f-puzzles object whose regions and rules are drawn, which may be half-made. Null for the classic.
  Json puzzle;
  /// `size` × `size` of them, in reading order.
  std::vector<Square> cells;
  /// A hint: `{areas, bands, arrows, marks}`, as draw/steps.hpp makes it.
  Json drawing;
  /// The player's links: a list of `{from, to, strong}`.
  Json links;

  Theme theme = Theme::Light;
  /// Whether the rows and columns are numbered.
  bool labels = false;
  Language language = Language::English;
  /// The picture's name. If empty, the puzzle's title or else a plain one.
  std::string title;
  /// Sentences for the text alternative, which lists the digits after them.
  std::vector<std::string> notes;
};

/// The digits and rules of `{givens, placed}`, of a record of version 2 or of an f-puzzles object. It has no
/// candidates but those that an f-puzzles object gives as clues. What makes no sense is left out.
Picture pictureOf(const Json& position);

/// Writes a line of digits, as `solve` prints it, into the blank cells.
void fillIn(Picture& picture, std::string_view solution);

/// What an f-puzzles object says of a cell. Null if its grid lacks it.
const Json& cellIn(const Json& puzzle, int cell);

/// The `size` of an f-puzzles object or a board. One that cannot be drawn counts as 9.
int sizeOf(const Json& holder);

/// A board as the page has it: `{size, puzzle, cells, drawing, links}`.
Picture pictureOfBoard(const Json& board);

}  // namespace pigeonhole::draw
