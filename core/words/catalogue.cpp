#include "words/catalogue.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>

namespace pigeonhole {
namespace {

// Written by cmake/catalogue.cmake: each line is a key and its texts, in the order of Language.
constexpr std::string_view source =
#include "catalogue.inc"
    ;

using Catalogue = std::unordered_map<std::string_view, std::array<std::string_view, languageTags.size()>>;

std::string_view takeUpTo(char end, std::string_view& rest) {
  const std::string_view field = rest.substr(0, rest.find(end));
  rest.remove_prefix(std::min(rest.size(), field.size() + 1));
  return field;
}

Catalogue parse(std::string_view rest) {
  Catalogue catalogue;
  while (!rest.empty()) {
    std::string_view line = takeUpTo('\n', rest);
    for (std::string_view& text : catalogue[takeUpTo('\t', line)]) text = takeUpTo('\t', line);
  }
  return catalogue;
}

const Catalogue& catalogue() {
  static const Catalogue parsed = parse(source);
  return parsed;
}

}  // namespace

std::optional<Language> languageTagged(std::string_view tag) {
  const auto found = std::ranges::find(languageTags, tag);
  if (found == languageTags.end()) return std::nullopt;
  return static_cast<Language>(found - languageTags.begin());
}

std::string_view phrase(Language language, std::string_view key) {
  const auto found = catalogue().find(key);
  if (found == catalogue().end()) return {};
  const std::string_view text = found->second[static_cast<size_t>(language)];
  // Backquotes keep the spaces at either end of a joining word.
  return text.size() >= 2 && text.front() == '`' && text.back() == '`' ? text.substr(1, text.size() - 2)
                                                                       : text;
}

std::vector<std::string_view> keysOf(Language language) {
  std::vector<std::string_view> keys;
  for (const auto& [key, texts] : catalogue()) {
    if (!texts[static_cast<size_t>(language)].empty()) keys.push_back(key);
  }
  std::ranges::sort(keys);
  return keys;
}

void fill(std::string& out, std::string_view text, const std::function<void(std::string_view)>& slot) {
  while (true) {
    const size_t open = text.find('{');
    const size_t close = text.find('}', open);
    if (close == std::string_view::npos) break;
    out += text.substr(0, open);
    slot(text.substr(open + 1, close - open - 1));
    text.remove_prefix(close + 1);
  }
  out += text;
}

std::string say(Language language, std::string_view key, const std::vector<Fact>& facts) {
  const std::string_view text = phrase(language, key);
  assert(!text.empty());
  std::string out;
  fill(out, text.empty() ? key : text, [&](std::string_view name) {
    const auto fact = std::ranges::find(facts, name, &Fact::name);
    assert(fact != facts.end());
    out += fact == facts.end() ? name : fact->value;
  });
  return out;
}

}  // namespace pigeonhole
