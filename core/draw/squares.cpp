#include "draw/squares.hpp"

#include "draw/overlay.hpp"
#include "draw/sheet.hpp"

namespace pigeonhole::draw {
namespace {

/// The player's colours, as in web/board/marks.css. Each has a pattern for cells and a shape for candidates.
struct OwnColour {
  const char* hue;
  /// On a tile of 14 by 14.
  std::string_view pattern;
  /// In tenths of a candidate's radius. A disc has none.
  Points corners;
};

const OwnColour& ownColour(int number) {
  static const std::array<OwnColour, 6> colours = {{
      {"#56b0f0", "M0 0L14 14", {}},
      {"#f5a53c", "M5 7h3M5 6h3M5 8h3", {{-9, -9}, {9, -9}, {9, 9}, {-9, 9}}},
      {"#4fc78c", "M0 7h14", {{0, -13}, {13, 0}, {0, 13}, {-13, 0}}},
      {"#f58bb4", "M7 0v14", {{0, -14}, {12, 10}, {-12, 10}}},
      {"#b29cf5", "M14 0L0 14", {{-12, -10}, {12, -10}, {0, 14}}},
      {"#b0b4bc", "M0 0L14 14M14 0L0 14", {{-11, -11}, {11, -11}, {7, 0}, {11, 11}, {-11, 11}, {-7, 0}}},
  }};
  return colours[number - 1];
}

std::vector<int> numbersOf(unsigned set, int most) {
  std::vector<int> members;
  for (int number = 1; number <= most; ++number) {
    if ((set & bitOf(number)) != 0) members.push_back(number);
  }
  return members;
}

/// Several pictures may stand in one document, where equal ids must mean equal patterns.
std::string patternId(int colour, Theme theme) {
  return "pigeonhole-" + std::string(themeIds[static_cast<size_t>(theme)]) + "-" + std::to_string(colour);
}

void definePattern(Canvas& canvas, int colour, Theme theme) {
  const OwnColour& own = ownColour(colour);
  canvas.start("pattern").set("id", patternId(colour, theme)).set("width", 14).set("height", 14);
  canvas.set("patternUnits", "userSpaceOnUse").add(">");
  canvas.box({7, 7}, {14, 14}, 0, {.fill = own.hue, .more = R"(fill-opacity=".28")"});
  canvas.start("path").set("d", own.pattern).use({"", own.hue, 2, "", R"(stroke-opacity=".5")"}).end();
  canvas.add("</pattern>");
}

void drawPaints(Canvas& canvas, const Picture& picture) {
  constexpr int colourCount = 6;
  unsigned used = 0;
  for (const Square& square : picture.cells) used |= square.colours;
  if (used == 0) return;
  for (const int colour : numbersOf(used, colourCount)) definePattern(canvas, colour, picture.theme);
  canvas.open("paints", {}, picture.drawing.isNull() ? 100 : ownWorkUnderHint);
  for (int cell = 0; cell < std::ssize(picture.cells); ++cell) {
    const std::vector<int> colours = numbersOf(picture.cells[cell].colours, colourCount);
    const int count = static_cast<int>(colours.size());
    const Point corner = centreOf(cell, picture.size) - Point{halfCell, halfCell};
    for (int at = 0; at < count; ++at) {
      const int left = at * cellSide / count;
      canvas.start("rect").set("x", corner.x + left).set("y", corner.y);
      canvas.set("width", ((at + 1) * cellSide / count) - left).set("height", cellSide);
      canvas.set("fill", "url(#" + patternId(colours[at], picture.theme) + ")").end();
    }
  }
  canvas.close();
}

void drawPolygon(Canvas& canvas, Point centre, int radius, Points corners, const char* fill) {
  for (Point& corner : corners) corner = centre + scaled(corner, radius, 10);
  if (corners.empty()) {
    canvas.circle(centre, radius, {.fill = fill});
  } else {
    canvas.path(traceThrough(corners).close(), {.fill = fill});
  }
}

/// As in web/board/drawing.css. Returns the colour for the digit on it.
const char* drawBadge(Canvas& canvas, Point centre, int radius, std::string_view role) {
  const char* const colour = colourOf(role);
  if (role == "outline") return "ink";
  if (role == "remove") {
    const Point slash = withLength({1, -1}, radius);
    canvas.circle(centre, radius, {"surface", colour, 2});
    canvas.path(Trace().move(centre - slash).line(centre + slash), {"", colour, 2, "", R"(opacity=".6")"});
    return colour;
  }
  if (role == "place") canvas.circle(centre, radius + 5, {"surface", colour, 3});
  const int shape = role == "cover" || role == "off" ? 2 : role == "extra" ? 3 : 1;
  drawPolygon(canvas, centre, radius, ownColour(shape).corners, colour);
  return "surface";
}

class Writer {
 public:
  Writer(Canvas& canvas, const Picture& picture)
      : canvas_(canvas),
        picture_(picture),
        slot_(std::min(36, 90 / candidateGrid(picture.size).x)),
        fontSize_(picture.size > 9 ? 16 : slot_ * 4 / 5) {}

