#include "draw/svg.hpp"

#include "draw/overlay.hpp"
#include "draw/palette.hpp"
#include "draw/rules.hpp"
#include "draw/squares.hpp"

namespace pigeonhole::draw {
namespace {

/// Room for the frame's own width.
constexpr int padding = 8;
constexpr int roomForLabels = 30;

/// A cell's region, which is negative for none. A prime size has no boxes.
int64_t regionOf(const Picture& picture, int cell) {
  const Json& json = cellIn(picture.puzzle, cell);
  if (std::ranges::count(json.members(), "region", &Json::Member::key) != 0)
    return json["region"].integer(-1);
  const int size = picture.size;
  int height = 1;
  for (int tried = 2; tried * tried <= size; ++tried) height = size % tried == 0 ? tried : height;
  return (cell / size / height * height) + (cell % size * height / size);
}

/// The lines between regions, each straight run as one stroke. Regions that are just the rows have none.
Trace bordersOf(const Picture& picture) {
  const int size = picture.size;
  Trace borders;
  bool areRows = true;
  for (const bool isUpright : {true, false}) {
    const auto corner = [&](int line, int at) {
      return (isUpright ? Point{line, at} : Point{at, line}) * cellSide;
    };
    for (int line = 1; line < size; ++line) {
      bool isDrawing = false;
      for (int at = 0; at <= size; ++at) {
        const int cell = isUpright ? (at * size) + line : (line * size) + at;
        const bool parts =
            at < size && regionOf(picture, cell) != regionOf(picture, cell - (isUpright ? 1 : size));
        if (parts != isDrawing) borders.reach(corner(line, at), parts);
        isDrawing = parts;
        areRows = areRows && !(parts && isUpright);
      }
    }
  }
  return areRows ? Trace() : borders;
}

void drawGrid(Canvas& canvas, const Picture& picture) {
  const int side = picture.size * cellSide;
  Trace hairlines;
  for (int at = cellSide; at < side; at += cellSide)
    hairlines.move({at, 0}).line({at, side}).move({0, at}).line({side, at});
  canvas.path(hairlines, {"", "hairline", 2});
  canvas.path(bordersOf(picture), {"", "frame", 5, "", R"(class="borders" stroke-linecap="square")"});
  canvas.box({side / 2, side / 2}, {side, side}, 0, {"", "frame", 6});
}

void drawLabels(Canvas& canvas, int size, Margin margin) {
  constexpr int fontSize = 22;
  constexpr int distance = 21;
  canvas.start("g").set("class", "labels").set("font-size", fontSize).use({.fill = "muted"}).add(">");
  // Beside clues, bare numbers would be taken for more of them.
  const bool isBare = margin.top + margin.right + margin.bottom + margin.left == 0;
  for (int line = 0; line < size; ++line) {
    const std::string number = std::to_string(line + 1);
    const int middle = (line * cellSide) + halfCell;
    canvas.textInGroup({middle, -margin.top - distance}, isBare ? number : "c" + number, fontSize);
    canvas.textInGroup({-margin.left - distance, middle}, isBare ? number : "r" + number, fontSize);
  }
  canvas.close();
}

void openFile(Canvas& canvas, const Picture& picture, Margin margin) {
  const int before = padding + (picture.labels ? roomForLabels : 0);
  const Point corner{-margin.left - before, -margin.top - before};
  const int end = (picture.size * cellSide) + padding;
  const Point extent = Point{end + margin.right, end + margin.bottom} - corner;
  // 60 pixels to a cell.
  const Point pixels = scaled(extent, 3, 5);
  TextBuffer view;
  view << corner.x << ' ' << corner.y << ' ' << extent.x << ' ' << extent.y;
  canvas.start("svg").set("xmlns", "http://www.w3.org/2000/svg").set("viewBox", view.view());
  canvas.set("width", pixels.x).set("height", pixels.y).set("role", "img");
  canvas.set("lang", languageTags[static_cast<size_t>(picture.language)]);
  canvas.add(R"( font-family="Arial, Helvetica, sans-serif" text-anchor="middle")");
  canvas.add(R"( fill="none" stroke-linejoin="round">)");
  canvas.start("title").content(titleOf(picture), "title");
  canvas.start("desc").content(descriptionOf(picture), "desc");
  canvas.start("rect").set("x", corner.x).set("y", corner.y).set("width", extent.x).set("height", extent.y);
  canvas.use({.fill = "surface"}).end();
}

/// In the order of web/board/overlay.ts.
void drawLayers(Canvas& canvas, const Picture& picture, const RuleShapes& rules) {
  const Json overlay = overlayOf(picture);
  drawGrounds(canvas, picture);
  drawGrid(canvas, picture);
  canvas.add(rules.under);
  canvas.add(overlay["areas"].string());
  canvas.add(rules.over);
  if (!picture.links.items().empty()) {
    canvas.open("links", {}, picture.drawing.isNull() ? 100 : ownWorkUnderHint);
    canvas.add(overlay["links"].string());
    canvas.close();
  }
  for (const Json& arrow : overlay["arrows"].items()) {
    canvas.open("arrow");
    canvas.add(arrow.string());
    canvas.close();
  }
  canvas.add(overlay["numbers"].string());
  if (!rules.under.empty()) drawHalos(canvas, picture);
  drawWriting(canvas, picture);
}

}  // namespace

std::string svgOf(const Picture& picture) {
  const RuleShapes rules = shapesOfRules(picture.puzzle);
  Picture laidOut = picture;
  laidOut.cells.resize(picture.size * picture.size);
  for (size_t cell = 0; cell < std::min(rules.rooms.size(), laidOut.cells.size()); ++cell)
    laidOut.cells[cell].room = rules.rooms[cell];
  Canvas canvas;
  openFile(canvas, laidOut, rules.margin);
  drawLayers(canvas, laidOut, rules);
  if (picture.labels) drawLabels(canvas, picture.size, rules.margin);
  canvas.add("</svg>");
  return inColoursOf(picture.theme, canvas.markup());
}

}  // namespace pigeonhole::draw
