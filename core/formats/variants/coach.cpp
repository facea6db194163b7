#include "formats/variants/coach.hpp"

#include <algorithm>

#include "formats/inflate.hpp"
#include "formats/limits.hpp"
#include "formats/reading/problems.hpp"
#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/sketch.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// A byte unpacks to a thousand at most, so this bounds the time as `maxPuzzleBytes` does the memory.
constexpr size_t mostPackedBytes = size_t{1} << 16;

Error unreadInCoach(std::string_view what) { return problem("unknown-format.coach", {{"value", what}}); }

/// As far as the text is in base 32.
std::string bytesOfBase32(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  for (size_t at = 0, count = 0; at < text.size(); ++at) {
    const std::optional<int> value = numberIn(text.substr(at, 1), 32);
    if (!value) break;
    bits = (bits << 5) | static_cast<unsigned>(*value);
    count += 5;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

/// A character for each cell. A key that is left out has no digits.
std::optional<Error> setDigits(Numbers& digits, const Json& state, std::string_view key, size_t size) {
  if (!state.has(key) || state[key] == Json("")) return std::nullopt;
  const std::string_view text = state[key].string();
  if (size > Digit::count && text.size() != digits.size()) return unreadInCoach(key);
  if (text.size() != digits.size())
    return problem("cell-count.part", {{"part", key}, {"count", text.size()}, {"needed", digits.size()}});
  for (size_t at = 0; at < digits.size(); ++at) {
    const std::string_view cell = text.substr(at, 1);
    digits[at] = isBlankMark(cell[0]) ? 0 : numberIn(cell, 36).value_or(99);
    if (digits[at] > static_cast<int>(size))
      return problem("bad-value.sized", {{"value", cell}, {"cell", placeOf(at, size)}, {"side", size}});
  }
  return std::nullopt;
}

/// Masks with bit 1 for digit 1, and dashes between them.
std::optional<Error> setCoachNotes(Sketch& sketch, std::string_view text) {
  const Texts masks = fieldsOf(text, '-');
  for (size_t at = 0; at < masks.size(); ++at) {
    if (masks[at].empty()) continue;
    const std::optional<int> mask = numberIn(masks[at]);
    if (at >= sketch.notes.size() || !mask || *mask >= 2 << sketch.size)
      return unreadInCoach("userCellCandidates");
    sketch.notes[at] = *mask >> 1;
  }
  return std::nullopt;
}

/// Each region is a list of the cells' numbers.
std::optional<Error> setCoachRegions(Sketch& sketch, const Json& regions) {
  if (regions.isNull() || regions == Json::array()) return std::nullopt;
  Numbers labels(sketch.regions.size(), noRegion);
  for (size_t region = 0; region < regions.items().size(); ++region) {
    for (const Json& cell : regions.items()[region].items()) {
      const int64_t at = cell.integer(-1);
      if (at < 0 || at >= std::ssize(labels) || labels[at] != noRegion) return unreadInCoach("regions");
      labels[at] = static_cast<int>(region);
    }
  }
  if (std::ranges::count(labels, noRegion) > 0) return unreadInCoach("regions");
  sketch.regions = groupsOf(labels);
  return std::nullopt;
}

std::optional<Error> setCoachRules(Sketch& sketch, const Json& rules) {
  if (!rules.isNull() && !rules.isArray()) return unreadInCoach("givenConstraints");
  for (const Json& rule : rules.items()) {
    const std::string_view type = rule["type"].string("givenConstraints");
    if (type != "diagonalPositive" && type != "diagonalNegative") return unreadInCoach(type);
    sketch.more.set(type == "diagonalPositive" ? "diagonal+" : "diagonal-", true);
  }
  return std::nullopt;
}

}  // namespace

Result<Entry> entryOfCoach(const Json& state) {
  const int64_t size = state["gridSize"].integer(Digit::count);
  if (std::optional<Error> fault = faultInSize(size)) return std::move(*fault);
  Sketch sketch(static_cast<size_t>(size));
  std::optional<Error> fault = setDigits(sketch.givens, state, "givenDigits", sketch.size);
  if (!fault) fault = setDigits(sketch.placed, state, "userDigits", sketch.size);
  if (!fault) fault = setCoachNotes(sketch, state["userCellCandidates"].string());
  if (!fault) fault = setCoachRegions(sketch, state["regions"]);
  if (!fault) fault = setCoachRules(sketch, state["givenConstraints"]);
  if (fault) return std::move(*fault);
  // The player's digits may repeat the givens.
  for (size_t at = 0; at < sketch.givens.size(); ++at) {
    if (sketch.givens[at] != 0) sketch.placed[at] = 0;
  }
  return entryOfFPuzzle(sketch.toFPuzzle());
}

Import readCoachString(std::string_view line) {
  constexpr std::string_view label = "SCv7_32_";
  line.remove_prefix(line.find("SCv7_"));
  if (!line.starts_with(label)) return unreadInCoach(line.substr(0, label.size()));
  const std::string packed = bytesOfBase32(line.substr(label.size()));
  // Prose may speak of the format.
  if (packed.empty()) return std::nullopt;
  std::string text(maxPuzzleBytes, '\0');
  switch (packed.size() > mostPackedBytes ? Inflation::TooLarge : inflateInto(text, packed)) {
    case Inflation::Unavailable: return problem("unknown-format.no-zlib");
    case Inflation::TooLarge: return problem("too-large.coach");
    case Inflation::Damaged: return problem("bad-link.coach");
    case Inflation::Whole: break;
  }
  const Result<Json> state = parseJson(text);
  if (!state || (!state->has("givenDigits") && !state->has("gridSize"))) return unreadInCoach(line);
  return entryOfCoach(*state);
}

}  // namespace pigeonhole::importing
