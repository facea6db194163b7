// Any bytes give a verdict or an error with a sentence, and a record that is accepted tells the truth.
#include <algorithm>
#include <cstdlib>

#include "formats/read.hpp"
#include "proof/record.hpp"
#include "search/search.hpp"
#include "words/errors.hpp"

using namespace pigeonhole;

namespace {

bool holdsIn(const Step& step, const Grid& solution) {
  const auto isTrue = [&](Candidate candidate) {
    return solution[candidate.cell().index] == candidate.digit().value();
  };
  return std::ranges::all_of(step.place, isTrue) && std::ranges::none_of(step.remove, isTrue);
}

/// The search shares nothing with the checker, so any solution of the position is a fair witness.
bool tellsTheTruth(const Record& record) {
  const std::optional<Grid> solution = firstSolution(record.puzzle);
  if (!solution) return true;
  for (const Step& step : record.steps) {
    if (step.unique) return true;
    if (!holdsIn(step, *solution)) return false;
  }
  return !record.refutation;
}

Result<Record> acceptedRecord(std::string_view text) {
  const Result<Json> json = parseJson(text);
  if (!json) return json.error();
  Result<Record> record = readRecord(*json);
  if (!record) return record;
  const Result<Verified> verdict = verify(*record);
  if (!verdict) return verdict.error();
  return record;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const Result<Record> record = acceptedRecord(std::string(data, data + size));
  if (record ? !tellsTheTruth(*record) : describe(record.error(), Language::English).empty()) std::abort();
  return 0;
}
