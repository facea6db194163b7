// The methods for a puzzle that is being set or copied. docs/editor.md describes their answers.
#pragma once

#include <optional>

#include "formats/json.hpp"
#include "variants/engine.hpp"

namespace pigeonhole::api {

/// Nothing for a method of another kind. These read the record themselves, since a draft may have faults.
std::optional<Result<Json>> settingAnswer(std::string_view method, std::string_view record,
                                          const Json& arguments, const OnProgress& onProgress);

}  // namespace pigeonhole::api
