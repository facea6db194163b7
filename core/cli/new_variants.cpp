#include "cli/new_variants.hpp"

#include "formats/read.hpp"
#include "formats/variants/writers.hpp"
#include "variants/engine.hpp"

namespace pigeonhole::cli {
namespace {

Result<std::string> newVariantAs(const Format* format, const Json& puzzle) {
  if (format == nullptr) return puzzle.dump() + "\n";
  const Result<Entry> entry = readOne(puzzle.dump(), {.variants = true});
  if (!entry) return entry.error();
  return convertEntry(*entry, *format);
}

}  // namespace

void printNewVariant(const Invocation& invocation, const Json& arguments, const api::Watcher& watch,
                     Printout& printout) {
  const auto giveUp = [&](std::string message, Status status) {
    printout.messages = std::move(message);
    printout.status = status;
    printout.last = true;
  };
  pigeonhole_variants::OnProgress onProgress;
  if (watch) {
    onProgress = [&](std::string_view text) {
      return watch(api::GeneratorHeadway{static_cast<int>((*parseJson(text))["tried"].integer())});
    };
  }
  const Json reply =
      *parseJson(pigeonhole_variants::call(invocation.command, "", arguments.dump(), onProgress));
  if (const Json& error = reply["error"]; !error.isNull()) {
    giveUp(messageOf(error["message"].string(), {}),
           error["code"].string() == "out-of-reach" ? Status::Trouble : Status::BadInput);
    return;
  }
  Json made = reply["value"];
  if (invocation.json) {
    printout.addJson(arguments.has("index") ? made.set("index", arguments["index"]) : made);
    return;
  }
  const Format* const format = invocation.options.format;
  const Result<std::string> text = newVariantAs(format, made["puzzle"]);
  if (!text) {
    giveUp(messageOf(text.error(), invocation.options.language), Status::BadInput);
    return;
  }
  const bool needsGap = format != nullptr && !format->oneLine && arguments["index"].integer() > 0;
  printout.results = (needsGap ? "\n" : "") + *text;
}

}  // namespace pigeonhole::cli
