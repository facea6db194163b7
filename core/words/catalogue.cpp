#include "words/catalogue.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>

namespace pigeonhole {
namespace {

// Written by cmake/catalogue.cmake, in the order of Language.
constexpr std::array<std::string_view, 3> sources = {
#include "catalogue.inc"
};

using Catalogue = std::unordered_map<std::string_view, std::string_view>;

Catalogue parse(std::string_view source) {
  Catalogue catalogue;
  while (!source.empty()) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(source.size(), line.size() + 1));
    const size_t equals = line.find(" = ");
    if (equals == std::string_view::npos) continue;
    std::string_view text = line.substr(equals + 3);
    // Quotes keep the spaces at either end of a joining word.
    if (text.size() >= 2 && text.front() == '`' && text.back() == '`') text = text.substr(1, text.size() - 2);
    catalogue.emplace(line.substr(0, equals), text);
  }
  return catalogue;
}

const Catalogue& catalogueOf(Language language) {
  static const std::array<Catalogue, 3> catalogues = {parse(sources[0]), parse(sources[1]),
                                                      parse(sources[2])};
  return catalogues[static_cast<size_t>(language)];
}

}  // namespace

std::optional<Language> languageTagged(std::string_view tag) {
  const auto found = std::ranges::find(languageTags, tag);
  if (found == languageTags.end()) return std::nullopt;
  return static_cast<Language>(found - languageTags.begin());
}

std::string_view phrase(Language language, std::string_view key) {
  const Catalogue& catalogue = catalogueOf(language);
  const auto found = catalogue.find(key);
  return found == catalogue.end() ? std::string_view() : found->second;
}

std::vector<std::string_view> keysOf(Language language) {
  std::vector<std::string_view> keys;
  for (const auto& entry : catalogueOf(language)) keys.push_back(entry.first);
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
