// Rules that are lines. Each has the colour that setters give it, and a stroke that no other kind has.
#include "draw/outline.hpp"
#include "draw/sheet.hpp"

namespace pigeonhole::draw {
namespace {

/// Faint enough for candidates to be read on it.
constexpr int lineOpacity = 45;
constexpr int ringRadius = 40;

std::vector<Points> linesOf(const Sheet& sheet, const Json& item) {
  std::vector<Points> lines;
  for (const Json& names : item["lines"].items()) {
    Points line = sheet.centresOf(names);
    line.erase(std::ranges::unique(line).begin(), line.end());
    if (!line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

/// Strokes all the item's lines with each pen in turn. They fade as one, so that no overlap shows.
void strokeLines(Sheet& sheet, const Json& item, const char* colour, std::initializer_list<Pen> pens,
                 void (*adorn)(Canvas&, const Points&) = nullptr) {
  const std::vector<Points> lines = linesOf(sheet, item);
  sheet.under.open("strokes", {.stroke = colour}, lineOpacity);
  for (const Pen& pen : pens) {
    for (const Points& line : lines) sheet.under.path(traceThrough(line), pen);
  }
  for (const Points& line : lines) {
    if (adorn != nullptr) adorn(sheet.under, line);
  }
  sheet.under.close();
}

constexpr Pen solid(int width) { return {.width = width, .more = roundEnds}; }
constexpr Pen dashed(int width, const char* dashes) { return {.width = width, .dashes = dashes}; }
constexpr Pen hollow(int width) { return {.stroke = "surface", .width = width, .more = roundEnds}; }

/// A line's own number, where it has one in place of the usual.
void noteClue(Sheet& sheet, const Json& item, int usual) {
  const std::string clue = clueOf(item);
  for (const Points& line : linesOf(sheet, item)) {
    if (clue.empty() || clue == std::to_string(usual) || line.size() < 2) continue;
    const Point place = middleOf({line[0], line[1]});
    sheet.over.box(place, {28, 28}, 6, {"surface", "muted", 2});
    sheet.over.text(place, clue, 22, {.fill = "ink"});
  }
}

void drawThermometer(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, clueGrey, {solid(28)}, [](Canvas& canvas, const Points& line) {
    canvas.circle(line.front(), 38, {.fill = clueGrey});
  });
}

void drawSlowThermometer(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, clueGrey, {solid(30), hollow(14)}, [](Canvas& canvas, const Points& line) {
    canvas.circle(line.front(), 35, {.fill = "surface", .width = 9});
  });
}

void drawWhisper(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, "#22c55e", {solid(16)});
  noteClue(sheet, item, (sheet.size + 1) / 2);
}

void drawRenban(Sheet& sheet, const Json& item) { strokeLines(sheet, item, "#cf7cf0", {solid(38)}); }

void drawPalindrome(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, clueGrey, {solid(22), hollow(7)});
}

void drawRegionSumLine(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, "#2aa9f0", {solid(5), dashed(18, "38 12")});
}

void drawEntropicLine(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, "#f58a4b", {solid(6), {.width = 21, .dashes = "0 25", .more = roundEnds}});
}

void drawModularLine(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, "#14b8a6", {solid(9), dashed(34, "7 18")});
}

void drawNabner(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, "#e0b000", {{.width = 16, .dashes = "30 24 0 24", .more = roundEnds}});
}

void drawZipper(Sheet& sheet, const Json& item) {
  strokeLines(sheet, item, "#8f7bf5", {solid(4), dashed(18, "5 5")}, [](Canvas& canvas, const Points& line) {
    canvas.circle(middleOf({line[(line.size() - 1) / 2], line[line.size() / 2]}), 17, {.fill = "#8f7bf5"});
  });
}

/// Moves an end of a line towards its neighbour.
void shorten(Point& end, Point neighbour, int by) { end = end + withLength(neighbour - end, by); }

void openThinLines(Sheet& sheet, const char* colour = clueGrey) {
  sheet.under.open("strokes", {"", colour, 5, "", roundEnds}, 75);
}

