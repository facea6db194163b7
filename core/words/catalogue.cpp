#include "words/catalogue.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>

namespace pigeonhole {
namespace {

// The text is such a literal, since g++ refuses to count so many characters while compiling.
using std::string_view_literals::operator""sv;  // NOLINT(misc-unused-using-decls)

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

Piece takePiece(std::string_view& line) {
  const size_t open = line.find('{');
  const size_t close = line.find('}', open);
  if (close == std::string_view::npos) return {std::exchange(line, {})};
  const Piece piece{line.substr(0, open), line.substr(open + 1, close - open - 1)};
  line.remove_prefix(close + 1);
  return piece;
}

void fill(std::string& out, std::string_view text, const std::function<void(std::string_view)>& slot) {
  while (!text.empty()) {
    const Piece piece = takePiece(text);
    out += piece.text;
    if (piece.slot) slot(*piece.slot);
  }
}

void writeLine(TextBuffer& out, Language language, std::string_view key, std::span<const Filling> fillings) {
  std::string_view line = phrase(language, key);
  assert(!line.empty());
  if (line.empty()) line = key;
  while (!line.empty()) {
    const Piece piece = takePiece(line);
    out << piece.text;
    if (!piece.slot) continue;
    const auto filling = std::ranges::find(fillings, *piece.slot, &Filling::name);
    assert(filling != fillings.end());
    out << (filling == fillings.end() ? *piece.slot : filling->value);
  }
}

std::string lineWith(Language language, std::string_view key, std::initializer_list<Filling> fillings) {
  return written([&](TextBuffer& out) { writeLine(out, language, key, fillings); });
}

std::string say(Language language, std::string_view key, const std::vector<Fact>& facts) {
  std::vector<Filling> fillings;
  fillings.reserve(facts.size());
  for (const Fact& fact : facts) fillings.push_back({fact.name, fact.value});
  return written([&](TextBuffer& out) { writeLine(out, language, key, fillings); });
}

}  // namespace pigeonhole
