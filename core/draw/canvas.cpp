#include "draw/canvas.hpp"

#include "formats/utf8.hpp"

namespace pigeonhole::draw {
namespace {

/// Many programs ignore `dominant-baseline`. A digit is about 0.7 of its font's size high.
int baselineOf(Point centre, int size) { return centre.y + (((size * 35) + 50) / 100); }

}  // namespace

Trace& Trace::add(std::string_view command, Point point) {
  TextBuffer piece;
  text_ += (piece << command << point.x << ' ' << point.y).view();
  return *this;
}

Trace& Trace::close() {
  text_ += 'Z';
  return *this;
}

void Canvas::path(const Trace& trace, const Pen& pen) {
  if (!trace.text().empty()) start("path").set("d", trace.text()).use(pen).end();
}

void Canvas::circle(Point centre, int radius, const Pen& pen) {
  start("circle").set("cx", centre.x).set("cy", centre.y).set("r", radius).use(pen).end();
}

void Canvas::box(Point centre, Point extent, int rounding, const Pen& pen) {
  start("rect").set("x", centre.x - (extent.x / 2)).set("y", centre.y - (extent.y / 2));
  set("width", extent.x).set("height", extent.y);
  if (rounding > 0) set("rx", rounding);
  use(pen).end();
}

void Canvas::text(Point centre, std::string_view words, int size, const Pen& pen) {
  start("text").set("x", centre.x).set("y", baselineOf(centre, size)).set("font-size", size);
  use(pen).content(words, "text");
}

void Canvas::textInGroup(Point centre, std::string_view words, int size, const Pen& pen) {
  start("text").set("x", centre.x).set("y", baselineOf(centre, size)).use(pen).content(words, "text");
}

void Canvas::open(std::string_view kind, const Pen& pen, int opacity) {
  start("g").set("class", kind).use(pen);
  if (opacity < 100) out_ << R"( opacity=".)" << opacity / 10 << opacity % 10 << '"';
  out_ << '>';
}

Canvas& Canvas::start(std::string_view tag) {
  out_ << '<' << tag;
  return *this;
}

Canvas& Canvas::set(std::string_view name, int value) {
  out_ << ' ' << name << "=\"" << value << '"';
  return *this;
}

Canvas& Canvas::set(std::string_view name, std::string_view value) {
  if (value.empty()) return *this;
  out_ << ' ' << name << "=\"";
  escape(value);
  out_ << '"';
  return *this;
}

Canvas& Canvas::use(const Pen& pen) {
  paint("fill", pen.fill);
  paint("stroke", pen.stroke);
  if (pen.width > 0) set("stroke-width", pen.width);
  set("stroke-dasharray", pen.dashes);
  if (*pen.more != '\0') out_ << ' ' << std::string_view(pen.more);
  return *this;
}

void Canvas::content(std::string_view words, std::string_view tag) {
  out_ << '>';
  escape(words);
  out_ << "</" << tag << '>';
}

void Canvas::paint(std::string_view name, std::string_view colour) {
  if (colour.empty() || colour.front() == '#') {
    set(name, colour);
  } else {
    out_ << ' ' << name << "=\"var(--" << colour << ")\"";
  }
}

// XML has no way to write a control character, a surrogate, U+FFFE or U+FFFF.
void Canvas::escape(std::string_view words) {
  std::string letter;
  while (!words.empty()) {
    const char32_t point = takeCodePoint(words);
    if (point == '<' || point == '>' || point == '&' || point == '"' || point == '\'') {
      out_ << "&#" << static_cast<int>(point) << ';';
      continue;
    }
    letter.clear();
    appendUtf8(letter, point < ' ' || point == 0xFFFE || point == 0xFFFF ? U' ' : point);
    out_ << letter;
  }
}

}  // namespace pigeonhole::draw
