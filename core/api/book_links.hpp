// The links in a book. They need the classic engine's formats, which the engine for variants lacks. The
// page's engine links wasm/without-variants.cpp in their place.
#pragma once

#include <string_view>

#include "formats/json.hpp"

namespace pigeonhole::api {

/// Gives each leaf the `fragment` of its link, if the options name a `site`.
void addFragments(Json::Array& leaves, const Json& options);

/// The same for the leaves as the text of an array.
Result<Json::Array> linkedLeaves(std::string_view leaves, const Json& options);

/// `bookJson` of those.
Result<Json> linkedBookJson(std::string_view leaves, const Json& options);

}  // namespace pigeonhole::api
