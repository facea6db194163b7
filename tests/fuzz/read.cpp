// Any bytes give puzzles or errors with sentences, the same however the stream is cut, and every puzzle
// survives the formats that hold a whole game.
#include "formats/read.hpp"

#include <cstdlib>

#include "formats/graph.hpp"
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

std::string readingInChunks(std::string_view bytes, size_t chunk) {
  std::string reading;
  Reader reader([&](Result<Entry>& entry) { reading += summaryOf(entry) + '\n'; });
  for (size_t at = 0; at < bytes.size(); at += chunk) reader.feed(bytes.substr(at, chunk));
  reader.finish();
  return reading;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  require(readingInChunks(bytes, size) == readingInChunks(bytes, 1 + (size % 97)));
  if (const Result<Entry> entry = readOne(bytes)) writeAndReadBack(entry->puzzle);
  if (const Result<Puzzle> graph = readGraph(bytes); !graph) describe(graph.error(), Language::English);
  return 0;
}
