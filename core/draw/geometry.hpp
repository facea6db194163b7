// Places in a picture, where a cell is 100 units wide. They are whole numbers, so that every machine draws
// the same bytes. web/board/board.css puts the candidates at the same places.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "draw/picture.hpp"

namespace pigeonhole::draw {

inline constexpr int cellSide = 100;
inline constexpr int halfCell = cellSide / 2;

struct Point {
  int x = 0;
  int y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(int times) const { return {x * times, y * times}; }
  bool operator==(const Point&) const = default;
  /// A quarter turn clockwise.
  Point turned() const { return {-y, x}; }
  int64_t squared() const { return (int64_t{x} * x) + (int64_t{y} * y); }
};

/// Times a fraction, to the nearest unit. The denominator must be positive.
Point scaled(Point vector, int64_t numerator, int64_t denominator);
int lengthOf(Point vector);
/// The same direction at another length. Nothing stays nothing.
Point withLength(Point vector, int length);

/// Cells by their numbers in reading order.
using Cells = std::vector<int>;

inline bool contains(const Cells& cells, int cell) { return std::ranges::find(cells, cell) != cells.end(); }

/// A digit in a cell. The digit is 0 for the cell as a whole.
struct Spot {
  int cell = 0;
  int digit = 0;
};

/// The numbers in a name such as `5r1c2` or `R0C3`. One that is missing is negative, as all are in a bad
/// name.
struct Numbers {
  int digit = -1;
  int row = -1;
  int column = -1;
};
Numbers numbersIn(std::string_view name);

/// A cell or a candidate, if a grid of this size has it.
std::optional<Spot> spotNamed(const Json& name, int size);
std::string nameOf(Spot spot, int size);
/// The cells of those names that the grid has.
Cells cellsNamed(const Json& names, int size);

Point centreOf(int cell, int size);

/// The small grid in which a cell shows its candidates: how many across, and how many down.
Point candidateGrid(int size);
Point centreOf(Spot candidate, const Picture& picture);

}  // namespace pigeonhole::draw
