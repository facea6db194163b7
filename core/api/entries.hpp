// Reading and converting, which `call` and `callReaders` both do.
#pragma once

#include <string_view>

#include "api/options.hpp"
#include "formats/json_writer.hpp"
#include "formats/read.hpp"

namespace pigeonhole::api {

Error missingOption(std::string option);

/// The one puzzle of a call: the `position` among its arguments, or else its text. A record is always text.
Result<Entry> entryOf(std::string_view input, const Json& arguments, bool isRecord);

/// The answer of `convert`. A null format is an error.
Result<Json> convertedJson(const Entry& entry, const Format* format);

/// Writes the array of the entries of `input`. If `takePage` is not empty, it is handed them a thousand at a
/// time, so that no text of them all is ever made, and the array holds only those that are left over.
void writeEntries(JsonWriter& json, std::string_view input, const Options& options, const Progress& takePage,
                  bool variants = false);

/// Answers that the question is for the engine for variants: `variant` has the record to give it, and `error`
/// is for a caller that lacks that engine.
void handOver(JsonWriter& json, std::string_view record, Language language);

}  // namespace pigeonhole::api
