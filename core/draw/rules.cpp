#include "draw/rules.hpp"

#include "draw/sheet.hpp"

namespace pigeonhole::draw {
namespace {

void drawKinds(Sheet& sheet, std::span<const KindLook> kinds) {
  for (const auto& [key, draw] : kinds) {
    const Json::Array& items = sheet.puzzle[key].items();
    if (items.empty()) continue;
    // The prefix keeps `arrow` and `line` apart from the classes of a hint.
    const std::string kind = std::string("kind-").append(key);
    sheet.under.open(kind);
    sheet.over.open(kind);
    sheet.index = 0;
    for (const Json& item : items) {
      draw(sheet, item);
      ++sheet.index;
    }
    sheet.under.close();
    sheet.over.close();
  }
}

/// The colours that a setter has given to cells.
void shadeCells(Sheet& sheet) {
  for (int cell = 0; cell < sheet.size * sheet.size; ++cell) {
    const std::string colour = colourIn(cellIn(sheet.puzzle, cell)["c"], "surface");
    if (colour == "surface") continue;
    sheet.under.box(centreOf(cell, sheet.size), {cellSide, cellSide}, 0,
                    {.fill = colour.c_str(), .more = R"(fill-opacity=".35")"});
  }
}

void drawDiagonal(Sheet& sheet, std::string_view key, Point from, Point to) {
  const Json& value = sheet.puzzle[key];
  if (!value.boolean(value.integer() != 0)) return;
  sheet.under.open("kind-diagonal", {.stroke = "#2f9fdc", .width = 4}, 70);
  sheet.under.path(Trace().move(from).line(to));
  sheet.under.close();
}

}  // namespace

RuleShapes shapesOfRules(const Json& puzzle) {
  Sheet sheet(puzzle);
  const int side = sheet.size * cellSide;
  shadeCells(sheet);
  drawKinds(sheet, shadingLooks());
  drawDiagonal(sheet, "diagonal-", {0, 0}, {side, side});
  drawDiagonal(sheet, "diagonal+", {0, side}, {side, 0});
  drawKinds(sheet, lineLooks());
  drawKinds(sheet, cosmeticLooks());
  drawKinds(sheet, clueLooks());
  return sheet.finished();
}

Json jsonOf(const RuleShapes& shapes) {
  const auto [top, right, bottom, left] = shapes.margin;
  const auto jsonOfRoom = [](Room room) {
    return room == Room() ? Json()
                          : Json::object({{"top", room.top}, {"bottom", room.bottom}, {"sides", room.sides}});
  };
  return Json::object(
      {{"under", shapes.under},
       {"over", shapes.over},
       {"margin", Json::object({{"top", top}, {"right", right}, {"bottom", bottom}, {"left", left}})},
       {"rooms", Json::arrayOf(shapes.rooms, jsonOfRoom)}});
}

}  // namespace pigeonhole::draw
