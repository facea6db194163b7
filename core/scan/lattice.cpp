#include "scan/lattice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "scan/median.hpp"

namespace pigeonhole::scan {
namespace {

/// The seed is the middle cell of a lattice just wide enough for it to be any cell of the grid.
constexpr int latticeSide = 18;
constexpr int seedAt = 8;

constexpr size_t fewestAnchors = 30;
constexpr size_t mostAnchors = 170;

template <class T>
using PerCrossing = std::array<std::array<T, latticeSide>, latticeSide>;

class Lattice {
 public:
  Lattice(const LineProbe& probe, float cellSide) : probe_(probe), cellSide_(cellSide) {}

  /// False unless lines cross at the seed's corners.
  bool plant(const Corners& seed) {
    anchors_ = {{seedAt, seedAt, seed[0]},
                {seedAt + 1, seedAt, seed[1]},
                {seedAt + 1, seedAt + 1, seed[2]},
                {seedAt, seedAt + 1, seed[3]}};
    for (int round = 0; round < 2; ++round) {
      const std::vector<Anchor> before = anchors_;
      for (Anchor& anchor : anchors_) {
        const Crossing seen = look(before, anchor.column, anchor.row);
        if (round > 0 && seen.strength < faintestCrossing) return false;
        anchor.place = seen.place;
      }
    }
    for (const Anchor& anchor : anchors_) anchored_[anchor.row][anchor.column] = true;
    for (const Anchor& anchor : anchors_) lookAround(anchor);
    return true;
  }

  void grow() {
    while (anchors_.size() < mostAnchors) {
      Anchor best;
      float strongest = 0;
      for (int row = 0; row < latticeSide; ++row) {
        for (int column = 0; column < latticeSide; ++column) {
          const Crossing& seen = seen_[row][column];
          if (anchored_[row][column] || seen.strength <= strongest) continue;
          strongest = seen.strength;
          best = {column, row, seen.place};
        }
      }
      if (strongest < std::max(faintestCrossing, 0.15F * usualStrength())) return;
      anchors_.push_back(best);
      strengths_.insert(std::ranges::upper_bound(strengths_, strongest), strongest);
      anchored_[best.row][best.column] = true;
      lookAround(best);
    }
  }

  const std::vector<Anchor>& anchors() const { return anchors_; }

  /// That of the fainter crossings, where two thin lines meet.
  float usualStrength() const { return strengths_.empty() ? 0 : strengths_[strengths_.size() / 4]; }

  /// Where each crossing was seen, or else should be.
  PerCrossing<Point> places() const {
    PerCrossing<Point> places;
    for (int row = 0; row < latticeSide; ++row) {
      for (int column = 0; column < latticeSide; ++column)
        places[row][column] = frameAt(anchors_, column, row).origin;
    }
    for (const Anchor& anchor : anchors_) places[anchor.row][anchor.column] = anchor.place;
    return places;
  }

 private:
  Crossing look(const std::vector<Anchor>& anchors, int column, int row) const {
    const Frame frame = frameAt(anchors, column, row);
    const float area = cross(frame.across, frame.down) / (cellSide_ * cellSide_);
    return area > 0.25F && area < 4 ? probe_.crossingNear(frame) : Crossing{.place = frame.origin};
  }

  void lookAround(const Anchor& anchor) {
    for (const auto& [across, down] : {std::array{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      const int column = anchor.column + across;
      const int row = anchor.row + down;
      if (std::min(column, row) < 0 || std::max(column, row) >= latticeSide || anchored_[row][column])
        continue;
      seen_[row][column] = look(anchors_, column, row);
    }
  }

  const LineProbe& probe_;
  float cellSide_;
  std::vector<Anchor> anchors_;
  /// The anchors' strengths, in order.
  std::vector<float> strengths_;
  PerCrossing<bool> anchored_{};
  PerCrossing<Crossing> seen_{};
};

/// From 0 to 1, how surely a line runs from each crossing to the right, and downwards.
struct Edges {
  PerCrossing<float> level{};
  PerCrossing<float> upright{};

  float coverage(int left, int top) const {
    float sum = 0;
    for (int line = 0; line <= 9; ++line) {
      for (int cell = 0; cell < 9; ++cell)
        sum += level[top + line][left + cell] + upright[top + cell][left + line];
    }
    return sum / 180;
  }
};

/// How strong a line seems to be where there should be none, a quarter of the way into the cells. In a sharp
/// photo, the paper's grain or a column of text has such lines wherever one looks.
float grainOf(const std::vector<Anchor>& anchors, const LineProbe& probe) {
  std::vector<float> strengths;
  for (const Anchor& anchor : std::span(anchors).first(fewestAnchors)) {
    const auto [origin, across, down] = frameAt(anchors, anchor.column, anchor.row);
    const Point inside = origin + (across + down) * 0.25F;
    strengths.push_back(probe.edgeStrength(inside, inside + across, down));
    strengths.push_back(probe.edgeStrength(inside, inside + down, across));
  }
  return medianOf(std::move(strengths));
}

/// A line of `doubtfulStrength` counts half.
Edges edgesOf(const PerCrossing<Point>& places, const LineProbe& probe, float doubtfulStrength) {
  const auto sureness = [&](Point from, Point to, Point across) {
    const float ratio = probe.edgeStrength(from, to, across) / doubtfulStrength;
    return ratio * ratio / (1 + ratio * ratio);
  };
  Edges edges;
  for (int line = 0; line < latticeSide; ++line) {
    const int beside = line == 0 ? 1 : line - 1;
    for (int cell = 0; cell + 1 < latticeSide; ++cell) {
      edges.level[line][cell] =
          sureness(places[line][cell], places[line][cell + 1], places[beside][cell] - places[line][cell]);
      edges.upright[cell][line] =
          sureness(places[cell][line], places[cell + 1][line], places[cell][beside] - places[cell][line]);
    }
  }
  return edges;
}

/// Numbers the crossings so that rows run as nearly from left to right as they can.
Mesh levelled(Mesh mesh) {
  for (int turns = 0; turns < 3; ++turns) {
    const Point along = mesh.crossings[4][9] - mesh.crossings[4][0];
    if (along.x >= std::abs(along.y)) break;
    mesh = mesh.turned();
  }
  return mesh;
}

}  // namespace

std::optional<Sighting> growGrid(const Pyramid& pyramid, const Corners& seed, Polarity polarity) {
  const float cellSide = std::sqrt(areaOf(seed));
  const LineProbe probe(pyramid, cellSide, polarity);
  Lattice lattice(probe, cellSide);
  if (!lattice.plant(seed)) return std::nullopt;
  lattice.grow();
  if (lattice.anchors().size() < fewestAnchors) return std::nullopt;

  const PerCrossing<Point> places = lattice.places();
  const Edges edges = edgesOf(
      places, probe,
      std::max({faintestCrossing, 0.4F * lattice.usualStrength(), 2 * grainOf(lattice.anchors(), probe)}));
  Sighting best;
  for (int top = 0; top <= seedAt; ++top) {
    for (int left = 0; left <= seedAt; ++left) {
      const float coverage = edges.coverage(left, top);
      if (coverage <= best.coverage) continue;
      best.coverage = coverage;
      for (int row = 0; row <= 9; ++row)
        std::copy_n(&places[top + row][left], 10, best.mesh.crossings[row].begin());
    }
  }
  if (best.coverage < 0.4F) return std::nullopt;
  best.mesh = levelled(best.mesh.snapped(probe));
  return best;
}

}  // namespace pigeonhole::scan
