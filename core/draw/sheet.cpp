#include "draw/sheet.hpp"

#include "draw/outline.hpp"
#include "formats/utf8.hpp"

namespace pigeonhole::draw {

Sheet::Sheet(const Json& fpuzzle)
    : puzzle(fpuzzle),
      size(sizeOf(fpuzzle)),
      rooms_(size * size),
      labelWidths_(rooms_.size()),
      cagesOver_(rooms_.size()) {}

std::optional<Point> Sheet::centreNamed(const Json& name) const {
  const auto [digit, row, column] = numbersIn(name.string());
  if (digit >= 0 || std::min(row, column) < 0 || std::max(row, column) > size + 1) return std::nullopt;
  return Point{(column * cellSide) - halfCell, (row * cellSide) - halfCell};
}

Points Sheet::centresOf(const Json& names) const {
  Points centres;
  for (const int cell : cellsOf(names)) centres.push_back(centreOf(cell, size));
  return centres;
}

bool Sheet::isInside(Point point) const {
  return std::min(point.x, point.y) > 0 && std::max(point.x, point.y) < size * cellSide;
}

void Sheet::cover(Point point, int reach) {
  const auto widen = [](int& side, int need) { side = std::clamp(need, side, cellSide); };
  widen(margin_.left, reach - point.x);
  widen(margin_.top, reach - point.y);
  widen(margin_.right, point.x + reach - (size * cellSide));
  widen(margin_.bottom, point.y + reach - (size * cellSide));
}

void Sheet::reserve(int cell, Room room) {
  Room& own = rooms_[cell];
  own = {std::max(own.top, room.top), std::max(own.bottom, room.bottom), std::max(own.sides, room.sides)};
}

void Sheet::label(int cell, std::string_view words, const char* colour) {
  constexpr int fontSize = 24;
  constexpr int height = 21;
  constexpr int gap = 3;
  if (words.empty()) return;
  const int width = (lettersIn(words) * 14) + 4;
  const Point corner = centreOf(cell, size) - Point{halfCell, halfCell};
  const Point centre = corner + Point{gap + labelWidths_[cell] + (width / 2), gap + (height / 2)};
  labelWidths_[cell] += width + gap;
  over.box(centre, {width, height}, 3, {.fill = "surface"});
  over.text(centre, words, fontSize, {.fill = colour, .more = R"(font-weight="600")"});
  reserve(cell, {.top = height + 2});
}

void Sheet::cage(const Cells& cells, std::string_view clue, const char* colour, const char* clueColour) {
  constexpr int deepest = 2;
  if (cells.empty()) return;
  int depth = 0;
  for (const int cell : cells) depth = std::max(depth, std::min(cagesOver_[cell], deepest));
  for (const int cell : cells) {
    cagesOver_[cell] = depth + 1;
    reserve(cell, clearOfEdges);
  }
  under.path(outlineOf(cells, size, 6 + (depth * 4), 0), {.stroke = colour, .width = 2, .dashes = "8 6"});
  label(std::ranges::min(cells), clue, clueColour);
}

RuleShapes Sheet::finished() {
  return {std::string(under.markup()), std::string(over.markup()), margin_, std::move(rooms_)};
}

std::string clueOf(const Json& item) {
  constexpr int longest = 60;
  const Json& value = item["value"];
  const std::string whole = value.isInteger() ? value.dump() : std::string(value.string());
  std::string_view rest = whole;
  for (int count = 0; count < longest && !rest.empty(); ++count) takeCodePoint(rest);
  return whole.substr(0, whole.size() - rest.size());
}

int lettersIn(std::string_view words) {
  int count = 0;
  for (; !words.empty(); ++count) takeCodePoint(words);
  return count;
}

Trace traceThrough(const Points& points) {
  Trace trace;
  for (const Point& point : points) trace.reach(point, &point == points.data());
  // A line of one cell, as a draft has, shows as a dot.
  if (points.size() == 1) trace.line(points.front());
  return trace;
}

Point middleOf(const Points& points) {
  Point sum;
  for (const Point point : points) sum = sum + point;
  return scaled(sum, 1, std::max<int64_t>(1, std::ssize(points)));
}

void addChevron(Trace& trace, Point tip, Point direction, int size) {
  const Point base = tip - withLength(direction, size);
  const Point barb = withLength(direction.turned(), size);
  trace.move(base + barb).line(tip).line(base - barb);
}

std::string colourIn(const Json& value, const char* otherwise) {
  const std::string_view text = value.string();
  const bool isShort = text.size() == 4;
  const bool isColour = text.starts_with('#') && (isShort || text.size() == 7 || text.size() == 9) &&
                        text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
  if (!isColour || (text.size() == 9 && text.ends_with("00"))) return otherwise;
  std::string colour = "#";
  for (size_t at = 0; at < 6; ++at) {
    const char digit = text[1 + (isShort ? at / 2 : at)];
    colour += digit >= 'A' && digit <= 'F' ? static_cast<char>(digit - 'A' + 'a') : digit;
  }
  return colour == "#ffffff" ? "surface" : colour == "#000000" ? "ink" : colour;
}

}  // namespace pigeonhole::draw
