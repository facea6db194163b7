// The one writer of SVG shapes, for the live board and for files. It owns the escaping.
#pragma once

#include <string>
#include <string_view>

#include "draw/geometry.hpp"

namespace pigeonhole::draw {

/// The `d` of a path.
class Trace {
 public:
  Trace& move(Point to) { return add("M", to); }
  Trace& line(Point to) { return add("L", to); }
  Trace& curve(Point control, Point to) { return add("Q", control).add(" ", to); }
  /// Begins a piece if `isFirst`, and otherwise goes on in a line.
  Trace& reach(Point to, bool isFirst) { return isFirst ? move(to) : line(to); }
  Trace& close();
  std::string_view text() const { return text_; }

 private:
  Trace& add(std::string_view command, Point point);

  std::string text_;
};

/// A colour is `#rrggbb`, or the name of one of the page's, such as `ink`, which is written as `var(--ink)`.
/// Whatever is left empty is inherited.
struct Pen {
  const char* fill = "";
  const char* stroke = "";
  int width = 0;
  const char* dashes = "";
  /// More attributes, as they are to be written.
  const char* more = "";
};

inline constexpr const char* roundEnds = R"(stroke-linecap="round")";
inline constexpr const char* boldType = R"(font-weight="700")";

class Canvas {
 public:
  void path(const Trace& trace, const Pen& pen = {});
  void circle(Point centre, int radius, const Pen& pen = {});
  void box(Point centre, Point extent, int rounding, const Pen& pen = {});
  /// Centred on the point.
  void text(Point centre, std::string_view words, int size, const Pen& pen = {});
  /// The same in a group that has set this size.
  void textInGroup(Point centre, std::string_view words, int size, const Pen& pen = {});

  /// Opens a group. The class is for tests and for the page's style sheet.
  void open(std::string_view kind, const Pen& pen = {}, int opacity = 100);
  void close() { out_ << "</g>"; }

  // For other elements: `start`, any attributes, and then `end` or `content`.
  Canvas& start(std::string_view tag);
  Canvas& set(std::string_view name, int value);
  Canvas& set(std::string_view name, std::string_view value);
  Canvas& use(const Pen& pen);
  void end() { out_ << "/>"; }
  void content(std::string_view words, std::string_view tag);
  /// Markup from another Canvas, or of our own.
  void add(std::string_view markup) { out_ << markup; }

  std::string_view markup() const { return out_.view(); }

 private:
  void paint(std::string_view name, std::string_view colour);
  void escape(std::string_view words);

  TextBuffer out_;
};

}  // namespace pigeonhole::draw
