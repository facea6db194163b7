#include "draw/picture.hpp"

#include "draw/geometry.hpp"

namespace pigeonhole::draw {
namespace {

void write(Picture& picture, Spot spot, Square::Kind kind) {
  Square& square = picture.cells[spot.cell];
  if (square.digit == 0 && spot.digit >= 1 && spot.digit <= picture.size) square = {spot.digit, kind};
}

/// Digits above 9 are letters from `A`.
void writeLine(Picture& picture, std::string_view line, Square::Kind kind) {
  for (int cell = 0; cell < std::min(std::ssize(line), std::ssize(picture.cells)); ++cell)
    write(picture, {cell, line[cell] >= 'A' ? line[cell] - 'A' + 10 : line[cell] - '0'}, kind);
}

int digitIn(const Json& value, int size) {
  return value.integer() >= 1 && value.integer() <= size ? static_cast<int>(value.integer()) : 0;
}

}  // namespace

const Json& cellIn(const Json& puzzle, int cell) {
  static const Json none;
  const size_t size = sizeOf(puzzle);
  const Json::Array& rows = puzzle["grid"].items();
  if (cell / size >= rows.size()) return none;
  const Json::Array& row = rows[cell / size].items();
  return cell % size < row.size() ? row[cell % size] : none;
}

Picture pictureOf(const Json& position) {
  const bool isBare = position.has("grid");
  Picture picture{.puzzle = isBare ? position : position["puzzle"]};
  picture.size = sizeOf(picture.puzzle);
  picture.cells.resize(picture.size * picture.size);
  for (int cell = 0; cell < picture.size * picture.size; ++cell) {
    const Json& json = cellIn(picture.puzzle, cell);
    for (const Json& mark : json["givenPencilMarks"].items()) {
      if (const int digit = digitIn(mark, picture.size)) picture.cells[cell].candidates |= bitOf(digit);
    }
    const bool isGiven = json["given"].boolean(json["given"].integer() != 0);
    // A record's position is its `placed` alone.
    if (isGiven || isBare)
      write(picture, {cell, digitIn(json["value"], picture.size)},
            isGiven ? Square::Kind::Given : Square::Kind::Placed);
  }
  writeLine(picture, position["givens"].string(), Square::Kind::Given);
  fillIn(picture, position["placed"].string());
  for (const Json& name : position["placed"].items()) {
    if (const std::optional<Spot> spot = spotNamed(name, picture.size))
      write(picture, *spot, Square::Kind::Placed);
  }
  return picture;
}

void fillIn(Picture& picture, std::string_view solution) {
  writeLine(picture, solution, Square::Kind::Placed);
}

}  // namespace pigeonhole::draw
