// A technique's sentence is a line of the catalogue whose slots name the parts of the step's pattern, such as
// `{pivot.cells}`. So a new technique needs no code here. docs/paths.md lists the slots.
#include "words/steps.hpp"

#include <algorithm>
#include <cassert>

#include "grid/names.hpp"
#include "words/notation.hpp"
#include "words/passages.hpp"
#include "words/phrases.hpp"

namespace pigeonhole {
namespace {

bool staysInCell(const Link& link) {
  return link.strong && link.through.empty() && link.from.cells == link.to.cells;
}

class StepWriter {
 public:
  StepWriter(const Position& position, const Step& step, Language language)
      : position_(position), step_(step), phrases_(language), technique_(techniqueWithId(step.technique)) {}

  std::string name() const {
    return technique_ ? std::string(rowOf(*technique_).names[static_cast<size_t>(phrases_.language())])
                      : step_.technique;
  }

  std::string text() const {
    std::string text = filled(sentence());
    capitalise(text);
    // A single that answers "why is this false?" has a removal, which its own sentence does not speak of.
    if (technique_ && rowOf(*technique_).family == Family::Singles && !step_.remove.empty()) {
      phrases_.add(text,
                   phrases_.say("step.so", {{"conclusion", phrases_.conclusion({.remove = step_.remove})}}));
    }
    return text;
  }

  /// A nudge that gives away neither the technique nor the conclusion.
  StepWords where() const {
    const Pattern& pattern = step_.pattern;
    const auto point = [&](const std::string& key, HouseSet houses, DigitSet digits) {
      const bool byDigit = digits.size() == 1 && step_.place.empty();
      return StepWords{
          phrases_.say(byDigit ? key + ".digit" : key, {{"houses", phrases_.houses(houses)},
                                                        {"digit", byDigit ? nameOf(digits.first()) : ""}}),
          houses};
    };
    Part whole;
    for (const Part& part : pattern.parts) {
      if (part.name == "supposed") return point("where.suppose", boxesOf(part.cells), {});
      if (part.role == Role::Mention || part.role == Role::Extra) continue;
      if (part.role == Role::Key || part.role == Role::Base) whole.houses |= part.houses;
      whole.cells |= part.cells;
      whole.digits |= part.digits;
    }
    for (const Link& link : pattern.links) {
      whole.cells |= link.from.cells | link.to.cells;
      whole.digits |= {link.from.digit, link.to.digit};
    }
    for (const HouseSet houses : {whole.houses, boxesOf(whole.cells)}) {
      if (houses.any() && houses.size() <= 4) return point("where.pattern", houses, whole.digits);
    }
    if (!pattern.links.empty())
      return point("where.chain", boxesOf(pattern.links.front().from.cells), whole.digits);
    return point("where.result", boxesOf({(step_.place.empty() ? step_.remove : step_.place).front().cell()}),
                 whole.digits);
  }

 private:
  static HouseSet boxesOf(CellSet cells) {
    HouseSet boxes;
    for (const Cell cell : cells) boxes.add(House::box(cell.box()));
    return boxes;
  }

  std::string_view sentence() const {
    const std::string variant(step_.pattern.variant);
    const std::string own = "step." + step_.technique;
    const auto under = [&](const std::string& key) { return phrase(phrases_.language(), key); };
    // A step read from a record has no pattern for its technique's sentence to speak of.
    if (step_.pattern.parts.empty() && step_.pattern.links.empty()) return under("step.by-proof");
    std::string_view found = under(variant.empty() ? own : own + "." + variant);
    if (found.empty()) found = under("step." + variant);
    assert(!found.empty());
    return found.empty() ? under("step.by-proof") : found;
  }

  std::string filled(std::string_view sentence) const {
    std::string text;
    fill(text, sentence, [&](std::string_view slot) { text += valueOf(slot); });
    return text;
  }

