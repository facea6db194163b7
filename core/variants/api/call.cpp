// The methods of the JavaScript API, for a variant.
#include <algorithm>

#include "api/advice_json.hpp"
#include "api/binding.hpp"
#include "api/checking.hpp"
#include "api/drawing.hpp"
#include "api/moves.hpp"
#include "api/plain.hpp"
#include "api/solving.hpp"
#include "api/teaching.hpp"
#include "draw/rules.hpp"
#include "variants/api/aids.hpp"
#include "variants/api/game.hpp"
#include "variants/api/grade.hpp"
#include "variants/api/layout.hpp"
#include "variants/api/new_puzzles.hpp"
#include "variants/api/pictures.hpp"
#include "variants/api/request.hpp"
#include "variants/api/setting.hpp"

namespace pigeonhole {
namespace api {
namespace {

Result<Json> readMethod(const Request& request) { return jsonOf(request.puzzle); }

Result<Json> solveMethod(const Request& request) { return jsonOf(solveLowestFirst(request.puzzle)); }

Result<Json> countMethod(const Request& request) { return Json(countFor(request).value_or(0)); }

Result<Json> checkMethod(const Request& request) {
  Json json = Json::object();
  addDiagnosis(json, diagnose(request.puzzle, request.options.forChecks()), request.puzzle, request.options);
  return json;
}

Result<Json> rateMethod(const Request& request) { return gradeJson(request.puzzle, request.options); }

Result<Json> reasonMethod(const Request& request) {
  return reasonJson(request.puzzle, request.arguments["mistake"], request.options);
}

Result<Json> whyFalseMethod(const Request& request) {
  return whyFalseJson(request.puzzle, request.arguments["candidate"], request.options);
}

Result<Json> applyMethod(const Request& request) {
  const Result<Position> after = positionAfter(request.puzzle, request.arguments["steps"]);
  if (!after) return after.error();
  return jsonOf(after->puzzle());
}

Result<Json> walkMethod(const Request& request) {
  return walkJson(request.puzzle, request.arguments["proof"], request.options.language);
}

Result<Json> judgeMethod(const Request& request) {
  if (!request.options.technique) return Error{"option", "missing", {{"option", "technique"}}};
  return judgementJson(request.puzzle, request.arguments["answer"], request.options);
}

Result<Json> chainMethod(const Request& request) {
  return chainJson(request.puzzle, request.arguments["links"], request.options.language);
}

Result<Json> reviewMethod(const Request& request) {
  return reviewJson(request.puzzle, request.arguments, request.options);
}

Result<Json> layoutMethod(const Request& request) { return layoutJson(request.options.language); }

Result<Json> conflictsMethod(const Request& request) { return conflictsJson(request.puzzle); }

Result<Json> combinationsMethod(const Request& request) {
  return combinationsJson(request.puzzle, request.arguments["cage"]);
}

Result<Json> sumMethod(const Request& request) { return sumJson(request.puzzle, request.arguments["cells"]); }

Result<Json> drawingMethod(const Request& request) {
  return drawingJson(request.puzzle, request.arguments["subject"]);
}

struct Method {
  std::string_view name;
  Result<Json> (*answer)(const Request&);
  /// Whether the digits must not conflict.
  bool needsLawful = false;
};

constexpr auto methods = std::to_array<Method>({
    {"read", readMethod},
    {"solve", solveMethod},
    {"count", countMethod},
    {"check", checkMethod},
    {"rate", rateMethod},
    {"reason", reasonMethod},
    {"whyFalse", whyFalseMethod, true},
    {"apply", applyMethod, true},
    {"walk", walkMethod, true},
    {"judge", judgeMethod, true},
    {"chain", chainMethod, true},
    {"review", reviewMethod, true},
    {"layout", layoutMethod},
    {"conflicts", conflictsMethod},
    {"combinations", combinationsMethod},
    {"sum", sumMethod},
    {"draw", pictureJson},
    {"drawing", drawingMethod},
});

Result<Json> techniquesMethod(const Json& arguments, const OnProgress& /*onProgress*/) {
  Json list = Json::array();
  for (const TechniqueRow& row : techniqueTable()) {
    if (row.finder != nullptr) list.push(jsonOf(row, languageOf(arguments)));
  }
  return list;
}

Result<Json> ruleShapesMethod(const Json& arguments, const OnProgress& /*onProgress*/) {
  return draw::jsonOf(draw::shapesOfRules(arguments["puzzle"]));
}

Result<Json> pictureFileMethod(const Json& arguments, const OnProgress& /*onProgress*/) {
  return fileOf(arguments);
}

/// One that is given no record, and so has no rules in force.
struct MethodWithoutPuzzle {
  std::string_view name;
  Result<Json> (*answer)(const Json& arguments, const OnProgress&);
};

constexpr auto methodsWithoutPuzzle = std::to_array<MethodWithoutPuzzle>({
    {"techniques", techniquesMethod},
    {"generate", generateMethod},
    {"daily", dailyMethod},
    {"ruleShapes", ruleShapesMethod},
    {"pictureFile", pictureFileMethod},
});

/// Returns whether the value says that it was stopped.
Result<bool> writeValue(JsonWriter& json, std::string_view name, std::string_view record,
                        const Request& request) {
  if (const std::optional<Result<Advice>> advice = adviceFor(name, request)) {
    if (!*advice) return advice->error();
    writeJson(json.key("value"), **advice, request.options);
    return (*advice)->path && (*advice)->path->ending == Ending::Stopped;
  }
  if (name == "verify") {
    const Result<Verified> verdict = verifyRecord(record);
    if (!verdict) return verdict.error();
    json.key("value").value(jsonOf(*verdict));
    return false;
  }
  const auto method = std::ranges::find(methods, name, &Method::name);
  if (method == methods.end()) return Error{.code = "classic-only", .facts = {{"name", std::string(name)}}};
  if (method->needsLawful) {
    if (auto conflict = conflictIn(request.puzzle.filled(), request.options.language))
      return std::move(*conflict);
  }
  const Result<Json> value = method->answer(request);
  if (!value) return value.error();
  json.key("value").value(*value);
  return false;
}

}  // namespace
}  // namespace api

std::string call(std::string_view method, std::string_view record, std::string_view arguments,
                 const OnProgress& onProgress) {
  const Result<Json> parsed = parseJson(arguments);
  const auto refusal = [&](const Error& error) {
    return Json::object({{"error", api::jsonOf(error, api::languageOf(parsed ? *parsed : Json()))}}).dump();
  };
  if (!parsed) return refusal(parsed.error());
  const auto plain = std::ranges::find(api::methodsWithoutPuzzle, method, &api::MethodWithoutPuzzle::name);
  const auto reply = [&](Result<Json> value) {
    return value ? Json::object({{"value", std::move(*value)}}).dump() : refusal(value.error());
  };
  if (plain != api::methodsWithoutPuzzle.end()) return reply(plain->answer(*parsed, onProgress));
  if (method == "bind") {
    const Result<Json> leaves = parseJson(record);
    return leaves ? reply(api::bookJson(leaves->items(), *parsed)) : refusal(leaves.error());
  }
  if (auto value = api::settingAnswer(method, record, *parsed, onProgress)) return reply(std::move(*value));
  std::optional<Error> error;
  std::string answer = written([&](TextBuffer& out) {
    JsonWriter json(out);
    json.object([&] {
      const auto write = [&](const api::Request& request) {
        return api::writeValue(json, method, record, request);
      };
      error = api::serve(record, *parsed, onProgress, write, method == "solve" || method == "count");
    });
  });
  if (error) return refusal(*error);
  return answer;
}

}  // namespace pigeonhole
