// Bytes in any Unicode encoding to UTF-8, a chunk at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grid/error.hpp"

namespace pigeonhole::reading {

class Decoder {
 public:
  /// The text that these bytes complete, valid until the next call. Bytes of a legacy encoding pass
  /// unchanged.
  std::string_view decode(std::string_view bytes, bool last);

  /// Set once the input has proved not to be text.
  const std::optional<Error>& refusal() const { return refusal_; }

 private:
  void sniff();
  void decodeUnits();

  /// The bytes in a code unit; 0 until the start of the input has been seen.
  size_t width_ = 0;
  bool bigEndian_ = false;
  char32_t highSurrogate_ = 0;
  std::string waiting_;
  std::string text_;
  std::optional<Error> refusal_;
};

}  // namespace pigeonhole::reading
