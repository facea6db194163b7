// Unpacking zlib data, which is left to a library. A program links its own `inflateInto` before ours, as the
// command does with core/runtime/zlib_inflate.cpp and WebAssembly with wasm/inflate.cpp.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pigeonhole {

enum class Inflation : uint8_t { Whole, Damaged, TooLarge, Unavailable };

/// `text` comes with the size that may not be passed, and is cut down to what was unpacked.
Inflation inflateInto(std::string& text, std::string_view packed);

}  // namespace pigeonhole
