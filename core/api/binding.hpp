// A book from what the engines have said of its puzzles. The page's engine links wasm/without-variants.cpp in
// its place, and the page reaches this through the engine for variants.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/json.hpp"

namespace pigeonhole::api {

/// The first fault in the options `title`, `perPage`, `site`, `order` and `solutions`.
std::optional<Error> faultInBookOptions(const Json& options);

/// Why a leaf cannot be bound: it has an `error`, or its `solutions` are not `one`.
std::optional<Error> faultInLeaf(const Json& leaf, const Json& options);

/// `{html, pages, puzzles}`. Each leaf has a puzzle's `line` and `position`, the answers of `solve` and
/// `rate`, and a variant's `sentences`. One that came from a list, where `line` is its place, says `inList`.
Result<Json> bookJson(std::span<const Json> leaves, const Json& options);

/// The same for the leaves as the text of an array.
Result<Json> bookJson(std::string_view leaves, const Json& options);

}  // namespace pigeonhole::api