  void writeDigits(Square::Kind kind, const Pen& pen) {
    const int fontSize = picture_.size > 9 ? 54 : 62;
    bool isOpen = false;
    for (int cell = 0; cell < std::ssize(picture_.cells); ++cell) {
      const Square& square = picture_.cells[cell];
      if (square.digit == 0 || square.kind != kind) continue;
      if (!std::exchange(isOpen, true)) canvas_.start("g").set("font-size", fontSize).use(pen).add(">");
      const Point centre = centreOf(cell, picture_.size);
      if (kind == Square::Kind::Assumed)
        canvas_.box(centre, {64, 68}, 14, {"", "success", 2, "6 4", R"(fill="none")"});
      const Pen wrong{.fill = "danger", .more = R"(text-decoration="underline")"};
      canvas_.textInGroup(centre, std::to_string(square.digit), fontSize, square.wrong ? wrong : Pen());
    }
    if (isOpen) canvas_.close();
  }

  void writeCandidates() {
    canvas_.start("g").set("class", "candidates").set("font-size", fontSize_).use({.fill = "muted"}).add(">");
    for (int cell = 0; cell < std::ssize(picture_.cells); ++cell) {
      if (picture_.cells[cell].digit != 0) continue;
      if (picture_.cells[cell].centred && !hasMarks(cell)) {
        writeCentred(cell);
        continue;
      }
      for (int digit = 1; digit <= picture_.size; ++digit) writeInPlace({cell, digit});
    }
    canvas_.close();
  }

  /// A second copy of each candidate, since not every program knows `paint-order`.
  void writeHalos() {
    canvas_.start("g")
        .set("font-size", fontSize_)
        .use({"surface", "surface", 5, "", R"(opacity=".7")"})
        .add(">");
    for (int cell = 0; cell < std::ssize(picture_.cells); ++cell) {
      const Square& square = picture_.cells[cell];
      if (square.digit != 0 || square.centred) continue;
      for (const int digit : numbersOf(square.shown(), picture_.size))
        canvas_.textInGroup(centreOf({cell, digit}, picture_), std::to_string(digit), fontSize_);
    }
    canvas_.close();
  }

 private:
  std::string_view roleOf(Spot spot) const {
    return picture_.drawing["marks"][nameOf(spot, picture_.size)].string();
  }

  bool hasMarks(int cell) const {
    for (int digit = 1; digit <= picture_.size; ++digit) {
      if (!roleOf({cell, digit}).empty()) return true;
    }
    return false;
  }

