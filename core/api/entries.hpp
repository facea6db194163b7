// The answer of `read`, which may be hundreds of thousands of entries.
#pragma once

#include <string_view>

#include "api/options.hpp"
#include "formats/json_writer.hpp"

namespace pigeonhole::api {

/// Writes the array of the entries of `input`. If `takePage` is not empty, it is handed them a thousand at a
/// time, so that no text of them all is ever made, and the array holds only those that are left over.
void writeEntries(JsonWriter& json, std::string_view input, const Options& options, const Progress& takePage,
                  bool variants = false);

/// Answers that the question is for the engine for variants: `variant` has the record to give it, and `error`
/// is for a caller that lacks that engine.
void handOver(JsonWriter& json, std::string_view record, Language language);

}  // namespace pigeonhole::api
