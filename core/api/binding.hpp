// A book from what the engines have said of its puzzles. The page reaches it through the engine for variants.
#pragma once

#include <optional>
#include <span>

#include "formats/json.hpp"

namespace pigeonhole::api {

/// The first fault in the options `title`, `perPage`, `site`, `order` and `solutions`.
std::optional<Error> faultInBookOptions(const Json& options);

/// Why a leaf cannot be bound: it has an `error`, or its `solutions` are not `one`.
std::optional<Error> faultInLeaf(const Json& leaf, const Json& options);

/// `{html, pages, puzzles}`. Each leaf has a puzzle's `line` and `position`, the answers of `solve` and
/// `rate`, the `fragment` of its link, and a variant's `sentences`. One that came from a list, where `line`
/// is its place, says `inList`.
Result<Json> bookJson(std::span<const Json> leaves, const Json& options);

}  // namespace pigeonhole::api
