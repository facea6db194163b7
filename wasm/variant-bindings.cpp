// The variant engine's doors. Each is used as the classic engine's `call` is.
#include "api/readers.hpp"
#include "text-binding.hpp"
#include "variants/api/plain_puzzle.hpp"
#include "variants/engine.hpp"

namespace {

pigeonhole_variants::OnProgress reportingTo(const emscripten::val& report) {
  if (report.isUndefined()) return {};
  return [&](std::string_view progress) { return report(std::string(progress)).isTrue(); };
}

emscripten::val call(const std::string& method, std::string_view record, const std::string& arguments,
                     const emscripten::val& report) {
  return viewOfAnswer(pigeonhole_variants::call(method, record, arguments, reportingTo(report)));
}

emscripten::val callReaders(const std::string& method, std::string_view input, const std::string& arguments,
                            const emscripten::val& report) {
  pigeonhole::api::Progress onProgress;
  if (const auto send = reportingTo(report))
    onProgress = [send](const pigeonhole::Json& progress) { return send(progress.dump()); };
  return viewOfAnswer(pigeonhole::api::callReaders(method, input, arguments, onProgress));
}

emscripten::val solvePlainPuzzle(std::string_view text) {
  return viewOfAnswer(pigeonhole_variants::solvePlainPuzzle(text));
}

emscripten::val countPlainPuzzle(std::string_view text, uint32_t limit) {
  return viewOfAnswer(pigeonhole_variants::countPlainPuzzle(text, limit));
}

}  // namespace

EMSCRIPTEN_BINDINGS(pigeonhole_variants) {
  emscripten::function("call", call);
  emscripten::function("callReaders", callReaders);
  emscripten::function("solvePlainPuzzle", solvePlainPuzzle);
  emscripten::function("countPlainPuzzle", countPlainPuzzle);
}