  void writeInPlace(Spot spot) {
    const Square& square = picture_.cells[spot.cell];
    const std::string_view role = roleOf(spot);
    if (role.empty() && (square.shown() & bitOf(spot.digit)) == 0) return;
    const Point centre = centreOf(spot, picture_);
    const int radius = (slot_ / 2) - (square.room == Room() ? 0 : 2);
    Pen pen;
    if (!role.empty()) {
      pen = {.fill = drawBadge(canvas_, centre, radius, role), .more = boldType};
    } else if (const int tint = square.tints[spot.digit - 1]) {
      drawPolygon(canvas_, centre, radius + 1, ownColour(tint).corners, ownColour(tint).hue);
      pen = {.fill = "#10131a", .more = boldType};
    } else if ((square.corners & bitOf(spot.digit)) != 0) {
      pen = {.fill = "ink", .more = R"(font-weight="600" text-decoration="underline")"};
    } else if (square.kind == Square::Kind::Pencil) {
      pen = {.fill = "accent", .more = R"(font-style="italic")"};
    }
    canvas_.textInGroup(centre, std::to_string(spot.digit), fontSize_, pen);
  }

  /// Corner marks take the corners first, and then the sides.
  void writeCentred(int cell) {
    constexpr auto cornerPlaces =
        std::to_array<Point>({{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}});
    constexpr size_t longestLine = 5;
    const Square& square = picture_.cells[cell];
    const int height = cellSide - square.room.top - square.room.bottom;
    const Point centre = centreOf(cell, picture_.size) + Point{0, (square.room.top - square.room.bottom) / 2};
    const std::vector<int> corners = numbersOf(square.corners, picture_.size);
    for (size_t at = 0; at < std::min(corners.size(), cornerPlaces.size()); ++at) {
      canvas_.textInGroup(centre + Point{cornerPlaces[at].x * 28, cornerPlaces[at].y * height / 3},
                          std::to_string(corners[at]), fontSize_,
                          {.fill = "ink", .more = R"(font-weight="600")"});
    }
    const std::vector<int> digits = numbersOf(square.candidates, picture_.size);
    // Corner marks leave room for one line only.
    const size_t count = digits.size() > longestLine && corners.empty() ? 2 : 1;
    std::array<std::string, 2> lines;
    for (size_t at = 0; at < digits.size(); ++at) {
      std::string& line = lines[at * count / digits.size()];
      line.append(picture_.size > 9 && !line.empty() ? " " : "").append(std::to_string(digits[at]));
    }
    const int fontSize = std::min(28, 150 / std::max({1, lettersIn(lines[0]), lettersIn(lines[1])}));
    for (size_t at = 0; at < count && !digits.empty(); ++at) {
      const int offset = count == 1 ? 0 : at == 0 ? -fontSize / 2 : fontSize / 2;
      canvas_.text(centre + Point{0, offset}, lines[at], fontSize, {.fill = "accent"});
    }
  }

  Canvas& canvas_;
  const Picture& picture_;
  /// The width that one candidate has.
  int slot_;
  int fontSize_;
};

}  // namespace

void drawGrounds(Canvas& canvas, const Picture& picture) {
  for (int cell = 0; cell < std::ssize(picture.cells); ++cell) {
    const Square& square = picture.cells[cell];
    if (!square.wrong && !square.dimmed) continue;
    canvas.box(centreOf(cell, picture.size), {cellSide, cellSide}, 0,
               {.fill = square.wrong ? "danger" : "muted", .more = R"(fill-opacity=".12")"});
  }
  drawPaints(canvas, picture);
}

void drawHalos(Canvas& canvas, const Picture& picture) { Writer(canvas, picture).writeHalos(); }

void drawWriting(Canvas& canvas, const Picture& picture) {
  Writer writer(canvas, picture);
  writer.writeDigits(Square::Kind::Given, {.fill = "ink", .more = R"(class="givens" font-weight="600")"});
  writer.writeDigits(Square::Kind::Placed, {.fill = "accent", .more = R"(class="placed")"});
  writer.writeDigits(Square::Kind::Assumed, {.fill = "success", .more = R"(font-style="italic")"});
  writer.writeCandidates();
}

}  // namespace pigeonhole::draw
