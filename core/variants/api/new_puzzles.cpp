#include "variants/api/new_puzzles.hpp"

#include "api/options.hpp"
#include "variants/generate/setter.hpp"

namespace pigeonhole::api {
namespace {

using making::Kind;
using making::Order;

constexpr int usualSize = 9;
/// Each try at these grades needs a whole path, which may take seconds.
constexpr int budgetBeyondHard = 5 * defaultBudget;

Result<Kind> kindIn(const Json& arguments) {
  const Json& id = arguments["variant"];
  const auto found = std::ranges::find(making::kindIds, id.isNull() ? "classic" : id.string());
  if (found != making::kindIds.end()) return static_cast<Kind>(found - making::kindIds.begin());
  const std::string value = id.isString() ? std::string(id.string()) : id.dump();
  return Error{
      "option", "choice", {{"option", "variant"}, {"value", value}, {"choices", listOf(making::kindIds)}}};
}

Error badSize(Kind kind, const Json& size) {
  std::string sizes;
  for (const int offered : making::sizesOf(kind))
    sizes += (sizes.empty() ? "" : ", ") + std::to_string(offered);
  const std::string id(making::kindIds[static_cast<size_t>(kind)]);
  return {"option", "variant-size", {{"kind", id}, {"value", size.dump()}, {"choices", sizes}}};
}

Error badGrade(const Order& order, Grade hardest) {
  return {"out-of-reach",
          "variant-grade",
          {{"kind", std::string(making::kindIds[static_cast<size_t>(order.kind)])},
           {"size", std::to_string(order.size)},
           {"grade", std::string(gradeIds[static_cast<size_t>(order.grade)])},
           {"choices", listOf(std::span(gradeIds).first(static_cast<size_t>(hardest) + 1))}}};
}

/// Unless a grade is asked for, it is the usual one, or else the hardest that the kind and size have.
Result<Order> orderIn(const Json& arguments, const Options& options, Grade usual) {
  for (const char* key : {"rating", "technique", "hardest", "effort", "givens", "minimal"}) {
    if (arguments.has(key) && arguments[key] != Json(false))
      return Error{.code = "classic-only", .facts = {{"name", key}}};
  }
  const Result<Kind> kind = kindIn(arguments);
  if (!kind) return kind.error();
  const Json size = arguments.has("size") ? arguments["size"] : Json(usualSize);
  const int side = static_cast<int>(std::clamp<int64_t>(size.integer(), 0, largestSize + 1));
  const std::optional<Grade> hardest = making::hardestGradeOf(*kind, side);
  if (!hardest) return badSize(*kind, size);
  Order order{.kind = *kind,
              .size = side,
              .grade = options.grade.value_or(std::min(usual, *hardest)),
              .budget = options.budget};
  if (order.grade > *hardest) return badGrade(order, *hardest);
  if (!arguments.has("budget") && order.grade > Grade::Hard) order.budget = budgetBeyondHard;
  if (arguments.has("symmetry")) order.symmetry = options.symmetry;
  return order;
}

Result<Json> puzzleFor(const Result<Order>& order, uint64_t seed, uint64_t index,
                       const OnProgress& onProgress) {
  if (!order) return order.error();
  Result<making::Made> made = making::setPuzzle(*order, seed, index, [&](int spent) {
    return !onProgress || onProgress(Json::object({{"tried", spent}}).dump());
  });
  if (!made) return made.error();
  return Json::object({{"version", 2},
                       {"puzzle", std::move(made->puzzle)},
                       {"solution", std::move(made->solution)},
                       {"variant", making::kindIds[static_cast<size_t>(order->kind)]},
                       {"size", order->size},
                       {"grade", gradeIds[static_cast<size_t>(order->grade)]}});
}

}  // namespace

Result<Json> generateMethod(const Json& arguments, const OnProgress& onProgress) {
  const Result<Options> options = readOptions(arguments);
  if (!options) return options.error();
  const Result<int64_t> index = wholeNumber(arguments, "index", 0, INT64_MAX, 0);
  if (!index) return index.error();
  Result<Json> json =
      puzzleFor(orderIn(arguments, *options, Grade::Medium), options->seed, *index, onProgress);
  if (json) json->set("seed", options->seed);
  return json;
}

Result<Json> dailyMethod(const Json& arguments, const OnProgress& onProgress) {
  const Result<Options> options = readOptions(arguments);
  if (!options) return options.error();
  const Result<Issue> issue = issueOf(options->series, arguments["date"].string());
  if (!issue) return issue.error();
  // Beyond hard, a variant needs suppositions, which few would want of their daily puzzle.
  return puzzleFor(orderIn(arguments, *options, std::min(issue->grade, Grade::Hard)), issue->seed, 0,
                   onProgress);
}

}  // namespace pigeonhole::api
