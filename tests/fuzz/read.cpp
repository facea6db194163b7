// Any bytes give puzzles or errors with sentences, the same however the stream is cut, and every puzzle
// survives the formats that hold a whole game.
#include "formats/read.hpp"

#include <cstdlib>

#include "formats/write.hpp"
#include "words/errors.hpp"

using namespace pigeonhole;

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

std::string summaryOf(const Result<Entry>& entry) {
  if (!entry) return describe(entry.error(), Language::English);
  return std::to_string(entry->line) + jsonOf(entry->puzzle).dump();
}

void writeAndReadBack(const Puzzle& puzzle) {
  for (const Format& format : allFormats()) {
    const std::string text = format.write(puzzle);
    if (format.id != "json" && format.id != "link") continue;
    const Result<Entry> again = readOne(text);
    require(again && again->puzzle == puzzle);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  const std::vector<Result<Entry>> whole = readAll(bytes);
  require(!whole.empty());
  if (whole[0]) writeAndReadBack(whole[0]->puzzle);

  size_t seen = 0;
  Reader reader([&](Result<Entry>& entry) {
    require(seen < whole.size() && summaryOf(entry) == summaryOf(whole[seen]));
    ++seen;
  });
  const size_t chunk = 1 + (size % 97);
  for (size_t at = 0; at < size; at += chunk) reader.feed(std::string_view(bytes).substr(at, chunk));
  reader.finish();
  require(seen == whole.size());
  return 0;
}
