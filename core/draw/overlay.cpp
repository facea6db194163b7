#include "draw/overlay.hpp"

#include "draw/arrows.hpp"
#include "draw/outline.hpp"

namespace pigeonhole::draw {
namespace {

/// Each role has a stroke of its own as well as a colour, and a depth, so that one never hides another.
struct RoleLook {
  std::string_view role;
  const char* colour;
  int inset = 3;
  int width = 3;
  const char* dashes = "";
};

constexpr auto roleLooks = std::to_array<RoleLook>({
    // Sets take these four in turn.
    {"outline", "success"},
    {"outline", "warn", 7, 3, "12 7"},
    {"outline", "extra", 3, 3, "1 7"},
    {"outline", "accent", 7, 3, "15 9 1 9"},
    {"cover", "warn", 7, 3, "10 9"},
    {"off", "warn", 7, 3, "10 9"},
    {"extra", "extra", 7, 3, "1 7"},
    {"on", "success"},
    {"place", "success"},
    {"remove", "danger"},
    {"wrong", "danger", 6, 5},
    {"where", "accent", 3, 5},
    {"rule", "#f2c200", 6},
    {"", "accent"},
});
constexpr int looksOfSets = 4;
constexpr int areaRounding = 10;

const RoleLook& lookOf(std::string_view role) {
  return *std::ranges::find(roleLooks.begin(), roleLooks.end() - 1, role, &RoleLook::role);
}

void drawAreas(Canvas& canvas, const Picture& picture) {
  int sets = 0;
  for (const Json& area : picture.drawing["areas"].items()) {
    const std::string_view role = area["role"].string();
    const RoleLook& look = role == "outline" ? roleLooks[sets++ % looksOfSets] : lookOf(role);
    Cells cells;
    for (const Json& cell : area["cells"].items()) {
      if (cell.integer(-1) >= 0 && cell.integer() < std::ssize(picture.cells))
        cells.push_back(static_cast<int>(cell.integer()));
    }
    Pen pen{.fill = look.colour, .more = role == "rule" ? R"(fill-opacity=".22")" : R"(fill-opacity=".13")"};
    const bool isOutlined = area["outlined"].boolean();
    if (isOutlined)
      pen = {look.colour, look.colour, look.width, look.dashes,
             R"(fill-opacity=".07" stroke-linecap="round")"};
    canvas.open(std::string("area ").append(role), pen);
    canvas.path(outlineOf(cells, picture.size, isOutlined || role == "rule" ? look.inset : 1, areaRounding));
    canvas.close();
  }
}

void drawBand(Canvas& canvas, const Json& band, const Picture& picture) {
  Trace trace;
  for (const Json& name : band["candidates"].items()) {
    const std::optional<Spot> spot = spotNamed(name, picture.size);
    if (!spot) continue;
    // A band of one candidate needs a line of no length, to show as a disc.
    const Point centre = centreOf(*spot, picture);
    if (trace.text().empty()) trace.move(centre);
    trace.line(centre);
  }
  const std::string_view role = band["role"].string();
  canvas.open(std::string("band ").append(role), {.stroke = colourOf(role), .more = roundEnds});
  if (role == "group") {
    canvas.path(trace, {.width = 40});
    canvas.path(trace, {.stroke = "tint", .width = 35});
  } else if (role == "base") {
    canvas.path(trace, {.width = 26, .more = R"(stroke-opacity=".22")"});
  } else {
    canvas.path(trace, {.width = 14, .more = R"(stroke-opacity=".12")"});
    canvas.path(trace, {.width = 3, .dashes = "9 8"});
  }
  canvas.close();
}

void drawLinks(Canvas& canvas, const Picture& picture) {
  Router router(picture);
  for (const Json& link : picture.links.items()) {
    const bool isStrong = link["strong"].boolean();
    canvas.open(isStrong ? "own-link strong" : "own-link weak",
                {"", "extra", isStrong ? 5 : 4, isStrong ? "" : "7 10", roundEnds});
    canvas.path(router.route(link["from"], link["to"], false).whole);
    canvas.close();
  }
}

Json drawArrows(Canvas& numbers, const Picture& picture) {
  Router router(picture);
  Json arrows = Json::array();
  for (const Json& arrow : picture.drawing["arrows"].items()) {
    const Route route = router.route(arrow["from"], arrow["to"], arrow.has("number"));
    const bool isStrong = arrow["strong"].boolean();
    const char* const colour = isStrong ? "accent" : "warn";
    Canvas canvas;
    canvas.path(route.shaft, {"", colour, 4, isStrong ? "" : "9 7", R"(class="line")"});
    canvas.path(route.head, {.fill = colour});
    arrows.push(canvas.markup());
    if (!arrow.has("number") || route.head.text().empty()) continue;
    // Ink, which no candidate wears, so that it is not taken for one.
    numbers.open("link-number");
    numbers.circle(route.number, numberRadius, {.fill = "ink"});
    numbers.text(route.number, arrow["number"].dump(), 25, {.fill = "surface", .more = boldType});
    numbers.close();
  }
  return arrows;
}

}  // namespace

const char* colourOf(std::string_view role) { return lookOf(role).colour; }

Json overlayOf(const Picture& picture) {
  Canvas links;
  Canvas areas;
  Canvas numbers;
  drawLinks(links, picture);
  drawAreas(areas, picture);
  for (const Json& band : picture.drawing["bands"].items()) drawBand(areas, band, picture);
  Json overlay;
  overlay.set("arrows", drawArrows(numbers, picture));
  overlay.set("links", links.markup()).set("areas", areas.markup()).set("numbers", numbers.markup());
  return overlay;
}

}  // namespace pigeonhole::draw
