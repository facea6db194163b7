#pragma once

#include <string>
#include <vector>

#include "grid/position.hpp"
#include "proof/pattern.hpp"
#include "proof/proof.hpp"

namespace pigeonhole {

struct Step {
  /// An id of the technique table. A record from elsewhere may hold any text.
  std::string technique;
  std::vector<Candidate> place;
  std::vector<Candidate> remove;
  Proof proof;
  /// Whether the step relies on the givens having exactly one solution.
  bool unique = false;
  Pattern pattern;

  void applyTo(Position& position) const {
    for (const Candidate candidate : remove) position.remove(candidate);
    for (const Candidate candidate : place) position.place(candidate);
  }
};

}  // namespace pigeonhole
