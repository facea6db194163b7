// Cages, marks between cells, and numbers outside the grid.
#include "draw/sheet.hpp"

namespace pigeonhole::draw {
namespace {

/// Players know the dots by these colours, so they stay as they are in a dark theme.
constexpr const char* dotWhite = "#ffffff";
constexpr const char* dotBlack = "#000000";

void drawKillerCage(Sheet& sheet, const Json& item) {
  const std::string sum = clueOf(item);
  sheet.cage(sheet.cellsOf(item["cells"]), sum == "0" ? "" : sum, "ink", "ink");
}

/// The two cells of a mark that lies between them, whose candidates make way for it.
Points claimPair(Sheet& sheet, const Json& item) {
  for (const int cell : sheet.cellsOf(item["cells"])) sheet.reserve(cell, clearOfEdges);
  return sheet.centresOf(item["cells"]);
}

void drawDot(Sheet& sheet, const Json& item, bool isBlack) {
  const Points pair = claimPair(sheet, item);
  if (pair.size() != 2) return;
  const std::string clue = clueOf(item);
  const bool isUsual = clue.empty() || clue == (isBlack ? "2" : "1");
  sheet.over.circle(middleOf(pair), isUsual ? 10 : 14, {isBlack ? dotBlack : dotWhite, "ink", 2});
  if (!isUsual)
    sheet.over.text(middleOf(pair), clue, 22, {.fill = isBlack ? dotWhite : dotBlack, .more = boldType});
}

void drawXOrV(Sheet& sheet, const Json& item) {
  const Points pair = claimPair(sheet, item);
  const std::string clue = clueOf(item);
  if (pair.size() != 2 || clue.empty()) return;
  sheet.over.box(middleOf(pair), {22, 26}, 6, {.fill = "surface"});
  sheet.over.text(middleOf(pair),
                  clue == "x"   ? "X"
                  : clue == "v" ? "V"
                                : clue,
                  29, {.fill = "ink", .more = boldType});
}

void drawQuadruple(Sheet& sheet, const Json& item) {
  constexpr int radius = 25;
  constexpr int clearance = 17;
  const Cells cells = sheet.cellsOf(item["cells"]);
  if (cells.size() != 4) return;
  const Point centre = middleOf(sheet.centresOf(item["cells"]));
  for (const int cell : cells) {
    const bool isBelow = centreOf(cell, sheet.size).y > centre.y;
    sheet.reserve(cell, isBelow ? Room{.top = clearance} : Room{.bottom = clearance});
  }
  sheet.over.circle(centre, radius, {"surface", "ink", 2});
  const Json::Array& values = item["values"].items();
  const int count = std::min(static_cast<int>(values.size()), 4);
  for (int at = 0; at < count; ++at) {
    if (!values[at].isInteger()) continue;
    const bool isAlone = at == count - 1 && at % 2 == 0;
    const Point offset{isAlone ? 0 : at % 2 == 0 ? -8 : 8, count <= 2 ? 0 : at < 2 ? -10 : 10};
    const int fontSize = values[at].integer() > 9 ? 14 : count <= 2 ? 26 : 22;
    sheet.over.text(centre + offset, values[at].dump(), fontSize, {.fill = "ink"});
  }
}

/// Where a clue outside the grid stands: nearer than the centre of its cell, to keep the margin narrow.
std::optional<Point> placeOutside(Sheet& sheet, const Json& item) {
  constexpr int distance = 36;
  constexpr int reach = 30;
  const std::optional<Point> centre = sheet.centreNamed(item["cell"]);
  if (!centre || sheet.isInside(*centre)) return std::nullopt;
  const auto near = [&](int at) { return std::clamp(at, -distance, (sheet.size * cellSide) + distance); };
  const Point place{near(centre->x), near(centre->y)};
  sheet.cover(place, reach);
  return place;
}

/// A clue that has no number yet still shows where it is.
void writeOutside(Sheet& sheet, Point place, const Json& item, int fontSize) {
  const std::string clue = clueOf(item);
  sheet.over.text(place, clue.empty() ? "–" : clue, clue.size() > 2 ? fontSize * 3 / 4 : fontSize,
                  {.fill = "ink"});
}

void drawSandwich(Sheet& sheet, const Json& item) {
  if (const std::optional<Point> place = placeOutside(sheet, item)) writeOutside(sheet, *place, item, 44);
}

void drawXSum(Sheet& sheet, const Json& item) {
  const std::optional<Point> place = placeOutside(sheet, item);
  if (!place) return;
  sheet.over.circle(*place, 28, {"", "muted", 2});
  writeOutside(sheet, *place, item, 35);
}

void drawSkyscraper(Sheet& sheet, const Json& item) {
  const std::optional<Point> place = placeOutside(sheet, item);
  if (!place) return;
  sheet.over.box(*place, {50, 50}, 0, {"", "muted", 2});
  writeOutside(sheet, *place, item, 36);
}

/// The arrow lies on the diagonal, and ends at the corner where that enters the grid.
void drawLittleKiller(Sheet& sheet, const Json& item) {
  const std::optional<Point> centre = sheet.centreNamed(item["cell"]);
  if (!centre || sheet.isInside(*centre)) return;
  const std::string_view direction = item["direction"].string();
  const Point way{direction.ends_with('L') ? -1 : 1, direction.starts_with('U') ? -1 : 1};
  const Point place = *centre + way * 2;
  sheet.cover(place, 24);
  writeOutside(sheet, place, item, 36);
  if (direction.size() != 2) return;
  Trace arrow = traceThrough({*centre + way * 24, *centre + way * 43});
  addChevron(arrow, *centre + way * 43, way, 8);
  sheet.over.path(arrow, {"", "ink", 3, "", roundEnds});
}

}  // namespace

std::span<const KindLook> clueLooks() {
  static constexpr auto looks = std::to_array<KindLook>({
      {"killercage", drawKillerCage},
      {"difference", [](Sheet& sheet, const Json& item) { drawDot(sheet, item, false); }},
      {"ratio", [](Sheet& sheet, const Json& item) { drawDot(sheet, item, true); }},
      {"xv", drawXOrV},
      {"quadruple", drawQuadruple},
      {"sandwichsum", drawSandwich},
      {"xsum", drawXSum},
      {"skyscraper", drawSkyscraper},
      {"littlekillersum", drawLittleKiller},
  });
  return looks;
}

}  // namespace pigeonhole::draw
