#include "variants/api/grade.hpp"

#include "logic/effort.hpp"
#include "search/search.hpp"
#include "variants/rating/step_grade.hpp"
#include "variants/ties/work.hpp"

namespace pigeonhole::api {

Result<Json> gradeJson(const Puzzle& puzzle, const Options& options) {
  const Puzzle givens{.givens = puzzle.givens};
  const Solutions count = solve(givens).count;
  if (count != Solutions::One)
    return Error{.code = count == Solutions::None ? "no-solution" : "many-solutions", .variant = "rating"};
  const Path path = explain(givens, options.forPaths());
  std::pair hardest(Grade::Easy, Technique::FullHouse);
  TechniqueSet used;
  int largest = 0;
  for (const Step& step : path.steps) {
    hardest = std::max(hardest, {gradeOf(step), rowOf(step).technique});
    used.add(rowOf(step).technique);
    largest = std::max(largest, sizeOf(step.proof));
  }
  if (path.outOfWork) hardest = {Grade::Extreme, Technique::Nested};
  Json techniques = Json::array();
  for (const TechniqueRow& row : techniqueTable()) {
    if (used.has(row.technique)) techniques.push(row.id);
  }
  const std::string grade(gradeIds[static_cast<size_t>(hardest.first)]);
  Json json = Json::object({{"grade", grade},
                            {"gradeName", say(options.language, "grade." + grade)},
                            {"hardest", rowOf(hardest.second).id},
                            {"techniques", std::move(techniques)},
                            {"largest", largest}});
  if (options.effort && !path.outOfWork) {
    // The hints are allowed as much work as the path was.
    workSpent() = 0;
    if (const std::optional<int> effort = effortOf(givens, options.forPaths())) json.set("effort", *effort);
  }
  return json;
}

}  // namespace pigeonhole::api
