#include "variants/api/request.hpp"

#include "api/teaching.hpp"
#include "logic/aim.hpp"
#include "search/search.hpp"
#include "variants/api/game.hpp"
#include "variants/checker/referee.hpp"
#include "variants/rules/for_search.hpp"
#include "variants/ties/work.hpp"

namespace pigeonhole::api {
namespace {

/// A record's steps may be too large to build as a Json, and only `verify` looks at them.
Result<Json> headOf(std::string_view record) {
  const Result<JsonView> view = viewJson(record);
  if (!view) return view.error();
  Json head = Json::object();
  for (const auto& [key, value] : view->members()) {
    if (key != "puzzle" && key != "placed" && key != "struck") continue;
    Result<Json> json = parseJson(value.text());
    if (!json) return json;
    head.set(key, std::move(*json));
  }
  return head;
}

std::optional<Error> classicOnlyIn(const Options& options) {
  const char* option = options.fewest      ? "fewest"
                       : options.post      ? "post"
                       : options.backdoors ? "backdoors"
                                           : nullptr;
  if (option == nullptr) return std::nullopt;
  return Error{.code = "classic-only", .facts = {{"name", option}}};
}

std::optional<Error> nameOutsideIn(const Json& arguments) {
  for (const char* key : {"near", "move", "candidate"}) {
    const Json& name = arguments[key];
    if (!namesSomeCell(name) || readClaim(name) || cellNamed(name.string())) continue;
    return Error{"option", "outside", {{"value", name.dump()}, {"size", std::to_string(gridSize())}}};
  }
  return std::nullopt;
}

bool searchMayGoOn() {
  constexpr uint64_t workBetweenQuestions = 8000;
  auto& work = InForce::kept<Work>();
  if (work.searchLimit != UINT64_MAX) work.spent += workBetweenQuestions;
  return work.spent <= work.searchLimit;
}

/// Search remembers what it finds here, so that later questions about the solution cost nothing.
bool isSearchableInTime(const Puzzle& puzzle) {
  auto& work = InForce::kept<Work>();
  work.searchLimit = workAllowed / 2;
  solve(puzzle);
  return work.spent <= std::exchange(work.searchLimit, UINT64_MAX);
}

/// With no solution to go by, mistakes cannot be looked for. Each step is proved all the same.
Advice unsearchedAdvice(const Request& request, bool isWhole) {
  InForce::kept<Work>().isUnsearched = true;
  const Options& options = request.options;
  Path path = isWhole ? explain(request.puzzle, options.forPaths())
              : options.aimed
                  ? aimedHint(request.puzzle, {options.candidatesShown, options.near}, options.forPaths())
                  : hint(request.puzzle, options.forPaths());
  InForce::kept<Work>().isUnsearched = false;
  Advice advice{.puzzle = request.puzzle, .path = std::move(path)};
  const Position end = replay(advice, [](const Step& /*step*/, const Position& /*position*/) {});
  // Sound steps can fill a grid that has no solution.
  if (end.isFull() && countSolutions(end.puzzle(), 1) == 0) {
    const Path rest = explain(end.puzzle(), options.forPaths());
    advice.path->ending = rest.ending;
    advice.path->refutation = rest.refutation;
  }
  return advice;
}

}  // namespace

std::optional<Error> serve(std::string_view record, const Json& arguments, const OnProgress& onProgress,
                           const std::function<Result<bool>(const Request&)>& answer, bool onlySearches) {
  const Result<Json> head = headOf(record);
  if (!head) return head.error();
  const Result<std::unique_ptr<Rules>> rules =
      onlySearches ? readRulesForSearch((*head)["puzzle"]) : readRules((*head)["puzzle"]);
  if (!rules) return rules.error();

  // A search knows nothing of steps, so it repeats the last report.
  std::string report = R"({"steps":0,"candidatesLeft":0})";
  Watch watch(onProgress ? [&] { return onProgress(report); } : std::function<bool()>());
  const InForce inForce(**rules, [&] { return searchMayGoOn() && watch.mayGoOn(); });
  if (std::optional<Error> fault = nameOutsideIn(arguments)) return fault;
  const Result<Options> options = readOptions(arguments);
  if (!options) return options.error();
  if (std::optional<Error> fault = classicOnlyIn(*options)) return fault;
  const Result<Puzzle> puzzle = readGame(*head);
  if (!puzzle) return puzzle.error();

  Request request{arguments, *options, *puzzle};
  const auto isBarred = [](Cell cell) { return geometry().allowed[cell.index] != DigitSet::full(); };
  if (std::ranges::any_of(all<Cell>, isBarred)) request.options.puzzleMarks = geometry().allowed;
  if (onProgress) {
    request.options.onProgress = [&](const Json& progress) {
      report = progress.dump();
      return watch.mayGoOn();
    };
  }
  const Result<bool> saysStopped = answer(request);
  if (watch.stopped() && !(saysStopped && *saysStopped)) return Error{.code = "stopped"};
  return saysStopped ? std::nullopt : std::optional(saysStopped.error());
}

std::optional<Result<Advice>> adviceFor(std::string_view name, const Request& request) {
  if ((name == "hint" || name == "explain") && !isSearchableInTime(request.puzzle))
    return unsearchedAdvice(request, name == "explain");
  if (name == "hint") return nextStep(request.puzzle, request.options);
  if (name == "explain") return wholePath(request.puzzle, request.options);
  if (name == "steps") return stepsOpenNow(request.puzzle, request.options);
  if (name != "why") return std::nullopt;
  const Result<Claim> claim = readClaim(request.arguments["move"]);
  if (!claim) return claim.error();
  return whyMove(request.puzzle, *claim, request.options);
}

std::optional<uint64_t> countFor(const Request& request) {
  const Progress& onProgress = request.options.onProgress;
  return countSolutions(
      request.puzzle, request.options.limit.value_or(defaultCountLimit),
      [&](uint64_t found) { return !onProgress || onProgress(Json::object({{"found", found}})); });
}

Result<Verified> verifyRecord(std::string_view record) {
  const Result<JsonView> view = viewJson(record);
  if (!view) return view.error();
  const auto [steps, refutation] = view->pick<2>({"steps", "refutation"});
  if (steps.isNull() && refutation.isNull()) return Error{.code = "not-a-record"};
  const Result<Verdict> verdict = verify(*view);
  if (!verdict) return verdict.error();
  return Verified{verdict->steps, verdict->largest, verdict->total,
                  verdict->depth, verdict->solved,  verdict->refuted};
}

}  // namespace pigeonhole::api
