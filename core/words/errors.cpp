#include "words/errors.hpp"

#include <algorithm>

namespace pigeonhole {
namespace {

/// The sentences are written for counts above one.
void agreeWithOne(std::string& sentence) {
  for (const std::string_view counted :
       {" 1 cells", " 1 rows", " 1 parts", " 1 regions", " 1 givens", " 1 characters"}) {
    if (const size_t at = sentence.find(counted); at != std::string::npos)
      sentence.erase(at + counted.size() - 1, 1);
  }
}

}  // namespace

std::string describe(const Error& error, Language language) {
  std::vector<Fact> facts = error.facts;
  for (Fact& fact : facts) {
    if (fact.name != "house" || fact.value.size() != 2) continue;
    fact.value = say(language, "place." + fact.value.substr(0, 1), {{"number", fact.value.substr(1)}});
  }
  const std::string key = "error." + error.code + (error.variant.empty() ? "" : "." + error.variant);
  std::string sentence = say(language, key, facts);
  const bool countsOne = std::ranges::count(facts, std::string_view("1"), &Fact::value) != 0;
  if (countsOne && language == Language::English) agreeWithOne(sentence);
  if (error.line == 0) return sentence;
  return say(language, "place.line", {{"line", std::to_string(error.line)}, {"sentence", sentence}});
}

}  // namespace pigeonhole
