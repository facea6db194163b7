// A picture of the board as the page has it.
#include "draw/geometry.hpp"

namespace pigeonhole::draw {
namespace {

int numberWithin(const Json& json, int least, int most, int otherwise) {
  const int64_t number = json.integer(otherwise);
  return number < least || number > most ? otherwise : static_cast<int>(number);
}

Square squareOf(const Json& cell, int size) {
  constexpr std::array<std::string_view, 5> kindIds = {"automatic", "given", "placed", "assumed", "pencil"};
  constexpr int colourCount = 6;
  const auto setAt = [&](std::string_view key) { return static_cast<unsigned>(cell[key].integer()); };
  const auto edgeAt = [&](std::string_view key) {
    return numberWithin(cell["room"][key], 0, halfCell, Room::usual);
  };
  const auto kind = std::ranges::find(kindIds, cell["kind"].string()) - kindIds.begin();
  Square square{.digit = numberWithin(cell["digit"], 0, size, 0),
                .kind = static_cast<Square::Kind>(kind % kindIds.size()),
                .candidates = setAt("candidates"),
                .corners = setAt("corners"),
                .guests = setAt("guests"),
                .centred = cell["centred"].boolean(),
                .wrong = cell.has("fault"),
                .dimmed = cell["dimmed"].boolean(),
                .room = {edgeAt("top"), edgeAt("bottom"), edgeAt("sides")}};
  for (const Json& colour : cell["colours"].items())
    square.colours |= bitOf(numberWithin(colour, 1, colourCount, 1));
  for (const auto& [key, colour] : cell["tints"].members()) {
    const int digit = numbersIn(key).digit;
    if (digit >= 1 && digit <= size) square.tints[digit - 1] = numberWithin(colour, 1, colourCount, 0);
  }
  return square;
}

}  // namespace

int sizeOf(const Json& holder) { return numberWithin(holder["size"], 2, largestGrid, 9); }

Picture pictureOfBoard(const Json& board) {
  Picture picture{
      .size = sizeOf(board), .puzzle = board["puzzle"], .drawing = board["drawing"], .links = board["links"]};
  const Json::Array& cells = board["cells"].items();
  for (int cell = 0; cell < picture.size * picture.size; ++cell)
    picture.cells.push_back(cell < std::ssize(cells) ? squareOf(cells[cell], picture.size) : Square());
  return picture;
}

}  // namespace pigeonhole::draw
