// The classic assistant's operations, with their words.
#pragma once

#include "formats/json.hpp"
#include "words/classic.hpp"

namespace pigeonhole::api {

enum class ClassicOperation : uint8_t { Singles, Paths, Trial };

struct ClassicAnswer {
  classic::Outcome outcome;
  classic::Lines lines;
};

/// `depth` matters only for paths.
ClassicAnswer runClassic(const Position& position, ClassicOperation operation, int64_t depth,
                         Language language);

/// From `{operation, depth}` to a `ClassicOutcome` of wasm/types.ts.
Result<Json> classicJson(const Puzzle& puzzle, const Json& arguments, Language language);

}  // namespace pigeonhole::api
