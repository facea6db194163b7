// Solutions, and what to say when there is not exactly one.
#pragma once

#include "api/options.hpp"
#include "search/search.hpp"

namespace pigeonhole::api {

/// The error `no-solution`, with the plainest cause that can be named.
Error whyNoSolution(const Puzzle& puzzle);

/// The error `many-solutions`, with their number or the lack of givens. It costs a count.
Error whyManySolutions(const Puzzle& puzzle);

/// `{solutions, solution, other}`.
Json jsonOf(const Solved& solved);

}  // namespace pigeonhole::api
