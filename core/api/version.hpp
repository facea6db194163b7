#pragma once

#include <string_view>

namespace pigeonhole::api {

/// Such as "1.2.3". It is set in package.json.
std::string_view version();

}  // namespace pigeonhole::api
