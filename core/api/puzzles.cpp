#include "api/puzzles.hpp"

#include <algorithm>

#include "api/plain.hpp"
#include "logic/effort.hpp"
#include "search/search.hpp"

namespace pigeonhole::api {
namespace {

Puzzle partToRate(const Puzzle& puzzle) {
  const Puzzle givens{.givens = puzzle.givens};
  return puzzle == givens || countSolutions(givens, 2) < 2 ? givens : puzzle;
}

double onTheScale(int tenths) { return tenths / 10.0; }

PathOptions pathOptionsAfter(const Rating& rating, const Options& options) {
  PathOptions pathOptions = options.forPaths();
  // The caller's progress is a bound on the rating, which stays where it is.
  if (const Watcher watch = options.watcher())
    pathOptions.onProgress = [watch, &rating](const PathProgress& /*path*/) {
      return watch(RatingHeadway{rating.hardest});
    };
  return pathOptions;
}

void addPathFigures(Json& json, const Puzzle& puzzle, const PathOptions& pathOptions) {
  TechniqueSet used;
  int largest = 0;
  const Path path = explain(puzzle, pathOptions);
  if (path.ending == Ending::Stopped) return;
  for (const Step& step : path.steps) {
    used.add(*techniqueWithId(step.technique));
    largest = std::max(largest, sizeOf(step.proof));
  }
  Json ids = Json::array();
  for (const TechniqueRow& row : techniqueTable()) {
    if (used.has(row.technique)) ids.push(row.id);
  }
  json.set("techniques", std::move(ids)).set("largest", largest);
}

}  // namespace

Result<Rating> ratePuzzle(const Puzzle& puzzle, const Options& options) {
  const Watcher watch = options.watcher();
  return rate(partToRate(puzzle), [&](int atLeast) {
    if (options.onLongWork && atLeast >= firstSlowRating) options.onLongWork();
    return !watch || watch(RatingHeadway{atLeast});
  });
}

Json jsonOf(const Rating& rating, const Puzzle& puzzle, const Options& options) {
  const std::string grade(idOf(gradeOf(rating.hardest)));
  Json json = Json::object({{"er", onTheScale(rating.hardest)},
                            {"ep", onTheScale(rating.toFirstPlacement)},
                            {"ed", onTheScale(rating.firstStep)},
                            {"grade", grade},
                            {"gradeName", say(options.language, "grade." + grade)}});
  if (options.path) addPathFigures(json, partToRate(puzzle), pathOptionsAfter(rating, options));
  if (options.effort) {
    if (const std::optional<int> effort = effortOf(partToRate(puzzle), pathOptionsAfter(rating, options)))
      json.set("effort", *effort);
  }
  return json;
}

PuzzleRequest Options::forGenerator() const {
  return {.rating = grade ? rangeOf(*grade) : rating.value_or(RatingRange{}),
          .symmetry = symmetry,
          .minimal = minimal,
          .technique = technique,
          .budget = budget};
}

bool asksForNewVariant(const Json& options) {
  return (options.has("variant") && options["variant"].string() != "classic") ||
         (options.has("size") && options["size"].integer() != Digit::count);
}

Result<Generated> newPuzzle(const Options& options, uint64_t index) { return newPuzzle(options, index, {}); }

Result<Generated> newPuzzle(const Options& options, uint64_t index, const Wishes& wishes) {
  PuzzleRequest request = options.forGenerator();
  request.wishes = wishes;
  return generate(request, options.seed, index, options.generatorProgress());
}

Json jsonOf(const Generated& generated) {
  return Json::object({{"givens", lineOf(generated.givens)}, {"solution", lineOf(generated.solution)}});
}

Json jsonOf(const Practice& practice, Technique technique, Language language) {
  Json json = Json::object();
  json.set("position", jsonOf(practice.puzzle))
      .set("step", jsonOf(practice.step, Position(practice.puzzle), language))
      .set("lesson", lessonOn(technique, language))
      .set("leftAside", Json::arrayOf(practice.leftAside, [](Technique other) { return rowOf(other).id; }));
  if (!practice.leftAside.empty()) json.set("note", say(language, "practice.left-aside"));
  return json;
}

}  // namespace pigeonhole::api
