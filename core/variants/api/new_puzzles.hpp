// The methods `generate` and `daily`, for variants and other sizes.
#pragma once

#include "formats/json.hpp"
#include "variants/engine.hpp"

namespace pigeonhole::api {

// Each gives a record of version 2, with its `solution`, `variant`, `size` and `grade`.

Result<Json> generateMethod(const Json& arguments, const OnProgress& onProgress);
Result<Json> dailyMethod(const Json& arguments, const OnProgress& onProgress);

}  // namespace pigeonhole::api
