#include "words/errors.hpp"

namespace pigeonhole {

std::string describe(const Error& error, Language language) {
  std::vector<Fact> facts = error.facts;
  for (Fact& fact : facts) {
    if (fact.name != "house" || fact.value.size() != 2) continue;
    fact.value = say(language, "place." + fact.value.substr(0, 1), {{"number", fact.value.substr(1)}});
  }
  const std::string key = "error." + error.code + (error.variant.empty() ? "" : "." + error.variant);
  std::string sentence = say(language, key, facts);
  if (error.line == 0) return sentence;
  return say(language, "place.line", {{"line", std::to_string(error.line)}, {"sentence", sentence}});
}

}  // namespace pigeonhole
