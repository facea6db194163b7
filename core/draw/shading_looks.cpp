// Rules that shade cells. Shading is translucent, so that the selection and the player's colours show
// through.
#include "draw/outline.hpp"
#include "draw/sheet.hpp"

namespace pigeonhole::draw {
namespace {

constexpr const char* lightShade = R"(fill-opacity=".2")";
constexpr const char* fullShade = R"(fill-opacity=".36")";

bool isInPieces(const Trace& outline) { return outline.text().find("ZM") != std::string_view::npos; }

void drawExtraRegion(Sheet& sheet, const Json& item) {
  constexpr auto hues = std::to_array({"#5b9bd5", "#d99a3d", "#58b07c", "#c47bc9"});
  const Cells cells = sheet.cellsOf(item["cells"]);
  const Trace outline = outlineOf(cells, sheet.size, 4, 6);
  // Scattered cells need a number to say which region they are of, unless there is only one.
  const bool isNumbered = isInPieces(outline) && sheet.puzzle["extraregion"].items().size() > 1;
  const char* const hue = isNumbered ? hues[sheet.index % hues.size()] : clueGrey;
  sheet.under.path(outline, {hue, hue, 2, "", lightShade});
  if (!isNumbered) return;
  for (const int cell : cells) sheet.label(cell, "x" + std::to_string(sheet.index + 1), "muted");
}

void drawClone(Sheet& sheet, const Json& item) {
  const std::string letter(1, static_cast<char>('a' + (sheet.index % 26)));
  for (const char* key : {"cells", "cloneCells"}) {
    const Cells cells = sheet.cellsOf(item[key]);
    if (cells.empty()) continue;
    sheet.under.path(outlineOf(cells, sheet.size, 0, 0), {.fill = clueGrey, .more = R"(fill-opacity=".28")"});
    sheet.under.path(outlineOf(cells, sheet.size, 5, 0), {"", "muted", 3, "0 7", roundEnds});
    sheet.label(std::ranges::min(cells), letter, "muted");
  }
}

void drawIndexer(Sheet& sheet, const Json& item, std::string_view letter, const char* hue) {
  const Cells cells = sheet.cellsOf(item["cells"]);
  sheet.under.path(outlineOf(cells, sheet.size, 0, 0), {.fill = hue, .more = lightShade});
  for (const int cell : cells) sheet.label(cell, letter, "muted");
}

void drawOdd(Sheet& sheet, const Json& item) {
  if (const std::optional<Spot> spot = spotNamed(item["cell"], sheet.size))
    sheet.under.circle(centreOf(spot->cell, sheet.size), 40, {.fill = clueGrey, .more = fullShade});
}

void drawEven(Sheet& sheet, const Json& item) {
  if (const std::optional<Spot> spot = spotNamed(item["cell"], sheet.size))
    sheet.under.box(centreOf(spot->cell, sheet.size), {76, 76}, 0, {.fill = clueGrey, .more = fullShade});
}

/// A chevron on each side that has a neighbour without the mark. As in `>`, it points at the smaller digit.
void drawExtreme(Sheet& sheet, const Json& item, bool isMaximum) {
  const std::optional<Spot> spot = spotNamed(item["cell"], sheet.size);
  if (!spot) return;
  const Point centre = centreOf(spot->cell, sheet.size);
  sheet.under.box(centre, {cellSide, cellSide}, 0, {.fill = clueGrey, .more = R"(fill-opacity=".28")"});
  const Json::Array& marks = sheet.puzzle[isMaximum ? "maximum" : "minimum"].items();
  sheet.reserve(spot->cell, {12, 12, 12});
  Trace chevrons;
  for (const Point way : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
    const Point beside = centre + way * cellSide;
    const auto isBeside = [&](const Json& other) { return sheet.centreNamed(other["cell"]) == beside; };
    if (!sheet.isInside(beside) || std::ranges::any_of(marks, isBeside)) continue;
    addChevron(chevrons, centre + way * (isMaximum ? 47 : 39), isMaximum ? way : way * -1, 8);
  }
  sheet.under.path(chevrons, {"", "ink", 3, "", roundEnds});
}

}  // namespace

std::span<const KindLook> shadingLooks() {
  static constexpr auto looks = std::to_array<KindLook>({
      {"extraregion", drawExtraRegion},
      {"clone", drawClone},
      {"rowindexer", [](Sheet& sheet, const Json& item) { drawIndexer(sheet, item, "R", "#3f9fe0"); }},
      {"columnindexer", [](Sheet& sheet, const Json& item) { drawIndexer(sheet, item, "C", "#e5605c"); }},
      {"boxindexer", [](Sheet& sheet, const Json& item) { drawIndexer(sheet, item, "B", "#45b36b"); }},
      {"minimum", [](Sheet& sheet, const Json& item) { drawExtreme(sheet, item, false); }},
      {"maximum", [](Sheet& sheet, const Json& item) { drawExtreme(sheet, item, true); }},
      {"odd", drawOdd},
      {"even", drawEven},
  });
  return looks;
}

}  // namespace pigeonhole::draw
