#include "draw/geometry.hpp"

#include <cmath>

namespace pigeonhole::draw {
namespace {

int roundedQuotient(int64_t numerator, int64_t denominator) {
  const int64_t half = numerator < 0 ? -(denominator / 2) : denominator / 2;
  return static_cast<int>((numerator + half) / denominator);
}

/// IEEE 754 rounds a square root exactly, so this is the same everywhere.
int64_t rootOf(int64_t number) { return static_cast<int64_t>(std::sqrt(static_cast<double>(number))); }

}  // namespace

Point scaled(Point vector, int64_t numerator, int64_t denominator) {
  return {roundedQuotient(vector.x * numerator, denominator),
          roundedQuotient(vector.y * numerator, denominator)};
}

int lengthOf(Point vector) { return static_cast<int>(rootOf(vector.squared())); }

Point withLength(Point vector, int length) {
  constexpr int64_t precision = 64;
  const int64_t own = rootOf(vector.squared() * precision * precision);
  return own == 0 ? vector : scaled(vector, length * precision, own);
}

Numbers numbersIn(std::string_view name) {
  constexpr int largest = 99;
  Numbers numbers;
  int* number = &numbers.digit;
  for (const char letter : name) {
    if (letter == 'r' || letter == 'R') {
      number = &numbers.row;
    } else if (letter == 'c' || letter == 'C') {
      number = &numbers.column;
    } else if (letter >= '0' && letter <= '9' && *number <= largest) {
      *number = (std::max(*number, 0) * 10) + (letter - '0');
    } else {
      return {};
    }
  }
  return numbers;
}

std::optional<Spot> spotNamed(const Json& name, int size) {
  const auto [digit, row, column] = numbersIn(name.string());
  if (std::min(row, column) < 1 || std::max({digit, row, column}) > size) return std::nullopt;
  return Spot{((row - 1) * size) + column - 1, std::max(digit, 0)};
}

std::string nameOf(Spot spot, int size) {
  TextBuffer name;
  name << spot.digit << 'r' << (spot.cell / size) + 1 << 'c' << (spot.cell % size) + 1;
  return name.str();
}

Cells cellsNamed(const Json& names, int size) {
  Cells cells;
  for (const Json& name : names.items()) {
    if (const std::optional<Spot> spot = spotNamed(name, size)) cells.push_back(spot->cell);
  }
  return cells;
}

Point centreOf(int cell, int size) {
  return {(cell % size * cellSide) + halfCell, (cell / size * cellSide) + halfCell};
}

Point candidateGrid(int size) {
  const int across = static_cast<int>(rootOf(size - 1)) + 1;
  return {across, (size + across - 1) / across};
}

Point centreOf(Spot candidate, const Picture& picture) {
  const Point centre = centreOf(candidate.cell, picture.size);
  if (candidate.digit == 0) return centre;
  const auto [across, down] = candidateGrid(picture.size);
  const Room room = picture.cells[candidate.cell].room;
  const auto placeOf = [](int slot, int slots, int before, int after) {
    return before + roundedQuotient(((2 * slot) + 1) * (cellSide - before - after), 2 * slots) - halfCell;
  };
  const int index = candidate.digit - 1;
  return centre + Point{placeOf(index % across, across, room.sides, room.sides),
                        placeOf(index / across, down, room.top, room.bottom)};
}

}  // namespace pigeonhole::draw
