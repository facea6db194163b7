#include "api/imports.hpp"

#include "api/entries.hpp"
#include "api/plain.hpp"

namespace pigeonhole::api {
namespace {

Json warningsOf(const Entry& entry, Language language) {
  return Json::arrayOf(entry.imported->warnings,
                       [&](const Error& warning) { return jsonOf(warning, language); });
}

}  // namespace

bool writeImport(JsonWriter& json, const Entry& entry, std::string_view method, Language language) {
  if (!entry.imported->warnings.empty()) json.key("warnings").value(warningsOf(entry, language));
  if (entry.imported->mayLackRule())
    json.key("ifSeveral").value(jsonOf(Error{.code = "unread-rule"}, language));
  if (!entry.isVariant()) return false;
  if (method == "convert") {
    json.key("variant").string(variantRecordOf(entry));
    return false;
  }
  handOver(json, variantRecordOf(entry), language);
  return true;
}

void addImport(Json& json, const Entry& entry, Language language) {
  if (entry.isVariant()) json.set("position", entry.imported->record);
  if (!entry.imported->warnings.empty()) json.set("warnings", warningsOf(entry, language));
}

std::string variantRecordOf(const Entry& entry) {
  if (!entry.imported->hasProof || entry.record.isNull()) return entry.imported->record.dump();
  return entry.record.isString() ? std::string(entry.record.string()) : entry.record.dump();
}

}  // namespace pigeonhole::api
