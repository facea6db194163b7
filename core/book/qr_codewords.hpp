// The bytes of a QR code: its text, and the Reed–Solomon checks by which a reader mends smudges.
// Written from the description in ISO/IEC 18004.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace pigeonhole::qr {

/// About 7% or 15% of the bytes may be lost.
enum class Level : uint8_t { Low, Medium };

inline constexpr int lastVersion = 40;
/// Larger codes have the low level, since on paper their size is the greater risk.
inline constexpr int lastMediumVersion = 10;

/// The `count` bytes of a code of this version, in the order in which they are laid out. Nothing if the text
/// does not fit.
std::optional<std::vector<uint8_t>> codewordsOf(std::string_view text, int version, Level level, int count);

}  // namespace pigeonhole::qr
