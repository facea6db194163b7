#include "api/readers.hpp"

#include "api/book_links.hpp"
#include "api/entries.hpp"
#include "api/imports.hpp"
#include "api/plain.hpp"
#include "formats/variants/writers.hpp"

namespace pigeonhole::api {
namespace {

// `readOptions` would bring in the table of techniques and every finder with it, which would add the whole
// classic engine to this download.
Options readerOptionsIn(const Json& arguments) {
  Options options;
  options.language = languageOf(arguments);
  if (arguments["limit"].integer() > 0) options.limit = arguments["limit"].integer();
  return options;
}

Result<Json> convertedTo(const Entry& entry, const Json& to) {
  std::vector<std::string_view> ids;
  for (const Format& format : allFormats()) {
    if (format.id == to.string()) return convertedJson(entry, &format);
    ids.push_back(format.id);
  }
  if (to.isNull()) return missingOption("to");
  const std::string value = to.isString() ? std::string(to.string()) : to.dump();
  return Error{"option", "choice", {{"option", "to"}, {"value", value}, {"choices", listOf(ids)}}};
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
  const Result<Entry> entry = entryOf(input, *parsed, method == "verify");
  if (entry && !entry->imported && method != "convert") return "";
  return answer([&](JsonWriter& json) {
    if (entry && entry->imported && writeImport(json, *entry, method, options.language)) return;
    if (entry && method != "convert") {
      handOver(json, variantRecordOf(*entry), options.language);
      return;
    }
    const Result<Json> text = entry ? convertedTo(*entry, (*parsed)["to"]) : entry.error();
    text ? json.key("value").value(*text) : json.key("error").value(jsonOf(text.error(), options.language));
  });
}

}  // namespace pigeonhole::api
