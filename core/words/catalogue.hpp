// Sentences by key. They live in catalogue/<language>/*.txt as lines of `key = text with {slots}`.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/error.hpp"

namespace pigeonhole {

enum class Language : uint8_t { English, SimplifiedChinese, TraditionalChinese };

inline constexpr std::array<std::string_view, 3> languageTags = {"en", "zh-Hans", "zh-Hant"};

std::optional<Language> languageTagged(std::string_view tag);

/// The text under a key with its slots unfilled; empty if there is none.
std::string_view phrase(Language language, std::string_view key);

/// Every key of a language, sorted.
std::vector<std::string_view> keysOf(Language language);

/// Copies `text` to `out`, calling `slot` to append the value of each `{slot}`.
void fill(std::string& out, std::string_view text, const std::function<void(std::string_view)>& slot);

/// The text under a key with its slots filled. Values are never read for slots again.
std::string say(Language language, std::string_view key, const std::vector<Fact>& facts = {});

}  // namespace pigeonhole
