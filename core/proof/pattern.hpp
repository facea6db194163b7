// How a person sees a step. The proof says why it is true; nothing here is trusted.
#pragma once

#include <string_view>
#include <vector>

#include "grid/masks.hpp"

namespace pigeonhole {

/// What a part does in the argument, which decides how it is drawn.
enum class Role : uint8_t {
  Key,      // what makes the pattern: a pivot, a subset, a rectangle
  Base,     // what needs filling: base houses and their candidates
  Cover,    // where it has to fit: cover houses, wings, targets
  Extra,    // what spoils the pure pattern: fins, guardians, extra candidates
  Outline,  // cells that act as one, such as an almost locked set
  On,       // one colour of a colouring, or what a supposition makes true
  Off,      // the other colour, or what a supposition makes false
  Mention,  // named in the sentence and not drawn
};

/// The open candidates of `digits` in `cells` are marked, and the cells and houses shaded.
/// A sentence refers to a part by name: `{pivot.cells}`, `{pivot.digits}`, `{base.houses}`.
struct Part {
  std::string_view name;
  Role role = Role::Key;
  CellSet cells;
  DigitSet digits;
  HouseSet houses;
};

/// The statement "this digit is in one of these cells": one candidate, or a group.
struct ChainNode {
  Digit digit;
  CellSet cells;

  static ChainNode of(Candidate candidate) { return {candidate.digit(), {candidate.cell()}}; }
  bool operator==(const ChainNode&) const = default;
};

struct Link {
  ChainNode from;
  ChainNode to;
  /// Strong: not both false. Weak: not both true.
  bool strong = false;
  /// For a strong link through an almost locked set, all of its cells.
  CellSet through;
};

struct Pattern {
  /// Picks among a technique's sentences: the catalogue key is `step.<technique>[.<variant>]`.
  std::string_view variant;
  std::vector<Part> parts;
  /// In reading order. A link that does not start where the last one ended begins a new branch.
  std::vector<Link> links;
};

}  // namespace pigeonhole
