// The part of `call` that the page's engine has no room for: the formats for variants. It is linked beside
// the engine for variants, so that the page fetches one more file and not two.
#pragma once

#include "api/call.hpp"

namespace pigeonhole::api {

/// Answers `read` and `convert` as `call` does. For another method it hands the puzzle over to the engine for
/// variants if it came in one of their formats, and else gives an empty text.
std::string callReaders(std::string_view method, std::string_view input, std::string_view arguments,
                        const Progress& onProgress);

}  // namespace pigeonhole::api
