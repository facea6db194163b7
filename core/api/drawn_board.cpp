// The options of `draw`, and the board that they ask for.
#include "api/drawing.hpp"
#include "api/plain.hpp"
#include "draw/picture.hpp"

#ifdef PIGEONHOLE_VARIANTS
#include "variants/rules/in_force.hpp"
#include "variants/words/guide.hpp"
#include "variants/words/rule_names.hpp"
#endif

namespace pigeonhole::api {
namespace {

/// A step with its words, and the position in which it is open.
struct ChosenStep {
  Puzzle puzzle;
  Json step;
};

/// The step with this number, from 1, or else the first of the technique.
Result<ChosenStep> stepIn(const Advice& advice, int64_t number, std::optional<Technique> technique,
                          Language language) {
  const std::string_view id = technique ? rowOf(*technique).id : "";
  ChosenStep chosen;
  int64_t count = 0;
  replay(advice, [&](const Step& step, const Position& position) {
    if (++count == number || (step.technique == id && chosen.step.isNull()))
      chosen = {position.puzzle(), jsonOf(step, position, language)};
  });
  if (!chosen.step.isNull()) return chosen;
  if (advice.troubled()) return troubleWith(advice);
  if (technique) return Error{"no-such-step", "technique", {{"id", std::string(id)}}};
  return Error{"no-such-step", "", {{"step", std::to_string(number)}, {"count", std::to_string(count)}}};
}

Result<ChosenStep> chooseStep(const PictureRequest& request) {
  const Json& choice = request.arguments["step"];
  const Language language = request.options.language;
  if (choice.isNull() || choice["proof"].isArray()) return ChosenStep{request.puzzle, choice};
  if (!choice.isString()) {
    const Result<int64_t> number = wholeNumber(request.arguments, "step", 1, INT64_MAX, 1);
    if (!number) return number.error();
    return stepIn(request.explain(), *number, std::nullopt, language);
  }
  Options options = request.options;
  options.technique = techniqueWithId(choice.string());
  if (!options.technique) return Error{"option", "technique", {{"value", std::string(choice.string())}}};
  // As for the element's diagrams, one that is open now comes before one further down the path.
  Result<ChosenStep> open = stepIn(stepsOpenNow(request.puzzle, options), 0, options.technique, language);
  return open ? open : stepIn(request.explain(), 0, options.technique, language);
}

Json cellsJson(const Puzzle& puzzle, const Json& source, bool showsCandidates, int64_t onlyDigit) {
  const Position position(puzzle);
  Json cells;
  for (const Cell cell : all<Cell>) {
    const int given = puzzle.givens[cell.index];
    Json json;
    json.set("digit", given != 0 ? given : puzzle.placed[cell.index]);
    if (json["digit"].integer() != 0) json.set("kind", given != 0 ? "given" : "placed");
    // Marks that the setter gave are clues.
    const bool hasClue =
        !draw::cellIn(source, (cell.row() * sideOfGrid()) + cell.column())["givenPencilMarks"]
             .items()
             .empty();
    unsigned candidates = 0;
    for (const Digit digit : position.candidates(cell)) {
      if (onlyDigit == 0 || onlyDigit == digit.value()) candidates |= draw::bitOf(digit.value());
    }
    cells.push(json.set("candidates", showsCandidates || hasClue ? candidates : 0));
  }
  return cells;
}

void addRules([[maybe_unused]] Json& notes, [[maybe_unused]] Language language) {
#ifdef PIGEONHOLE_VARIANTS
  const Phrases phrases(language);
  for (const std::string& sentence : rulesInWords(phrases)) notes.push(sentence);
  for (const Rule& rule : InForce::rules().list) {
    if (rule.number != 0) notes.push(statementOf(rule, phrases));
  }
#endif
}

}  // namespace

std::optional<Error> faultInLooks(const Json& arguments) {
  for (const char* key : {"candidates", "labels"}) {
    if (arguments.has(key) && !arguments[key].isBool())
      return Error{"option", "flag", {{"option", key}, {"value", arguments[key].dump()}}};
  }
  const Json& theme = arguments["theme"];
  if (theme.isNull() || std::ranges::find(draw::themeIds, theme.string()) != draw::themeIds.end())
    return std::nullopt;
  const std::string value = theme.isString() ? std::string(theme.string()) : theme.dump();
  return Error{
      "option", "choice", {{"option", "theme"}, {"value", value}, {"choices", listOf(draw::themeIds)}}};
}

Result<Json> boardJson(const PictureRequest& request) {
  const Json& arguments = request.arguments;
  if (std::optional<Error> fault = faultInLooks(arguments)) return std::move(*fault);
  const Result<int64_t> digit = wholeNumber(arguments, "digit", 1, sideOfGrid(), 0);
  if (!digit) return digit.error();
  const Result<ChosenStep> chosen = chooseStep(request);
  if (!chosen) return chosen.error();
  const auto& [puzzle, step] = *chosen;
  const bool showsCandidates = arguments["candidates"].boolean(!step.isNull() || *digit != 0 || puzzle.marks);

  Json board;
  Json notes;
  if (!step.isNull()) {
    board.set("drawing", drawingJson(puzzle, Json().set("step", step))).set("title", step["words"]["name"]);
    notes.push(step["words"]["text"]);
  }
  addRules(notes, request.options.language);
  board.set("size", sideOfGrid()).set("puzzle", request.source).set("notes", notes);
  board.set("cells", cellsJson(puzzle, request.source, showsCandidates, *digit));
  board.set("labels", arguments["labels"].boolean(!step.isNull())).set("theme", arguments["theme"]);
  return board.set("lang", languageTags[static_cast<size_t>(request.options.language)]);
}

}  // namespace pigeonhole::api
