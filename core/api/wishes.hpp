// The ranges that a request for a new puzzle may name.
#pragma once

#include "formats/json.hpp"
#include "generate/generate.hpp"

namespace pigeonhole::api {

/// Reads `givens` and `effort`, such as "24-28", and `hardest`, such as "pointing..x-wing". Either end may be
/// left out, and one value stands for both. Errors have the code `option`.
Result<Wishes> readWishes(const Json& options);

}  // namespace pigeonhole::api
