// A picture's text alternative.
#include "draw/geometry.hpp"
#include "draw/svg.hpp"

namespace pigeonhole::draw {
namespace {

std::string wordsFor(const Square& square, const Picture& picture) {
  if (square.digit != 0) {
    const std::string digit = std::to_string(square.digit);
    return square.kind == Square::Kind::Given ? digit
                                              : say(picture.language, "picture.placed", {{"digit", digit}});
  }
  std::string digits;
  for (int digit = 1; digit <= picture.size; ++digit) {
    if ((square.shown() & bitOf(digit)) != 0)
      digits.append(digits.empty() ? "" : " ").append(std::to_string(digit));
  }
  return say(picture.language, digits.empty() ? "picture.blank" : "picture.candidates", {{"digits", digits}});
}

std::string wordsForRow(int row, const Picture& picture) {
  const auto first = picture.cells.begin() + (row * picture.size);
  const auto isEmpty = [](const Square& square) { return square.digit == 0 && square.shown() == 0; };
  const bool areAllEmpty = std::all_of(first, first + picture.size, isEmpty);
  std::string cells;
  for (int column = 0; column < picture.size; ++column) {
    if (column > 0) cells += say(picture.language, "picture.comma");
    cells += wordsFor(first[column], picture);
  }
  return say(picture.language, areAllEmpty ? "picture.empty-row" : "picture.row",
             {{"row", std::to_string(row + 1)}, {"cells", cells}});
}

}  // namespace

std::string titleOf(const Picture& picture) {
  if (!picture.title.empty()) return picture.title;
  if (const std::string_view own = picture.puzzle["title"].string(); !own.empty()) return std::string(own);
  return say(picture.language, "picture.title", {{"size", std::to_string(picture.size)}});
}

std::string descriptionOf(const Picture& picture) {
  std::vector<std::string> sentences = picture.notes;
  for (int row = 0; row < picture.size; ++row) sentences.push_back(wordsForRow(row, picture));
  std::string text;
  for (const std::string& sentence : sentences) {
    if (!text.empty() && !sentence.empty() && picture.language == Language::English) text += ' ';
    text += sentence;
  }
  return text;
}

}  // namespace pigeonhole::draw
