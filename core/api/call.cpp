#include "api/call.hpp"

#include <algorithm>
#include <limits>

#include "api/advice_json.hpp"
#include "api/book_links.hpp"
#include "api/checking.hpp"
#include "api/classic.hpp"
#include "api/drawing.hpp"
#include "api/entries.hpp"
#include "api/imports.hpp"
#include "api/moves.hpp"
#include "api/plain.hpp"
#include "api/puzzles.hpp"
#include "api/solving.hpp"
#include "api/teaching.hpp"
#include "api/version.hpp"
#include "api/wishes.hpp"
#include "draw/overlay.hpp"
#include "formats/read.hpp"
#include "formats/variants/writers.hpp"

namespace pigeonhole::api {
namespace {

struct Request {
  std::string_view input;
  const Json& arguments;
  Options options;
  /// For `verify`, with its record.
  Entry entry;
};

using Answer = Result<Json>;

Error stopped() { return {.code = "stopped"}; }

void readMethod(JsonWriter& json, const Request& request) {
  const bool inPages = request.arguments["inPages"].boolean();
  writeEntries(json, request.input, request.options, inPages ? request.options.onProgress : Progress(),
               request.arguments["variants"].boolean());
}

Answer convertMethod(const Request& request) { return convertedJson(request.entry, request.options.format); }

Answer formatsMethod(const Request& /*request*/) {
  return Json::arrayOf(allFormats(), [](const Format& format) {
    return Json::object({{"id", format.id}, {"extension", format.extension}});
  });
}

Answer solveMethod(const Request& request) { return jsonOf(solveLowestFirst(request.entry.puzzle)); }

Answer countMethod(const Request& request) {
  const Progress& onProgress = request.options.onProgress;
  const std::optional<uint64_t> count = countSolutions(
      request.entry.puzzle, request.options.limit.value_or(defaultCountLimit),
      [&](uint64_t found) { return !onProgress || onProgress(Json::object({{"found", found}})); });
  if (!count) return stopped();
  return Json(*count);
}

Answer checkMethod(const Request& request) {
  Json json = Json::object();
  addDiagnosis(json, diagnose(request.entry.puzzle, request.options.forChecks()), request.entry.puzzle,
               request.options);
  return json;
}

Answer typosMethod(const Request& request) {
  const GenerateProgress onProgress = request.options.generatorProgress();
  int tried = 0;
  const auto typos =
      findTypos(request.entry.puzzle.givens, [&] { return !onProgress || onProgress(tried++); });
  if (!typos) return stopped();
  return Json::arrayOf(*typos, [](const Typo& typo) { return jsonOf(typo); });
}

Answer reasonMethod(const Request& request) {
  return reasonJson(request.entry.puzzle, request.arguments["mistake"], request.options);
}

Result<Advice> hintMethod(const Request& request) { return nextStep(request.entry.puzzle, request.options); }
Result<Advice> explainMethod(const Request& request) {
  return wholePath(request.entry.puzzle, request.options);
}
Result<Advice> stepsMethod(const Request& request) {
  return stepsOpenNow(request.entry.puzzle, request.options);
}

Answer whyFalseMethod(const Request& request) {
  return whyFalseJson(request.entry.puzzle, request.arguments["candidate"], request.options);
}

Result<Advice> whyMethod(const Request& request) {
  const Result<Claim> claim = readClaim(request.arguments["move"]);
  if (!claim) return claim.error();
  return whyMove(request.entry.puzzle, *claim, request.options);
}

Answer judgeMethod(const Request& request) {
  if (!request.options.technique) return missingOption("technique");
  return judgementJson(request.entry.puzzle, request.arguments["answer"], request.options);
}

Answer chainMethod(const Request& request) {
  return chainJson(request.entry.puzzle, request.arguments["links"], request.options.language);
}

Answer reviewMethod(const Request& request) {
  return reviewJson(request.entry.puzzle, request.arguments, request.options);
}

Answer applyMethod(const Request& request) {
  const Result<Position> position = positionAfter(request.entry.puzzle, request.arguments["steps"]);
  if (!position) return position.error();
  const Puzzle after = position->puzzle();
  return Json::object({{"givens", lineOf(after.givens)},
                       {"placed", lineOf(after.placed)},
                       {"candidates", lineOf(position->marks())}});
}

Answer walkMethod(const Request& request) {
  return walkJson(request.entry.puzzle, request.arguments["proof"], request.options.language);
}

Answer verifyMethod(const Request& request) {
  const Result<Verified> verdict = verifyEntry(request.entry);
  if (!verdict) return verdict.error();
  return jsonOf(*verdict);
}

Answer techniquesMethod(const Request& request) {
  return Json::arrayOf(techniqueTable(),
                       [&](const TechniqueRow& row) { return jsonOf(row, request.options.language); });
}

Answer rateMethod(const Request& request) {
  const Result<Rating> rating = ratePuzzle(request.entry.puzzle, request.options);
  if (!rating) return rating.error();
  return jsonOf(*rating, request.entry.puzzle, request.options);
}

Answer generateMethod(const Request& request) {
  const auto index = wholeNumber(request.arguments, "index", 0, std::numeric_limits<int64_t>::max(), 0);
  if (!index) return index.error();
  const Result<Wishes> wishes = readWishes(request.arguments);
  if (!wishes) return wishes.error();
  const Result<Generated> generated = newPuzzle(request.options, *index, *wishes);
  if (!generated) return generated.error();
  return jsonOf(*generated).set("seed", request.options.seed);
}

Answer dailyMethod(const Request& request) {
  const Result<Generated> generated =
      seriesPuzzle(request.options.series, request.arguments["date"].string(), request.options.grade,
                   request.options.generatorProgress());
  if (!generated) return generated.error();
  return jsonOf(*generated);
}

Answer practiceMethod(const Request& request) {
  const Options& options = request.options;
  if (!options.technique) return missingOption("technique");
  const Result<Practice> practice = practise(*options.technique, options.seed, options.generatorProgress());
  if (!practice) return practice.error();
  return jsonOf(*practice, *options.technique, options.language);
}

Answer classicMethod(const Request& request) {
  return classicJson(request.entry.puzzle, request.arguments, request.options.language);
}

Answer drawMethod(const Request& request) {
  const Puzzle& puzzle = request.entry.puzzle;
  const Json source = request.entry.imported ? request.entry.imported->record["puzzle"] : Json();
  const auto explain = [&] { return wholePath(puzzle, request.options); };
  const Answer board = boardJson({puzzle, source, request.arguments, request.options, explain});
  return board ? fileOf(*board) : board;
}

Answer drawingMethod(const Request& request) {
  return drawingJson(request.entry.puzzle, request.arguments["subject"]);
}

Answer overlayMethod(const Request& request) {
  return draw::overlayOf(draw::pictureOfBoard(request.arguments));
}

Answer bindMethod(const Request& request) { return linkedBookJson(request.input, request.arguments); }

Answer versionMethod(const Request& /*request*/) { return Json(version()); }

enum class Takes : uint8_t {
  NoPuzzle,
  AnyPuzzle,     // its digits may conflict
  LawfulPuzzle,  // they may not
  Record,
  Variant,  // only the engine for variants has the method
};

struct Method {
  std::string_view name;
  Takes takes;
  Answer (*answer)(const Request&);
  /// In place of `answer`. Advice is long, so it is written without being built as a Json.
  Result<Advice> (*advise)(const Request&) = nullptr;
  /// In place of either, for an answer that is written while it is found.
  void (*write)(JsonWriter&, const Request&) = nullptr;
};

constexpr auto methods = std::to_array<Method>({
    {"read", Takes::NoPuzzle, nullptr, nullptr, readMethod},
    {"convert", Takes::AnyPuzzle, convertMethod},
    {"formats", Takes::NoPuzzle, formatsMethod},
    {"solve", Takes::AnyPuzzle, solveMethod},
    {"count", Takes::AnyPuzzle, countMethod},
    {"check", Takes::AnyPuzzle, checkMethod},
    {"typos", Takes::AnyPuzzle, typosMethod},
    {"reason", Takes::AnyPuzzle, reasonMethod},
    {"hint", Takes::AnyPuzzle, nullptr, hintMethod},
    {"explain", Takes::AnyPuzzle, nullptr, explainMethod},
    {"steps", Takes::AnyPuzzle, nullptr, stepsMethod},
    {"whyFalse", Takes::LawfulPuzzle, whyFalseMethod},
    {"why", Takes::AnyPuzzle, nullptr, whyMethod},
    {"judge", Takes::LawfulPuzzle, judgeMethod},
    {"chain", Takes::LawfulPuzzle, chainMethod},
    {"review", Takes::LawfulPuzzle, reviewMethod},
    {"apply", Takes::LawfulPuzzle, applyMethod},
    {"walk", Takes::LawfulPuzzle, walkMethod},
    {"verify", Takes::Record, verifyMethod},
    {"techniques", Takes::NoPuzzle, techniquesMethod},
    {"rate", Takes::AnyPuzzle, rateMethod},
    {"generate", Takes::NoPuzzle, generateMethod},
    {"daily", Takes::NoPuzzle, dailyMethod},
    {"practice", Takes::NoPuzzle, practiceMethod},
    {"classic", Takes::LawfulPuzzle, classicMethod},
    {"layout", Takes::Variant, nullptr},
    {"conflicts", Takes::Variant, nullptr},
    {"combinations", Takes::Variant, nullptr},
    {"sum", Takes::Variant, nullptr},
    {"inspect", Takes::Variant, nullptr},
    {"mends", Takes::Variant, nullptr},
    {"trueCandidates", Takes::Variant, nullptr},
    {"spareClues", Takes::Variant, nullptr},
    {"draw", Takes::AnyPuzzle, drawMethod},
    {"drawing", Takes::AnyPuzzle, drawingMethod},
    {"overlay", Takes::NoPuzzle, overlayMethod},
    {"bind", Takes::NoPuzzle, bindMethod},
    {"version", Takes::NoPuzzle, versionMethod},
});

/// Whether a method that takes no puzzle is for the engine for variants.
bool asksForVariant(std::string_view name, const Json& arguments) {
  if (name == "read" || name == "overlay") return false;
  return arguments["variants"].boolean() || asksForNewVariant(arguments);
}

/// `isStopped` becomes true while it runs, if the caller says so.
std::optional<Error> writeAnswer(JsonWriter& json, const Method& method, const Request& request,
                                 const bool& isStopped) {
  if (method.write != nullptr) {
    method.write(json.key("value"), request);
    return std::nullopt;
  }
  if (method.advise != nullptr) {
    const Result<Advice> advice = method.advise(request);
    if (!advice) return advice.error();
    const bool saysSo = isStopped;
    writeJson(json.key("value"), *advice, request.options);
    // Writing may take long too, where it finds the reasons for mistakes.
    return isStopped && !saysSo ? std::optional(stopped()) : std::nullopt;
  }
  Answer answer = method.answer(request);
  if (isStopped && (answer || answer.error().code != "stopped")) return stopped();
  if (!answer) return std::move(answer.error());
  json.key("value").value(*answer);
  return std::nullopt;
}

/// Writes the member `value` of the answer. With an error, what it has written is not to be used.
std::optional<Error> dispatch(JsonWriter& json, std::string_view name, std::string_view input,
                              const Json& arguments, const Progress& onProgress) {
  const auto method = std::ranges::find(methods, name, &Method::name);
  if (method == methods.end()) return Error{.code = "no-such-method", .facts = {{"name", std::string(name)}}};
  if (method->takes == Takes::NoPuzzle && asksForVariant(name, arguments)) {
    handOver(json, "{}", languageOf(arguments));
    return std::nullopt;
  }
  const Result<Options> options = readOptions(arguments, name == "steps" || name == "judge");
  if (!options) return options.error();
  Request request{.input = input, .arguments = arguments, .options = *options};
  // The caller says "stop" once. Whatever a method makes of it, what comes back then is not an answer.
  bool isStopped = false;
  if (onProgress) {
    request.options.onProgress = [&](const Json& progress) {
      isStopped = isStopped || !onProgress(progress);
      return !isStopped;
    };
  }
  if (method->takes != Takes::NoPuzzle) {
    Result<Entry> entry = entryOf(input, arguments, method->takes == Takes::Record);
    if (!entry) return entry.error();
    request.entry = std::move(*entry);
    if (request.entry.imported && writeImport(json, request.entry, name, request.options.language))
      return std::nullopt;
  }
  if (method->takes == Takes::Variant) {
    if (!request.entry.imported) return Error{.code = "variant-only", .facts = {{"name", std::string(name)}}};
    handOver(json, request.entry.imported->record.dump(), options->language);
    return std::nullopt;
  }
  if (options->faultIfClassic) return options->faultIfClassic;
  if (name == "judge" && options->isTechniqueOfVariants) return readOptions(arguments).error();
  if (method->takes == Takes::LawfulPuzzle) {
    if (std::optional<Error> conflict = conflictAmong(request.entry.puzzle.filled())) return conflict;
  }
  return writeAnswer(json, *method, request, isStopped);
}

std::string refusal(const Error& error, Language language) {
  return Json::object({{"error", jsonOf(error, language)}}).dump();
}

}  // namespace

std::string call(std::string_view method, std::string_view input, std::string_view arguments,
                 const Progress& onProgress) {
  const Result<Json> parsed = parseJson(arguments);
  if (!parsed) return refusal(parsed.error(), Language::English);
  std::optional<Error> error;
  std::string answer = written([&](TextBuffer& out) {
    JsonWriter json(out);
    json.object([&] { error = dispatch(json, method, input, *parsed, onProgress); });
  });
  if (error) return refusal(*error, languageOf(*parsed));
  return answer;
}

}  // namespace pigeonhole::api
