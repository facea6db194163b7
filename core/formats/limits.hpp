// How much input is read before it is refused.
#pragma once

#include <cstddef>

#include "grid/error.hpp"

namespace pigeonhole {

inline constexpr size_t mebibyte = size_t{1} << 20;

/// The text of one puzzle, with its titles and comments.
inline constexpr size_t maxPuzzleBytes = mebibyte;
/// One JSON record, or a whole file that is held in memory.
inline constexpr size_t maxRecordBytes = 64 * mebibyte;
inline constexpr int maxNesting = 64;

inline Error puzzleTooLarge(int64_t line) { return {.code = "too-large", .variant = "puzzle", .line = line}; }
inline Error recordTooLarge(int64_t line) { return {.code = "too-large", .variant = "record", .line = line}; }

}  // namespace pigeonhole
