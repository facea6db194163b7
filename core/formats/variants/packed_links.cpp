#include "formats/variants/packed_links.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/reading/links.hpp"
#include "formats/reading/problems.hpp"
#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/lz_string.hpp"
#include "formats/variants/short_json.hpp"
#include "formats/variants/sudokupad.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// A short id may happen to start as a payload does.
constexpr size_t shortestPayload = 24;

/// Servers collapse `//` in a path. Where a payload does not unpack, this puts slashes back until it does.
class SlashMender {
 public:
  bool tooLarge() const { return tooLarge_; }

  /// Only slashes from `from` on may be doubled.
  std::optional<Json> jsonOf(const std::string& payload, size_t from = 0) {
    const Unpacked unpacked = unpack(payload, maxPuzzleBytes);
    work_ += unpacked.text.size() + payload.size() + workOfATry;
    if (unpacked.ending == Unpacked::Ending::TooLarge) {
      tooLarge_ = tooLarge_ || from == 0;
      return std::nullopt;
    }
    std::optional<Json> json;
    if (unpacked.ending == Unpacked::Ending::Whole) json = parseShortJson(unpacked.text);
    if (json && !json->isObject()) json.reset();
    // Damage inside a string may still leave JSON, but not one that packs to the same payload.
    if (json && pack(unpacked.text).starts_with(payload.substr(0, unpacked.used - 1))) return json;
    // The codes go wrong soon after the missing slash, so the nearest is the likeliest.
    for (size_t at = unpacked.used; at-- > from && work_ < mostWork;) {
      if (payload[at] != '/') continue;
      if (std::optional<Json> mended = jsonOf(std::string(payload).insert(at, "/"), at + 1)) return mended;
    }
    // Another program may pack in another way.
    return from == 0 ? json : std::nullopt;
  }

 private:
  static constexpr size_t mostWork = 8 * mebibyte;
  static constexpr size_t workOfATry = mostWork / 512;

  size_t work_ = 0;
  bool tooLarge_ = false;
};

std::string payloadIn(std::string_view line) {
  size_t start = line.starts_with("N4I") ? 0 : nowhere;
  for (const std::string_view sign : {"load=N", "fpuzzlesN", "fpuzN", "sclN", "ctcN"}) {
    if (const size_t at = line.find(sign); at != nowhere) start = std::min(start, at + sign.size() - 1);
  }
  // A link that has been through a redirect is encoded twice.
  std::string payload = percentDecoded(percentDecoded(line.substr(start)));
  std::erase(payload, '\\');
  std::ranges::replace(payload, ' ', '+');
  // lz-string's form for addresses.
  std::ranges::replace(payload, '-', '/');
  return payload;
}

}  // namespace

Import readPackedLink(std::string_view line) {
  const std::string payload = payloadIn(line);
  if (payload.size() < shortestPayload && !contains(line, "=N4I")) return std::nullopt;
  SlashMender mender;
  const std::optional<Json> json = mender.jsonOf(payload);
  if (!json) return problem(mender.tooLarge() ? "too-large.link" : "bad-link");
  return json->has("grid") || json->has("size") ? entryOfFPuzzle(*json) : entryOfSudokuPad(*json);
}

}  // namespace pigeonhole::importing

namespace pigeonhole {

Error reading::whyNoPuzzleIn(std::string_view link) {
  const std::string lower = lowerCase(link);
  const bool isPad = contains(lower, "sudokupad.") || contains(lower, "crackingthecryptic.");
  const bool isPackedForPad = contains(link, "/scf") || contains(link, "/pack");
  if (contains(lower, "sudokumaker.") || contains(lower, "penpa") ||
      (isPad && isPackedForPad && link.size() > 48))
    return problem("unknown-format.link");
  // A setter may choose a long name for a puzzle there.
  if (!holdsOnlyId(link) && (!isPad || link.size() > 120)) return problem("unknown-format");
  if (contains(lower, "f-puzzles.com")) return problem("link-without-puzzle.fpuzzles");
  return problem(isPad ? "link-without-puzzle.sudokupad" : "link-without-puzzle");
}

}  // namespace pigeonhole
