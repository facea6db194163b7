// What `call` and `run` both do before and after their work.
#pragma once

#include "api/advice.hpp"
#include "proof/record.hpp"
#include "variants/engine.hpp"

namespace pigeonhole::api {

struct Request {
  const Json& arguments;
  Options options;
  Puzzle puzzle;
};

/// Reads the record's rules and position, and the options, and answers with the rules in force. Once
/// `onProgress` has returned false, the error is `stopped`, unless the answer returns true to say that it has
/// said so itself. An answer that `onlySearches` gets the rules of `readRulesForSearch`.
std::optional<Error> serve(std::string_view record, const Json& arguments, const OnProgress& onProgress,
                           const std::function<Result<bool>(const Request&)>& answer,
                           bool onlySearches = false);

/// The advice of `hint`, `explain`, `steps` or `why`. Nothing for another name.
std::optional<Result<Advice>> adviceFor(std::string_view name, const Request& request);

/// Nothing if stopped.
std::optional<uint64_t> countFor(const Request& request);

Result<Verified> verifyRecord(std::string_view record);

}  // namespace pigeonhole::api
