#include "formats/reading/decoder.hpp"

#include <array>
#include <utility>

#include "formats/reading/problems.hpp"
#include "formats/utf8.hpp"

namespace pigeonhole::reading {
namespace {

using namespace std::string_view_literals;

/// Less than a line of 81 cells, so that one typed at a terminal is answered at once.
constexpr size_t sniffedBytes = 64;

struct Encoding {
  std::string_view mark;
  size_t width;
  bool bigEndian;
};

constexpr std::array<Encoding, 5> encodings = {{{"\xFF\xFE\0\0"sv, 4, false},
                                                {"\0\0\xFE\xFF"sv, 4, true},
                                                {"\xFF\xFE", 2, false},
                                                {"\xFE\xFF", 2, true},
                                                {"\xEF\xBB\xBF", 1, false}}};

bool isControl(char c) { return isAscii(c) && c < ' ' && !isOneOf(c, "\t\n\v\f\r\x1A\x1B"); }

/// Whether this is UTF-16 without its mark: mostly ASCII or frames, which share their high bytes.
bool hasHighBytesAt(std::string_view start, size_t parity) {
  constexpr char framePage = 0x25;
  size_t likely = 0;
  for (size_t at = 0; at + 1 < start.size(); at += 2) {
    const char high = start[at + parity];
    const char low = start[at + 1 - parity];
    if (low != framePage && (high == framePage || (high == 0 && !isControl(low)))) ++likely;
  }
  return likely >= 4 && likely * 4 > start.size() && countOf(start, '\0') > 0;
}

std::optional<Error> refusalOf(std::string_view start) {
  for (const std::string_view magic : {"\x89PNG"sv, "\xFF\xD8\xFF"sv, "GIF87a"sv, "GIF89a"sv}) {
    if (start.starts_with(magic)) return problem("binary.image");
  }
  if (contains(start, "WEBPVP8") || contains(start, "ftyphei") || contains(start, "ftypavif")) {
    return problem("binary.image");
  }
  for (const std::string_view magic : {"PK\3\4"sv, "%PDF-"sv, "\xD0\xCF\x11\xE0"sv}) {
    if (start.starts_with(magic)) return problem("binary.document");
  }
  if (countOf(start, isControl) > 2) return problem("binary");
  return std::nullopt;
}

}  // namespace

std::string_view Decoder::decode(std::string_view bytes, bool last) {
  if (refusal_) return {};
  if (width_ == 1) return bytes;
  waiting_ += bytes;
  if (width_ == 0) {
    if (waiting_.size() < sniffedBytes && !last) return {};
    sniff();
  }
  if (refusal_) return {};
  if (width_ == 1) return waiting_;
  decodeUnits();
  return text_;
}

void Decoder::sniff() {
  const std::string_view start = std::string_view(waiting_).substr(0, sniffedBytes);
  for (const Encoding& encoding : encodings) {
    if (!start.starts_with(encoding.mark)) continue;
    width_ = encoding.width;
    bigEndian_ = encoding.bigEndian;
    waiting_.erase(0, encoding.mark.size());
    return;
  }
  bigEndian_ = hasHighBytesAt(start, 0);
  width_ = bigEndian_ || hasHighBytesAt(start, 1) ? 2 : 1;
  if (width_ == 1) refusal_ = refusalOf(start);
}

void Decoder::decodeUnits() {
  text_.clear();
  size_t at = 0;
  for (; at + width_ <= waiting_.size(); at += width_) {
    char32_t unit = 0;
    for (size_t i = 0; i < width_; ++i) {
      unit = (unit << 8) | static_cast<uint8_t>(waiting_[at + (bigEndian_ ? i : width_ - 1 - i)]);
    }
    const char32_t high = std::exchange(highSurrogate_, isHighSurrogate(unit) ? unit : 0);
    if (high != 0 && isLowSurrogate(unit)) {
      appendUtf8(text_, joinSurrogates(high, unit));
      continue;
    }
    if (high != 0) appendUtf8(text_, replacementCharacter);
    if (highSurrogate_ == 0) appendUtf8(text_, unit);
  }
  waiting_.erase(0, at);
}

}  // namespace pigeonhole::reading
