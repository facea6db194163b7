#include "grid/text_buffer.hpp"

#include <algorithm>

namespace pigeonhole {
namespace {

/// Copies from `Width` to twice as many bytes as two blocks, which may overlap.
template <size_t Width>
void copyBothEnds(char* to, const char* from, size_t count) {
  std::memcpy(to, from, Width);
  std::memcpy(to + count - Width, from + count - Width, Width);
}

}  // namespace

TextBuffer& TextBuffer::operator<<(std::string_view piece) {
  const size_t count = piece.size();
  const char* from = piece.data();
  char* to = extend(count);
  if (count > 64) {
    std::memcpy(to, from, count);
  } else if (count >= 32) {
    copyBothEnds<32>(to, from, count);
  } else if (count >= 16) {
    copyBothEnds<16>(to, from, count);
  } else if (count >= 8) {
    copyBothEnds<8>(to, from, count);
  } else if (count >= 4) {
    copyBothEnds<4>(to, from, count);
  } else if (count >= 2) {
    copyBothEnds<2>(to, from, count);
  } else if (count == 1) {
    *to = *from;
  }
  return *this;
}

TextBuffer& TextBuffer::operator<<(int number) {
  if (number < 0 || number >= 100) return *this << std::to_string(number);
  if (number >= 10) *this << static_cast<char>('0' + (number / 10));
  return *this << static_cast<char>('0' + (number % 10));
}

void TextBuffer::grow(size_t more) {
  // What outgrows a sentence is usually a whole path.
  constexpr size_t leastCapacity = 8192;
  const size_t used = size();
  const size_t capacity = std::max({leastCapacity, 2 * used, used + more});
  auto larger = std::make_unique_for_overwrite<char[]>(capacity);  // NOLINT(modernize-avoid-c-arrays)
  std::memcpy(larger.get(), begin_, used);
  large_ = std::move(larger);
  begin_ = large_.get();
  end_ = begin_ + used;
  limit_ = begin_ + capacity;
}

}  // namespace pigeonhole
