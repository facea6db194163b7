#include "api/readers.hpp"

#include <algorithm>

#include "api/book_links.hpp"
#include "api/entries.hpp"
#include "api/imports.hpp"
#include "api/plain.hpp"
#include "formats/variants/writers.hpp"

namespace pigeonhole::api {
namespace {

// `readOptions` would bring in the table of techniques, and every finder with it.
Options readerOptionsIn(const Json& arguments) {
  Options options;
  options.language = languageOf(arguments);
  if (arguments["limit"].integer() > 0) options.limit = arguments["limit"].integer();
  return options;
}

std::optional<Error> writeConverted(JsonWriter& json, const Entry& entry, const Json& to) {
  const auto format = std::ranges::find(allFormats(), to.string(), &Format::id);
  if (format == allFormats().end())
    return Error{"option", "like", {{"option", "to"}, {"example", "fpuzzles"}, {"value", to.dump()}}};
  const Result<std::string> text = convertEntry(entry, *format);
  if (!text) return text.error();
  json.key("value").string(*text);
  return std::nullopt;
}

}  // namespace

std::string callReaders(std::string_view method, std::string_view input, std::string_view arguments,
                        const Progress& onProgress) {
  const Result<Json> parsed = parseJson(arguments);
  if (!parsed) return "";
  const Options options = readerOptionsIn(*parsed);
  const auto answer = [](const auto& write) {
    return written([&](TextBuffer& out) {
      JsonWriter json(out);
      json.object([&] { write(json); });
    });
  };
  if (method == "read") {
    return answer([&](JsonWriter& json) {
      writeEntries(json.key("value"), input, options, onProgress, (*parsed)["variants"].boolean());
    });
  }
  if (method == "bind") {
    const Result<Json::Array> leaves = linkedLeaves(input, *parsed);
    return answer([&](JsonWriter& json) {
      leaves ? handOver(json, Json(*leaves).dump(), options.language)
             : json.key("error").value(jsonOf(leaves.error(), options.language));
    });
  }
  const bool isRecord = method == "verify";
  const Result<Entry> entry = readOne(input, {.allowConflicts = (*parsed)["asObject"].boolean(),
                                              .keepRecords = isRecord,
                                              .recordsAsText = isRecord,
                                              .variants = true});
  if (entry && !entry->imported && method != "convert") return "";
  return answer([&](JsonWriter& json) {
    std::optional<Error> error = entry ? std::nullopt : std::optional(entry.error());
    const bool isAnswered = error || (entry->imported && writeImport(json, *entry, method, options.language));
    if (!isAnswered && method == "convert") error = writeConverted(json, *entry, (*parsed)["to"]);
    if (!isAnswered && method != "convert") handOver(json, variantRecordOf(*entry), options.language);
    if (error) json.key("error").value(jsonOf(*error, options.language));
  });
}

}  // namespace pigeonhole::api
