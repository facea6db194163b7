// What looks wrong in a draft at sight, with no search.
#pragma once

#include "variants/rules/rules.hpp"
#include "words/phrases.hpp"

namespace pigeonhole::setting {

struct Slip {
  /// docs/editor.md lists them.
  std::string_view kind;
  std::string text;
  std::vector<Cell> cells;
};

/// A draft without the items and regions that the engine refuses, and a slip for each of those.
struct Salvage {
  std::unique_ptr<Rules> rules;
  std::vector<Slip> faults;
};

/// The error is for an object that is no draft at all, such as one without a grid.
Result<Salvage> salvage(Json puzzle, Language language);

/// For the rules in force.
std::vector<Slip> slipsAtSight(const Phrases& phrases);

}  // namespace pigeonhole::setting