  std::string valueOf(std::string_view slot) const {
    const size_t dot = slot.find('.');
    if (dot != std::string_view::npos) return valueOfPart(slot.substr(0, dot), slot.substr(dot + 1));
    if (slot == "conclusion") return phrases_.conclusion(step_);
    if (slot == "name") return name();
    if (slot == "proof") return paragraphOf(position_, step_.proof, phrases_);
    if (slot == "chain") return chain();
    if (slot == "idea") return filled(phrase(phrases_.language(), "idea." + step_.technique));
    assert((slot == "first" || slot == "last") && !step_.pattern.links.empty());
    if (step_.pattern.links.empty()) return {};
    const ChainNode& end = slot == "first" ? step_.pattern.links.front().from : step_.pattern.links.back().to;
    return phrases_.say("phrase.candidates",
                        {{"digits", nameOf(end.digit)}, {"cells", phrases_.cells(end.cells, Join::Or)}});
  }

  std::string valueOfPart(std::string_view name, std::string_view aspect) const {
    Part merged;
    std::vector<Candidate> candidates;
    std::vector<std::string> sets;
    for (const Part& part : step_.pattern.parts) {
      if (part.name != name) continue;
      merged.cells |= part.cells;
      merged.digits |= part.digits;
      merged.houses |= part.houses;
      if (aspect == "sets")
        sets.push_back(phrases_.say(
            "phrase.group", {{"cells", shorthandOf(part.cells)}, {"digits", phrases_.digits(part.digits)}}));
      if (aspect != "candidates" && aspect != "anyCandidate") continue;
      for (const Cell cell : part.cells) {
        for (const Digit digit : position_.candidates(cell) & part.digits)
          candidates.emplace_back(cell, digit);
      }
    }
    const Join join = aspect.starts_with("any") ? Join::Or : Join::And;
    if (aspect == "cells" || aspect == "anyCell") return phrases_.cells(merged.cells, join);
    if (aspect == "digits" || aspect == "anyDigit") return phrases_.digits(merged.digits, join);
    if (aspect == "candidates" || aspect == "anyCandidate") return phrases_.candidates(candidates, join);
    if (aspect == "houses") return phrases_.houses(merged.houses);
    if (aspect == "count") return std::to_string(merged.cells.size());
    assert(aspect == "sets");
    return phrases_.list(sets);
  }

  std::string claim(const ChainNode& node, bool holds) const {
    const std::string key =
        std::string(node.cells.several() ? "chain.group" : "chain.cell") + (holds ? ".is" : ".is-not");
    return phrases_.say(key,
                        {{"digit", nameOf(node.digit)}, {"cells", phrases_.cells(node.cells, Join::Or)}});
  }

  // A strong link leads from false to true, and a weak one from true to false.
  std::string chain() const {
    const std::vector<Link>& links = step_.pattern.links;
    std::string text;
    std::string branch;
    for (size_t i = 0; i < links.size(); ++i) {
      const Link& link = links[i];
      const bool goesOn = i + 1 < links.size() && links[i + 1].from == link.to;
      // "So r1c2 is not 3, so r1c2 is 4" says one thing twice.
      if (goesOn && !branch.empty() && !link.strong && staysInCell(links[i + 1])) continue;
      std::string next = claim(link.to, link.strong);
      if (link.through.any())
        next = phrases_.say("chain.through", {{"claim", next}, {"cells", shorthandOf(link.through)}});
      branch += branch.empty()
                    ? phrases_.say("chain.if", {{"first", claim(link.from, !link.strong)}, {"next", next}})
                    : phrases_.say("chain.so", {{"next", next}});
      if (!goesOn) phrases_.add(text, phrases_.sentence(std::exchange(branch, {})));
    }
    return text;
  }

  const Position& position_;
  const Step& step_;
  Phrases phrases_;
  std::optional<Technique> technique_;
};

}  // namespace

StepWords describe(const Position& position, const Step& step, Language language) {
  const StepWriter writer(position, step, language);
  StepWords words = writer.where();
  words.name = writer.name();
  words.text = writer.text();
  words.notation = notationOf(position, step);
  return words;
}

std::string lessonOn(Technique technique, Language language) {
  return say(language, "lesson." + std::string(rowOf(technique).id));
}

std::string familyName(Family family, Language language) {
  return say(language, "family." + std::string(idOf(family)));
}

}  // namespace pigeonhole
