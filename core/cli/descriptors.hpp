// Reads and writes that carry on through interruptions, and through pipes that a parent left non-blocking.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace pigeonhole::cli {

bool isTerminal(int descriptor);

/// Waits for at least one byte, and gives 0 at the end. On failure, nothing, and `errno` says why.
std::optional<size_t> readSome(int descriptor, std::span<char> buffer);

/// On failure, `errno` says why.
bool writeAll(int descriptor, std::string_view text);

}  // namespace pigeonhole::cli
