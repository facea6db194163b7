// What the page's engine has in place of core/formats/variants and core/api/imports.cpp, for which it has no
// room. It knows their formats only well enough to refuse them.
#include <emscripten/emscripten.h>

#include <cstring>

#include "api/book_links.hpp"
#include "api/drawing.hpp"
#include "api/imports.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/line_reader.hpp"
#include "formats/reading/links.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/variant_signs.hpp"
#include "formats/variants/writers.hpp"

namespace pigeonhole {

namespace reading {
namespace {

Error refusal() { return problem("variant.page"); }

}  // namespace

void Importer::addLine(std::string_view line) {
  const bool isVariant = lines_.mayImport(line) && variantTextOf(trim(line)) != VariantText::None;
  isVariant ? lines_.addError(refusal()) : lines_.addLine(line);
}

void Importer::flush() {}

void Unwrapper::addLine(std::string_view line) {
  // A number alone may be a count of puzzles, and a grid has other rows to tell it by.
  const Wrapping wrapping = wrappingOf(line);
  const bool isWrapped =
      wrapping == Wrapping::Spaces ? contains(trim(line), "  ") : wrapping != Wrapping::None;
  isWrapped&& lines_.mayImport(line) ? lines_.addError(refusal()) : importer_.addLine(line);
}

void Unwrapper::flush() {}

Attempt importSpacedField(std::string_view field, std::string_view /*line*/) {
  const bool isRowOfMarks = tokensOf(field, " ").size() == 9 && field.size() < Cell::count;
  return isRowOfMarks ? Attempt() : refusal();
}

Result<Puzzle> importTriples(const Puzzle& /*puzzle*/, std::string_view /*numbers*/) { return refusal(); }
Import importSave(const Json& /*json*/) { return refusal(); }

Import importValue(const Json& json) {
  if (!isFPuzzle(json) && variantTextOf(json.string()) == VariantText::None) return std::nullopt;
  return refusal();
}

Import importRecord(JsonView /*record*/) { return std::nullopt; }
void screen(Result<Entry>& /*entry*/, const ReadOptions& /*options*/) {}
Error whyNoPuzzleIn(std::string_view link) {
  // The full readers have better advice for the sites of variants.
  const bool isOfVariants =
      contains(link, "sudokupad") || contains(link, "crackingthe") || contains(link, "f-puzzles");
  return holdsOnlyId(link) && !isOfVariants ? problem("link-without-puzzle") : refusal();
}

}  // namespace reading

std::span<const Format> allFormats() { return reading::classicFormats(); }

Result<std::string> convertEntry(const Entry& entry, const Format& format) {
  return convert(entry.puzzle, format);
}

Json api::fileOf(const Json& board) { return board; }

Result<Json> api::linkedBookJson(std::string_view /*leaves*/, const Json& /*options*/) {
  return reading::refusal();
}

// No entry is ever imported, so these have nothing to add.
bool api::writeImport(JsonWriter& /*json*/, const Entry& /*entry*/, std::string_view /*method*/,
                      Language /*language*/) {
  return false;
}
void api::addImport(Json& /*json*/, const Entry& /*entry*/, Language /*language*/) {}

}  // namespace pigeonhole

// Embind's own would bring in printf, only to name a type in an error that cannot happen here.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" EMSCRIPTEN_KEEPALIVE const char* __getTypeName(const void* /*type*/) { return strdup(""); }
