#include "generate/generate.hpp"

namespace pigeonhole {

Result<Generated> dailyPuzzle(std::string_view date, std::optional<Grade> grade,
                              const GenerateProgress& onProgress) {
  return seriesPuzzle({}, date, grade, onProgress);
}

Result<Generated> seriesPuzzle(const Series& series, std::string_view date, std::optional<Grade> grade,
                               const GenerateProgress& onProgress) {
  const Result<Issue> issue = issueOf(series, date);
  if (!issue) return issue.error();
  const Grade chosen = grade.value_or(issue->grade);
  // Each grade has its own number, so that solving one does not give away another.
  return generate({.rating = rangeOf(chosen), .symmetry = Symmetry::Rotate180}, issue->seed,
                  static_cast<uint64_t>(chosen), onProgress);
}

}  // namespace pigeonhole
