// Plain cycles and chains: alternating links in a grid that stays as it is.
#pragma once

#include "rating/reach.hpp"

namespace pigeonhole::scale {

/// In order of rank.
Deductions findPlainChains(const Graph& graph, const Reach& reach, Wanted wanted);

}  // namespace pigeonhole::scale
