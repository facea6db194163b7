// QR codes, written from the description in ISO/IEC 18004.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace pigeonhole::qr {

/// A square of modules, each dark or light.
class Square {
 public:
  explicit Square(int side) : side_(side), dark_(static_cast<size_t>(side) * side) {}

  int side() const { return side_; }
  bool at(int row, int column) const { return dark_[(row * side_) + column] != 0; }
  void set(int row, int column, bool isDark) { dark_[(row * side_) + column] = isDark ? 1 : 0; }

 private:
  int side_;
  std::vector<uint8_t> dark_;
};

/// A reader needs this many light modules around a code.
inline constexpr int quietZone = 4;

/// Nothing if the text is too long for any code, which is about 2,950 bytes.
std::optional<Square> codeOf(std::string_view text);

}  // namespace pigeonhole::qr
