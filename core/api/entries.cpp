#include "api/entries.hpp"

#include <algorithm>
#include <utility>

#include "api/imports.hpp"
#include "api/plain.hpp"
#include "formats/variants/writers.hpp"

namespace pigeonhole::api {
namespace {

constexpr size_t entriesPerPage = 1000;

Json entryJson(const Result<Entry>& entry, Language language) {
  Json json;
  if (!entry) {
    json.set("line", entry.error().line).set("error", jsonOf(entry.error(), language));
    return json;
  }
  json.set("line", entry->line).set("position", jsonOf(entry->puzzle));
  if (const auto conflict = conflictAmong(entry->puzzle.givens))
    json.set("error", jsonOf(*conflict, language));
  if (entry->imported) addImport(json, *entry, language);
  return json;
}

}  // namespace

Error missingOption(std::string option) {
  return {.code = "option", .variant = "missing", .facts = {{"option", std::move(option)}}};
}

Result<Entry> entryOf(std::string_view input, const Json& arguments, bool isRecord) {
  if (isRecord || !arguments.has("position")) {
    return readOne(input, {.allowConflicts = arguments["asObject"].boolean(),
                           .keepRecords = isRecord,
                           .recordsAsText = isRecord,
                           .variants = true});
  }
  const Result<Puzzle> puzzle = readPuzzle(arguments["position"]);
  if (!puzzle) return puzzle.error();
  return Entry{*puzzle};
}

Result<Json> convertedJson(const Entry& entry, const Format* format) {
  if (format == nullptr) return missingOption("to");
  Result<std::string> text = convertEntry(entry, *format);
  if (!text) return std::move(text.error());
  return Json(std::move(*text));
}

void writeEntries(JsonWriter& json, std::string_view input, const Options& options, const Progress& takePage,
                  bool variants) {
  const auto limit = static_cast<size_t>(std::min<uint64_t>(options.limit.value_or(SIZE_MAX), SIZE_MAX));
  Json page;
  const auto take = [&](const Result<Entry>& entry) {
    if (!takePage) {
      json.value(entryJson(entry, options.language));
    } else if (page.push(entryJson(entry, options.language)).items().size() == entriesPerPage) {
      takePage(std::exchange(page, {}));
    }
  };
  json.array([&] {
    readEach(input, take, {.allowConflicts = true, .variants = variants}, limit);
    for (const Json& entry : page.items()) json.value(entry);
  });
}

void handOver(JsonWriter& json, std::string_view record, Language language) {
  json.key("variant").string(record);
  json.key("error").value(jsonOf(Error{.code = "variant", .variant = "engine"}, language));
}

}  // namespace pigeonhole::api
