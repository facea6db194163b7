// `draw`, for a variant.
#pragma once

#include "variants/api/request.hpp"

namespace pigeonhole::api {

/// `{svg, title, text}`.
Result<Json> pictureJson(const Request& request);

}  // namespace pigeonhole::api
