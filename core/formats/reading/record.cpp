#include "formats/reading/record.hpp"

#include "formats/reading/cells.hpp"
#include "formats/reading/fold.hpp"
#include "formats/reading/problems.hpp"

namespace pigeonhole {
namespace {

using namespace reading;

/// No spelling of 81 cells is longer.
constexpr size_t longestGrid = 1000;

Result<Grid> gridUnder(const Json& record, std::string_view key) {
  if (!record[key].isString()) return problem("bad-record.field", {{"field", key}});
  const std::string_view whole = record[key].string();
  const std::string_view text = trim(whole);
  Grid grid;
  if (readPlainLine(text, grid)) return grid;
  if (whole.size() == Cell::count && readPlainLine(withDotsForSpaces(whole, Cell::count), grid)) return grid;
  const std::string folded = fold(text.substr(0, longestGrid));
  const auto count = static_cast<size_t>(lengthInCharacters(text.size() > longestGrid ? text : folded));
  if (count != Cell::count) return problem("cell-count.field", {{"field", key}, {"count", count}});
  const Result<Puzzle> puzzle = puzzleOfCells(charactersOf(folded));
  if (!puzzle) return puzzle.error();
  return puzzle->givens;
}

bool isLeftOut(const Json& field) { return field.isNull() || (field.isString() && field.string().empty()); }

/// Read as a classic puzzle, a record of another version or with further rules would get wrong answers.
std::optional<Error> whyUnreadable(const Json& record) {
  const Json& version = record["version"];
  // The lists of programming languages are read as strings throughout.
  if (!version.isNull() && version.number() != 1 && version.string() != "1")
    return problem("unknown-version",
                   {{"version", version.isString() ? std::string(version.string()) : version.dump()}});
  if (record.has("rules")) return problem("unknown-rules");
  return std::nullopt;
}

}  // namespace

RecordFields reading::fieldsOfRecord(JsonView record) {
  constexpr std::array<std::string_view, 7> keys = {"steps",      "refutation", "givens", "placed",
                                                    "candidates", "version",    "rules"};
  const auto values = record.pick(keys);
  Json head;
  for (size_t i = 0; i < keys.size(); ++i) {
    const JsonView value = values[i];
    if (!value.isNull())
      head.set(keys[i], value.isArray() ? Json::array() : value.isObject() ? Json::object() : value.toJson());
  }
  return {.head = std::move(head), .steps = values[0], .refutation = values[1]};
}

// A later version need not have `givens`. Other programs' files have versions too, but none of the rest.
bool reading::isRecord(const Json& json) {
  if (json["givens"].isString()) return true;
  const bool isLater = json.has("version") && json["version"].number() != 1;
  return isLater && (json.has("rules") || json.has("steps") || json.has("refutation"));
}

bool reading::isSurelyRecord(const Json& json) {
  return isRecord(json) && (json.has("placed") || json["candidates"].isString() || json.has("steps") ||
                            json.has("refutation") || whyUnreadable(json));
}

Result<Puzzle> readPuzzle(const Json& record) {
  if (std::optional<Error> refusal = whyUnreadable(record)) return std::move(*refusal);
  const Result<Grid> givens = gridUnder(record, "givens");
  if (!givens) return givens.error();
  Puzzle puzzle{.givens = *givens};
  if (!isLeftOut(record["placed"])) {
    const Result<Grid> placed = gridUnder(record, "placed");
    if (!placed) return placed.error();
    if (auto fault = setPlaced(puzzle, *placed)) return std::move(*fault);
  }
  const Json& candidates = record["candidates"];
  if (isLeftOut(candidates)) return puzzle;
  if (!candidates.isString()) return problem("bad-record.field", {{"field", "candidates"}});
  const Result<Marks> marks = marksOfCharacters(candidates.string());
  if (!marks) return marks.error();
  puzzle.marks = *marks;
  return puzzle;
}

}  // namespace pigeonhole
