#include "variants/generate/draft.hpp"

#include <algorithm>

namespace pigeonhole::making {
namespace {

template <class Cells>
Json namesOf(const Cells& cells) {
  return Json::arrayOf(cells, [](Cell cell) {
    return 'R' + std::to_string(cell.row() + 1) + 'C' + std::to_string(cell.column() + 1);
  });
}

template <class Cells>
Json itemOf(const Cells& cells) {
  return Json::object({{"cells", namesOf(cells)}});
}

std::vector<CellSet> inReadingOrder(std::vector<CellSet> areas) {
  std::ranges::sort(areas, {}, &CellSet::first);
  return areas;
}

std::vector<Line> inReadingOrder(std::vector<Line> lines) {
  std::ranges::sort(lines);
  return lines;
}

Json gridOf(const Draft& draft) {
  const std::vector<CellSet> areas = inReadingOrder(draft.areas);
  Json::Array rows(draft.size);
  for (int at = 0; at < draft.size * draft.size; ++at) {
    const Cell cell = Cell::at(at / draft.size, at % draft.size);
    Json json = Json::object();
    if (const int value = draft.givens[cell.index]; value != 0) json.set("value", value).set("given", true);
    if (draft.kind == Kind::Jigsaw) {
      const auto region = std::ranges::find_if(areas, [&](CellSet area) { return area.has(cell); });
      json.set("region", region == areas.end() ? Json() : Json(region - areas.begin()));
    }
    rows[cell.row()].push(std::move(json));
  }
  return rows;
}

Json cagesOf(const Draft& draft) {
  return Json::arrayOf(inReadingOrder(draft.areas), [&](CellSet cage) {
    int sum = 0;
    for (const Cell cell : cage) sum += draft.solution[cell.index];
    return itemOf(cage).set("value", std::to_string(sum));
  });
}

Json windows() {
  return Json::arrayOf(std::array{Cell::at(1, 1), Cell::at(1, 5), Cell::at(5, 1), Cell::at(5, 5)},
                       [](Cell corner) {
                         CellSet window;
                         for (int at = 0; at < 9; ++at)
                           window.add(Cell::at(corner.row() + (at / 3), corner.column() + (at % 3)));
                         return itemOf(window);
                       });
}

void addLines(Json& puzzle, const Draft& draft) {
  Json items;
  for (const Line& line : inReadingOrder(draft.lines)) {
    Json item = Json::object({{"lines", Json::array().push(namesOf(line))}});
    if (draft.kind == Kind::Arrow) item.set("cells", namesOf(std::array{line.front()}));
    items.push(std::move(item));
  }
  puzzle.set(draft.kind == Kind::Arrow ? "arrow" : "thermometer", std::move(items));
}

/// A 1 beside a 2 could take either colour. It gets both in turn, so that neither rules that pair out.
void addDots(Json& puzzle, const Draft& draft) {
  Json white;
  Json black;
  for (const Line& dot : inReadingOrder(draft.lines)) {
    const int one = draft.solution[dot[0].index];
    const int other = draft.solution[dot[1].index];
    const bool isWhite = takesWhiteDot(one, other) && (!takesBlackDot(one, other) || dot[0].row() % 2 == 0);
    (isWhite ? white : black).push(itemOf(dot));
  }
  if (!white.isNull()) puzzle.set("difference", std::move(white));
  if (!black.isNull()) puzzle.set("ratio", std::move(black));
}

}  // namespace

Json Draft::toFPuzzle() const {
  Json puzzle = Json::object({{"size", size}, {"grid", gridOf(*this)}});
  switch (kind) {
    case Kind::Killer: puzzle.set("killercage", cagesOf(*this)); break;
    case Kind::X: puzzle.set("diagonal+", true).set("diagonal-", true); break;
    case Kind::Windoku: puzzle.set("extraregion", windows()); break;
    case Kind::Thermo:
    case Kind::Arrow: addLines(puzzle, *this); break;
    case Kind::Kropki: addDots(puzzle, *this); break;
    case Kind::Classic:
    case Kind::Jigsaw: break;
  }
  return puzzle;
}

}  // namespace pigeonhole::making
