// What a setter has only drawn: f-puzzles' lines, shapes, text and cages without a rule.
#include <cmath>

#include "draw/sheet.hpp"

namespace pigeonhole::draw {
namespace {

/// A setter's script exports a rule together with a drawing of it, which it does not always tag.
bool repeatsARule(const Sheet& sheet, const Json& item) {
  if (item.has("fromConstraint")) return true;
  const auto isTheSame = [&](const Json& other) { return other["lines"] == item["lines"]; };
  return item.has("lines") && std::ranges::any_of(lineLooks(), [&](const KindLook& kind) {
           return std::ranges::any_of(sheet.puzzle[kind.key].items(), isTheSame);
         });
}

/// From a length in cells.
int unitsIn(const Json& length, double otherwise) {
  return static_cast<int>(std::lround(std::clamp(length.number(otherwise), 0.0, 16.0) * cellSide));
}

/// Unlike a rule's, these may lie in the margin.
Points placesOf(Sheet& sheet, const Json& names) {
  Points places;
  for (const Json& name : names.items()) {
    if (const std::optional<Point> centre = sheet.centreNamed(name)) places.push_back(*centre);
  }
  return places;
}

void drawFreeLine(Sheet& sheet, const Json& item) {
  if (repeatsARule(sheet, item)) return;
  const std::string colour = colourIn(item["outlineC"], clueGrey);
  // f-puzzles draws a line half as wide as its `width` says.
  const int width = std::max(2, unitsIn(item["width"], 0.25) / 2);
  sheet.under.open("strokes", {"", colour.c_str(), width, "", roundEnds}, 60);
  for (const Json& names : item["lines"].items()) {
    const Points line = placesOf(sheet, names);
    for (const Point point : line) sheet.cover(point, std::min(width, halfCell));
    sheet.under.path(traceThrough(line));
  }
  sheet.under.close();
}

/// A circle, a rectangle or text alone, in the middle of its cells.
void drawFigure(Sheet& sheet, const Json& item, Point extent, int rounding, int fontSize) {
  const Points places = placesOf(sheet, item["cells"]);
  if (places.empty() || repeatsARule(sheet, item)) return;
  const Point centre = middleOf(places);
  if (!sheet.isInside(centre)) sheet.cover(centre, halfCell);
  const std::string fill = colourIn(item["baseC"], "");
  const std::string stroke = colourIn(item["outlineC"], "");
  const std::string colour = colourIn(item["fontC"], "ink");
  // One between cells hides the grid's lines, as a dot does. One in a cell lies under its digits.
  const bool isBetween = places.size() > 1 && std::max(extent.x, extent.y) < cellSide;
  Canvas& canvas = isBetween ? sheet.over : sheet.under;
  const int angle = static_cast<int>(std::lround(std::clamp(item["angle"].number(), -360.0, 360.0)));
  TextBuffer turn;
  if (angle != 0) turn << "rotate(" << angle << ' ' << centre.x << ' ' << centre.y << ')';
  canvas.start("g").set("transform", turn.view()).add(">");
  if (extent != Point())
    canvas.box(centre, extent, rounding,
               {fill.c_str(), stroke.c_str(), 2, "", isBetween ? "" : R"(fill-opacity=".5")"});
  if (const std::string words = clueOf(item); !words.empty())
    canvas.text(centre, words, fontSize, {.fill = colour.c_str()});
  canvas.close();
}

void drawShape(Sheet& sheet, const Json& item, bool isRound) {
  const Point extent{unitsIn(item["width"], 0.5), unitsIn(item["height"], 0.5)};
  const int least = std::min(extent.x, extent.y);
  drawFigure(sheet, item, extent, isRound ? least / 2 : 0, std::max(16, least * 2 / 3));
}

void drawFreeText(Sheet& sheet, const Json& item) {
  drawFigure(sheet, item, {}, 0, unitsIn(item["size"], 0.5) * 4 / 5);
}

void drawFreeCage(Sheet& sheet, const Json& item) {
  // SudokuPad keeps settings, such as `title: …` and its fog, in cages that it does not show.
  const std::string clue = clueOf(item);
  const bool isSetting = clue.find(':') != std::string::npos || clue == "FOW" || clue == "FOGLIGHT";
  if (isSetting || repeatsARule(sheet, item)) return;
  sheet.cage(sheet.cellsOf(item["cells"]), clue, colourIn(item["outlineC"], "muted").c_str(),
             colourIn(item["fontC"], "ink").c_str());
}

}  // namespace

std::span<const KindLook> cosmeticLooks() {
  static constexpr auto looks = std::to_array<KindLook>({
      {"line", drawFreeLine},
      {"rectangle", [](Sheet& sheet, const Json& item) { drawShape(sheet, item, false); }},
      {"circle", [](Sheet& sheet, const Json& item) { drawShape(sheet, item, true); }},
      {"cage", drawFreeCage},
      {"text", drawFreeText},
  });
  return looks;
}

}  // namespace pigeonhole::draw
