// What the commands print for a variant.
#include "api/checking.hpp"
#include "api/plain.hpp"
#include "api/solving.hpp"
#include "cli/text.hpp"
#include "variants/api/game.hpp"
#include "variants/api/grade.hpp"
#include "variants/api/pictures.hpp"
#include "variants/api/request.hpp"
#include "variants/words/slips.hpp"
#include "words/errors.hpp"

namespace pigeonhole {
namespace api {
namespace {

class Printer {
 public:
  Printer(const Request& request, const cli::TextStyle& style, Printed& printed)
      : request_(request),
        puzzle_(request.puzzle),
        options_(request.options),
        style_(style),
        printed_(printed) {}

  std::optional<Error> run(std::string_view command, std::string_view record) {
    std::optional<Error> conflict = conflictIn(puzzle_.givens, options_.language);
    if (command == "check") return check();
    if (command == "draw") return picture();
    if (command == "count") return count(conflict);
    if (conflict && command != "why") return conflict;
    if (command == "solve") return solve();
    if (command == "rate") return rate();
    if (command == "verify") return verify(record);
    const std::optional<Result<Advice>> advice = adviceFor(command, request_);
    if (!advice) return Error{.code = "classic-only", .facts = {{"name", std::string(command)}}};
    if (!*advice) return advice->error();
    return advise(**advice);
  }

 private:
  bool wantsJson() const { return request_.arguments.has("json"); }
  void print(const Json& json, const std::string& text) {
    printed_.results += (wantsJson() ? json.dump() : text) + "\n";
  }
  void warn(const Error& error, cli::Status status = cli::Status::Done) {
    printed_.messages.push_back(describe(error, options_.language));
    const std::string slip = error.code == "no-solution" ? slipInCages(Phrases(options_.language)) : "";
    if (!slip.empty()) printed_.messages.push_back(slip);
    printed_.status = static_cast<int>(status);
    printed_.severalSolutions = error.code == "many-solutions";
  }

  std::nullopt_t solve() {
    const Solved solved = solveLowestFirst(puzzle_);
    if (solved.count == Solutions::None) warn(whyNoSolution(puzzle_), cli::Status::Trouble);
    if (solved.count == Solutions::Many) warn(whyManySolutions(puzzle_));
    print(jsonOf(solved), solved.count == Solutions::None ? "no solution" : lineOf(solved.grids[0]));
    return std::nullopt;
  }

  std::nullopt_t count(const std::optional<Error>& conflict) {
    const uint64_t limit = options_.limit.value_or(defaultCountLimit);
    const uint64_t count = countFor(request_).value_or(0);
    if (conflict) warn(*conflict);
    if (count == limit && !options_.limit)
      warn({.code = "count-limit", .facts = {{"limit", std::to_string(limit)}}});
    printed_.severalSolutions = count > 1;
    print(Json::object({{"count", count}, {"limitReached", count == limit}}), std::to_string(count));
    return std::nullopt;
  }

  std::nullopt_t check() {
    Options options = options_;
    options.reasons = !style_.brief;
    const Diagnosis diagnosis = diagnose(puzzle_, options.forChecks());
    if (wantsJson() || diagnosis.clean()) {
      Json json = jsonOf(puzzle_);
      addDiagnosis(json, diagnosis, puzzle_, options);
      print(json, say(options.language, "cli.no-mistake"));
    } else {
      cli::appendDiagnosis(printed_.results, diagnosis, puzzle_, style_, options);
    }
    if (!diagnosis.clean()) printed_.status = static_cast<int>(cli::Status::Trouble);
    if (diagnosis.clean() && countSolutions(puzzle_, 2) == 2) warn(whyManySolutions(puzzle_));
    return std::nullopt;
  }

  std::optional<Error> picture() {
    const Result<Json> file = pictureJson(request_);
    if (!file) return file.error();
    print(*file, std::string((*file)["svg"].string()));
    return std::nullopt;
  }

  std::optional<Error> rate() {
    const Result<Json> grade = gradeJson(puzzle_, options_);
    if (!grade) return grade.error();
    std::string text =
        std::string((*grade)["grade"].string()).append(" ").append((*grade)["hardest"].string());
    if (grade->has("effort")) text += " " + (*grade)["effort"].dump();
    print(*grade, text);
    return std::nullopt;
  }

  std::optional<Error> verify(std::string_view record) {
    const Result<Verified> verdict = verifyRecord(record);
    if (!verdict) return verdict.error();
    print(jsonOf(*verdict), cli::verdictText(*verdict, options_.language));
    return std::nullopt;
  }

  std::nullopt_t advise(const Advice& advice) {
    if (wantsJson()) {
      printed_.results = written([&](TextBuffer& out) {
        writeJson(out, advice, options_);
        out << '\n';
      });
    } else {
      cli::appendAdvice(printed_.results, advice, style_, options_);
    }
    if (advice.troubled()) warn(troubleWith(advice), cli::Status::Trouble);
    return std::nullopt;
  }

  const Request& request_;
  const Puzzle& puzzle_;
  const Options& options_;
  const cli::TextStyle& style_;
  Printed& printed_;
};

Printed failure(const Error& error, Language language) {
  const bool isTrouble =
      error.code == "wrong-proof" || error.code == "no-solution" || error.code == "many-solutions";
  return {.messages = {describe(error, language)},
          .error = jsonOf(error, language).dump(),
          .status = static_cast<int>(isTrouble ? cli::Status::Trouble : cli::Status::BadInput),
          .severalSolutions = error.code == "many-solutions"};
}

}  // namespace
}  // namespace api

Printed run(std::string_view command, std::string_view record, std::string_view arguments,
            const OnProgress& onProgress) {
  const Result<Json> flags = parseJson(arguments);
  if (!flags) return api::failure(flags.error(), Language::English);
  const Result<cli::TextStyle> style = cli::textStyleOf({.flags = *flags});
  if (!style) return api::failure(style.error(), api::languageOf(*flags));
  if (command == "techniques") {
    const Result<api::Options> options = api::readOptions(*flags);
    if (!options) return api::failure(options.error(), api::languageOf(*flags));
    return {.results = cli::techniquesText(*options, flags->has("json"))};
  }
  Printed printed;
  const auto answer = [&](const api::Request& request) -> Result<bool> {
    if (auto fault = api::Printer(request, *style, printed).run(command, record)) return std::move(*fault);
    return false;
  };
  const std::optional<Error> error = api::serve(record, *flags, onProgress, answer);
  return error ? api::failure(*error, api::languageOf(*flags)) : printed;
}

}  // namespace pigeonhole
