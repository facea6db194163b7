// Inflation for WebAssembly, through inflate.ts, which the build puts into each module's glue.
#include "formats/inflate.hpp"

#include <emscripten/em_js.h>

// clang-format off
EM_JS(int, inflateInScript, (char* text, size_t room, const char* packed, size_t size), {
  return inflation.inflateInto(HEAPU8.subarray(text, text + room), HEAPU8.subarray(packed, packed + size));
})
// clang-format on

namespace pigeonhole {

Inflation inflateInto(std::string& text, std::string_view packed) {
  const int size = inflateInScript(text.data(), text.size(), packed.data(), packed.size());
  if (size < 0) return Inflation::Damaged;
  if (static_cast<size_t>(size) > text.size()) return Inflation::TooLarge;
  text.resize(size);
  return Inflation::Whole;
}

}  // namespace pigeonhole
