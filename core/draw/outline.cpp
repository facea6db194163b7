#include "draw/outline.hpp"

namespace pigeonhole::draw {
namespace {

/// Clockwise round a cell: along its top, down its right side, and so on.
constexpr std::array<Point, 4> headings = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// One side of the cell in a column and row.
struct Edge {
  Point cell;
  int side = 0;

  Point heading() const { return headings[side]; }
  Point inward() const { return heading().turned(); }
};

class Boundary {
 public:
  Boundary(const Cells& cells, int size) : size_(size) {
    for (const int cell : cells) flags_[cell] = isMember;
  }

  /// Whether the edge is on the boundary and has not been asked about before.
  bool take(Edge edge) {
    uint8_t& flags = flags_[(edge.cell.y * size_) + edge.cell.x];
    const auto walked = static_cast<uint8_t>(bitOf(edge.side + 1));
    if (has(edge.cell - edge.inward()) || (flags & walked) != 0) return false;
    flags |= walked;
    return true;
  }

  /// Where two cells touch only at a corner, turning inward keeps their outlines apart.
  Edge after(Edge edge) const {
    const Point ahead = edge.cell + edge.heading();
    if (!has(ahead)) return {edge.cell, (edge.side + 1) % 4};
    const Point beyond = ahead - edge.inward();
    return has(beyond) ? Edge{beyond, (edge.side + 3) % 4} : Edge{ahead, edge.side};
  }

 private:
  static constexpr uint8_t isMember = 16;

  bool has(Point cell) const {
    return std::min(cell.x, cell.y) >= 0 && std::max(cell.x, cell.y) < size_ &&
           flags_[(cell.y * size_) + cell.x] != 0;
  }

  int size_;
  std::array<uint8_t, size_t{largestGrid} * largestGrid> flags_{};
};

}  // namespace

Trace outlineOf(const Cells& cells, int size, int inset, int rounding) {
  Boundary boundary(cells, size);
  Trace trace;
  for (const int cell : cells) {
    for (int side = 0; side < 4; ++side) {
      bool isFirst = true;
      for (Edge edge{{cell % size, cell / size}, side}; boundary.take(edge); edge = boundary.after(edge)) {
        const Edge next = boundary.after(edge);
        if (next.side == edge.side) continue;
        const Point onGrid = (edge.cell * 2 + Point{1, 1} + edge.heading() - edge.inward()) * halfCell;
        const Point corner = onGrid + (edge.inward() + next.inward()) * inset;
        trace.reach(corner - edge.heading() * rounding, std::exchange(isFirst, false));
        if (rounding > 0) trace.curve(corner, corner + next.heading() * rounding);
      }
      if (!isFirst) trace.close();
    }
  }
  return trace;
}

}  // namespace pigeonhole::draw
