// What the kinds of rule are drawn on. To add a kind, give it a function and a row in one of the tables.
#pragma once

#include <span>

#include "draw/rules.hpp"

namespace pigeonhole::draw {

using Points = std::vector<Point>;

/// A middle grey, which shows on light and dark alike when it is translucent.
inline constexpr const char* clueGrey = "#8b909a";

/// For a cell that has an outline or a mark along an edge.
inline constexpr Room clearOfEdges{9, 9, 10};

class Sheet {
 public:
  explicit Sheet(const Json& fpuzzle);

  const Json& puzzle;
  int size;
  Canvas under;
  Canvas over;
  /// The place of the item in hand among those of its kind, from 0.
  int index = 0;

  Cells cellsOf(const Json& names) const { return cellsNamed(names, size); }
  /// The centre of a cell in the grid or just outside it.
  std::optional<Point> centreNamed(const Json& name) const;
  Points centresOf(const Json& names) const;
  bool isInside(Point point) const;

  /// Widens the margin to hold everything within `reach` of the point.
  void cover(Point point, int reach);
  /// Keeps a cell's candidates this far from its edges.
  void reserve(int cell, Room room);
  /// Small print in a cell's corner, after any that is there.
  void label(int cell, std::string_view words, const char* colour = "ink");
  /// A dashed outline, which lies further in where it shares a cell with an earlier one.
  void cage(const Cells& cells, std::string_view clue, const char* colour, const char* clueColour);

  RuleShapes finished();

 private:
  Margin margin_;
  std::vector<Room> rooms_;
  std::vector<int> labelWidths_;
  std::vector<int> cagesOver_;
};

struct KindLook {
  /// As f-puzzles has it.
  std::string_view key;
  void (*draw)(Sheet& sheet, const Json& item);
};

// In the order in which they are drawn.
std::span<const KindLook> shadingLooks();
std::span<const KindLook> cosmeticLooks();
std::span<const KindLook> lineLooks();
std::span<const KindLook> clueLooks();

/// An item's `value` as text, cut short if it is very long.
std::string clueOf(const Json& item);
int lettersIn(std::string_view words);

Trace traceThrough(const Points& points);
Point middleOf(const Points& points);
/// An open arrowhead whose tip is at the point.
void addChevron(Trace& trace, Point tip, Point direction, int size);

/// `#rrggbb` from a setter's colour, `surface` for white, `ink` for black, and otherwise `otherwise`.
std::string colourIn(const Json& value, const char* otherwise);

}  // namespace pigeonhole::draw
