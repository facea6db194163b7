// Candidates joined by strong links, coloured alternately. In a cell or a house with two candidates exactly
// one is true, so one whole colour of a cluster is true and the other false.
#pragma once

#include <array>
#include <vector>

#include "logic/chains/graph.hpp"

namespace pigeonhole {

/// A set of candidates, as the cells of each digit.
struct CandidateSet {
  std::array<CellSet, Digit::count> cells;
  /// The digits that have any.
  DigitSet digits;

  CellSet of(Digit digit) const { return cells[digit.index]; }
  bool has(Candidate candidate) const { return of(candidate.digit()).has(candidate.cell()); }
  bool any() const { return digits.any(); }
  void add(Digit digit, CellSet more) {
    cells[digit.index] |= more;
    if (more.any()) digits.add(digit);
  }
  bool meets(const CandidateSet& other) const;
  std::vector<Candidate> list() const;
};

struct Color {
  CandidateSet members;
  /// What is false if this colour is the true one.
  CandidateSet rivals;
};

struct Cluster {
  std::array<Color, 2> colors;
  std::vector<BondId> bonds;
};

/// The clusters of a graph whose nodes are lone candidates. One with an odd cycle has no colouring and is
/// left out.
std::vector<Cluster> clustersOf(const LinkGraph& graph);

}  // namespace pigeonhole
