// The cheap way to read rules that are only to be searched.
#pragma once

#include "variants/rules/rules.hpp"

namespace pigeonhole {

/// As `readRules`, but the geometry is not finished: it has cells, houses and peers, and no list or table of
/// candidates or sets. Those take longer to make than most puzzles take to solve.
Result<std::unique_ptr<Rules>> readRulesForSearch(Json puzzle);

}  // namespace pigeonhole
