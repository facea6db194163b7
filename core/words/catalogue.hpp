// Sentences by key. They live in catalogue/<language>/*.txt as lines of `key = text with {slots}`.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/error.hpp"
#include "grid/text_buffer.hpp"

namespace pigeonhole {

enum class Language : uint8_t { English, SimplifiedChinese, TraditionalChinese };

inline constexpr std::array<std::string_view, 3> languageTags = {"en", "zh-Hans", "zh-Hant"};

std::optional<Language> languageTagged(std::string_view tag);

/// The text under a key with its slots unfilled; empty if there is none.
std::string_view phrase(Language language, std::string_view key);

/// Every key of a language, sorted.
std::vector<std::string_view> keysOf(Language language);

/// The one `Prepared(language)` of each language, made when it is first asked for.
template <class Prepared>
const Prepared& oneFor(Language language) {
  if (language == Language::English) {
    static const Prepared english(language);
    return english;
  }
  if (language == Language::SimplifiedChinese) {
    static const Prepared simplified(language);
    return simplified;
  }
  static const Prepared traditional(language);
  return traditional;
}

/// Plain text, and the slot that follows it unless the line ends there.
struct Piece {
  std::string_view text;
  std::optional<std::string_view> slot;
};

/// Takes the first piece off a line of the catalogue.
Piece takePiece(std::string_view& line);

/// Copies `text` to `out`, calling `slot` to append the value of each `{slot}`.
void fill(std::string& out, std::string_view text, const std::function<void(std::string_view)>& slot);

/// A Fact that lasts only for the call, and so copies nothing.
struct Filling {
  std::string_view name;
  std::string_view value;
};

/// The text under a key with its slots filled. Values are never read for slots again.
std::string say(Language language, std::string_view key, const std::vector<Fact>& facts = {});

// The same, for sentences that are said thousands of times.
std::string lineWith(Language language, std::string_view key, std::initializer_list<Filling> fillings);
void writeLine(TextBuffer& out, Language language, std::string_view key, std::span<const Filling> fillings);

}  // namespace pigeonhole
