#include "scan/locate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "scan/lattice.hpp"
#include "scan/light.hpp"
#include "scan/seeds.hpp"
#include "scan/unruled.hpp"

namespace pigeonhole::scan {
namespace {

/// A grid this clear is not sought again from its other cells.
constexpr float clearCoverage = 0.8F;
constexpr int triesPerPass = 5;
/// Bounds the work on squared paper, where there is a grid wherever one looks.
constexpr size_t mostSightings = 8;

/// The middle cell, should the seed be a box whose thin lines were too faint to split it.
Corners middleNinth(Corners box) {
  const Point middle = middleOf(box);
  for (Point& corner : box) corner = mix(middle, corner, 1.0F / 3);
  return box;
}

float appealOf(const Sighting& sighting) {
  const float square = sighting.coverage * sighting.coverage;
  return square * square * sighting.mesh.cellSide();
}

class Search {
 public:
  explicit Search(const Pyramid& pyramid) : pyramid_(pyramid) {}

  void tryLevel(const Image& image) {
    for (const Polarity polarity : {Polarity::Dark, Polarity::Light}) {
      int tries = 0;
      for (const Corners& seed : findSeeds(image, polarity)) {
        if (isSettled(seed)) continue;
        if (++tries > triesPerPass || sightings_.size() >= mostSightings) break;
        trySeed(seed, polarity);
        const Corners ninth = middleNinth(seed);
        if (!isSettled(ninth) && areaOf(ninth) * image.scale * image.scale > 64) trySeed(ninth, polarity);
      }
    }
  }

  const std::vector<Sighting>& sightings() const { return sightings_; }

 private:
  /// Whether the seed lies in a clear grid, or could only be a cell of a much smaller one.
  bool isSettled(const Corners& seed) const {
    return std::ranges::any_of(sightings_, [&](const Sighting& sighting) {
      return sighting.coverage >= clearCoverage &&
             (encloses(sighting.mesh.corners(), middleOf(seed)) ||
              std::sqrt(areaOf(seed)) < 0.6F * sighting.mesh.cellSide());
    });
  }

  void trySeed(const Corners& seed, Polarity polarity) {
    const auto found = growGrid(pyramid_, seed, polarity);
    if (!found) return;
    const auto same = std::ranges::find_if(
        sightings_, [&](const Sighting& other) { return isSame(other.mesh, found->mesh); });
    if (same != sightings_.end()) {
      if (same->coverage >= found->coverage) return;
      sightings_.erase(same);
    }
    sightings_.insert(
        std::ranges::upper_bound(sightings_, appealOf(*found), std::ranges::greater{}, appealOf), *found);
  }

  static bool isSame(const Mesh& a, const Mesh& b) {
    return std::ranges::equal(a.corners(), b.corners(),
                              [&](Point p, Point q) { return length(p - q) < a.cellSide() / 3; });
  }

  const Pyramid& pyramid_;
  std::vector<Sighting> sightings_;
};

std::vector<Sighting> ruledGrids(const Pyramid& pyramid) {
  Search search(pyramid);
  const std::vector<Image>& levels = pyramid.levels();
  // Coarse copies first: they are quick, and their grain is averaged away.
  for (size_t level = levels.size(); level-- > 0;) {
    const Image& image = levels[level];
    if (level > 0 && std::min(image.width, image.height) < 160) continue;
    search.tryLevel(image);
    // Finer copies would only add grids with smaller cells than one that is already clear.
    const auto isEnough = [&](const Sighting& sighting) {
      return sighting.coverage >= clearCoverage && sighting.mesh.cellSide() * image.scale > 24;
    };
    if (std::ranges::any_of(search.sightings(), isEnough)) break;
  }
  return search.sightings();
}

/// Whether the lines between the columns run on above the grid, for two cells.
bool runsOnAbove(const Mesh& mesh, const LineProbe& probe) {
  int running = 0;
  for (int line = 1; line < 9; ++line) {
    const Point start = mesh.crossings[0][line];
    const Point up = start - mesh.crossings[1][line];
    const Point across = mesh.crossings[0][line + 1] - start;
    const auto strengthAt = [&](float cells) {
      return probe.edgeStrength(start + up * cells, start + up * (cells + 1), across);
    };
    if (std::min(strengthAt(0), strengthAt(1)) > std::max(faintestCrossing, 0.4F * strengthAt(-1))) ++running;
  }
  return running >= 6;
}

}  // namespace

bool isPartOfLargerGrid(const Pyramid& pyramid, const Mesh& mesh) {
  return std::ranges::any_of(std::array{Polarity::Dark, Polarity::Light}, [&](Polarity polarity) {
    const LineProbe probe(pyramid, mesh.cellSide(), polarity);
    const auto runsOnEitherWay = [&](const Mesh& facing) {
      return runsOnAbove(facing, probe) || runsOnAbove(facing.turned().turned(), probe);
    };
    return runsOnEitherWay(mesh) && runsOnEitherWay(mesh.turned());
  });
}

std::vector<Mesh> locateGrids(const Pyramid& pyramid) {
  constexpr size_t mostRuled = 3;
  const std::vector<Sighting> ruled = ruledGrids(pyramid);
  std::vector<Mesh> meshes;
  const bool onScreen = isEvenlyLit(pyramid.levels().front());
  // Pencil marks and cages pull crossings off their lines, which on a screen are straight.
  for (size_t i = 0; i < std::min(ruled.size(), mostRuled); ++i)
    meshes.push_back(onScreen ? ruled[i].mesh.squared() : ruled[i].mesh);
  if (!ruled.empty() && ruled.front().coverage >= clearCoverage) return meshes;
  if (const auto unruled = locateUnruledGrid(pyramid)) {
    // A screen is flat, so there the digits are a better guide than broken lines.
    meshes.insert(onScreen ? meshes.begin() : meshes.end(), *unruled);
  }
  return meshes;
}

Mesh settle(const Pyramid& pyramid, const Mesh& outlined) {
  const auto strengthOf = [&](const LineProbe& probe) {
    float sum = 0;
    for (int i = 1; i < 9; ++i) sum += probe.crossingNear(outlined.frameOf(i, i)).strength;
    return sum;
  };
  const LineProbe dark(pyramid, outlined.cellSide(), Polarity::Dark);
  const LineProbe light(pyramid, outlined.cellSide(), Polarity::Light);
  const LineProbe& probe = strengthOf(dark) >= strengthOf(light) ? dark : light;
  return outlined.snapped(probe).snapped(probe).snapped(probe);
}

}  // namespace pigeonhole::scan