/// A circle, or round several cells a pill.
void drawBulb(Sheet& sheet, const Cells& cells) {
  if (cells.empty()) return;
  const Point first = centreOf(std::ranges::min(cells), sheet.size);
  const Point last = centreOf(std::ranges::max(cells), sheet.size);
  const Point span = last - first;
  if (std::min(span.x, span.y) == 0 && span.x + span.y == (std::ssize(cells) - 1) * cellSide) {
    sheet.under.box(middleOf({first, last}), span + Point{2, 2} * ringRadius, ringRadius);
  } else {
    sheet.under.path(outlineOf(cells, sheet.size, halfCell - ringRadius, ringRadius));
  }
}

void drawSumArrow(Sheet& sheet, const Json& item) {
  openThinLines(sheet);
  drawBulb(sheet, sheet.cellsOf(item["cells"]));
  for (Points& line : linesOf(sheet, item)) {
    if (line.size() < 2) continue;
    const Point heading = line.back() - line[line.size() - 2];
    shorten(line.front(), line[1], ringRadius);
    line.back() = line.back() + withLength(heading, 12);
    Trace trace = traceThrough(line);
    addChevron(trace, line.back(), heading, 17);
    sheet.under.path(trace);
  }
  sheet.under.close();
}

enum class Ends : uint8_t { Rings, RingsWithChevrons, Diamonds };

void drawEnd(Canvas& canvas, Point& end, Point neighbour, Ends ends) {
  constexpr int diamondReach = 46;
  const Point centre = end;
  const Point way = neighbour - centre;
  if (ends == Ends::Diamonds) {
    const Point across{diamondReach, 0};
    canvas.path(
        traceThrough({centre + across, centre + across.turned(), centre - across, centre - across.turned()})
            .close(),
        {.fill = "#4a86e8", .more = R"(fill-opacity=".14")"});
    end = centre + scaled(way, diamondReach, std::max(1, std::abs(way.x) + std::abs(way.y)));
    return;
  }
  canvas.circle(centre, ringRadius, {.fill = clueGrey, .more = R"(fill-opacity=".14")"});
  shorten(end, neighbour, ringRadius);
  if (ends != Ends::RingsWithChevrons) return;
  Trace chevron;
  addChevron(chevron, end + withLength(way, 4), way * -1, 17);
  canvas.path(chevron);
}

void drawBetweenEnds(Sheet& sheet, const Json& item, Ends ends) {
  openThinLines(sheet, ends == Ends::Diamonds ? "#4a86e8" : clueGrey);
  for (const Points& line : linesOf(sheet, item)) {
    Points between = line;
    const size_t step = line.size() > 1 ? 1 : 0;
    drawEnd(sheet.under, between.front(), line[step], ends);
    if (step > 0) drawEnd(sheet.under, between.back(), line[line.size() - 2], ends);
    sheet.under.path(traceThrough(between));
  }
  sheet.under.close();
  if (ends == Ends::Diamonds) noteClue(sheet, item, sheet.size / 2);
}

}  // namespace

std::span<const KindLook> lineLooks() {
  static constexpr auto looks = std::to_array<KindLook>({
      {"renban", drawRenban},
      {"thermometer", drawThermometer},
      {"slowthermometer", drawSlowThermometer},
      {"palindrome", drawPalindrome},
      {"modularline", drawModularLine},
      {"entropicline", drawEntropicLine},
      {"regionsumline", drawRegionSumLine},
      {"zipperline", drawZipper},
      {"nabner", drawNabner},
      {"whispers", drawWhisper},
      {"betweenline", [](Sheet& sheet, const Json& item) { drawBetweenEnds(sheet, item, Ends::Rings); }},
      {"doublearrow",
       [](Sheet& sheet, const Json& item) { drawBetweenEnds(sheet, item, Ends::RingsWithChevrons); }},
      {"lockout", [](Sheet& sheet, const Json& item) { drawBetweenEnds(sheet, item, Ends::Diamonds); }},
      {"arrow", drawSumArrow},
  });
  return looks;
}

}  // namespace pigeonhole::draw
