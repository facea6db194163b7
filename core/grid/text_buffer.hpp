// A buffer that output is written into, piece by piece.
//
// An explanation is thousands of pieces of a few bytes each. std::string calls the library for every one, and
// in wasm that call leaves the module, so this copies them itself.
#pragma once

#include <array>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>

namespace pigeonhole {

class TextBuffer {
 public:
  TextBuffer() {
    begin_ = end_ = small_.data();
    limit_ = begin_ + small_.size();
  }
  TextBuffer(const TextBuffer&) = delete;
  TextBuffer& operator=(const TextBuffer&) = delete;

  size_t size() const { return static_cast<size_t>(end_ - begin_); }
  bool empty() const { return end_ == begin_; }
  /// Valid until the next write.
  std::string_view view(size_t from = 0) const { return {begin_ + from, size() - from}; }
  std::string str() const { return std::string(view()); }
  char& operator[](size_t at) { return begin_[at]; }
  void truncate(size_t size) { end_ = begin_ + size; }

  TextBuffer& operator<<(char character) {
    *extend(1) = character;
    return *this;
  }
  /// The piece must not be part of this text.
  TextBuffer& operator<<(std::string_view piece);
  /// For literals only, which it saves measuring: it writes all of the array but its last character.
  template <size_t Size>
  TextBuffer& operator<<(const char (&literal)[Size]) {  // NOLINT(modernize-avoid-c-arrays)
    std::memcpy(extend(Size - 1), literal, Size - 1);
    return *this;
  }
  template <size_t Size>
  TextBuffer& operator<<(const std::array<char, Size>& characters) {
    std::memcpy(extend(Size), characters.data(), Size);
    return *this;
  }
  TextBuffer& operator<<(int number);

 private:
  /// Adds room for so many characters, which the caller fills.
  char* extend(size_t count) {
    if (count > static_cast<size_t>(limit_ - end_)) [[unlikely]]
      grow(count);
    end_ += count;
    return end_ - count;
  }
  void grow(size_t more);

  std::array<char, 256> small_;
  std::unique_ptr<char[]> large_;  // NOLINT(modernize-avoid-c-arrays): a vector would clear it first
  char* begin_;
  char* end_;
  char* limit_;
};

/// What `write` writes to a TextBuffer, as a string.
template <class Write>
std::string written(Write write) {
  TextBuffer text;
  write(text);
  return text.str();
}

}  // namespace pigeonhole
