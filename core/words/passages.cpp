// A proof, node by node, as sentences.
#include "words/passages.hpp"

#include <algorithm>

#include "grid/names.hpp"
#include "proof/board.hpp"

namespace pigeonhole {
namespace {

/// What a list of sets has in common, which is what lets a count be called by a familiar name.
struct Spread {
  CellSet cells;
  DigitSet digits;
  HouseSet houses;

  explicit Spread(const std::vector<Set>& sets) {
    for (const Set set : sets) {
      if (set.isCell()) {
        cells.add(set.cell());
      } else {
        digits.add(set.digit());
        houses.add(set.house());
      }
    }
  }

  bool isCells(size_t count) const { return digits.empty() && std::cmp_equal(cells.size(), count); }
  bool isOneHouse(size_t count) const {
    return cells.empty() && houses.size() == 1 && std::cmp_equal(digits.size(), count);
  }
  bool isOneDigit(size_t count) const {
    return cells.empty() && digits.size() == 1 && std::cmp_equal(houses.size(), count);
  }
};

std::vector<Fact> factsOf(Candidate candidate) {
  return {{"cell", nameOf(candidate.cell())}, {"digit", nameOf(candidate.digit())}};
}

class Narrator {
 public:
  explicit Narrator(Language language) : phrases_(language) {}

  std::vector<Passage> walk(const Proof& proof, Board board) const {
    std::vector<Passage> passages;
    for (const Node& node : proof) {
      Passage passage = passageOf(node, board);
      const bool ends = passage.contradiction;
      passages.push_back(std::move(passage));
      if (ends) break;
    }
    return passages;
  }

 private:
  static void rule(Passage& passage, const std::vector<Candidate>& ruledOut, Board& board) {
    for (const Candidate candidate : ruledOut) {
      if (board.has(candidate)) passage.removed.push_back(candidate);
      board.remove(candidate);
    }
    std::ranges::sort(passage.removed);
  }

  Passage passageOf(const Node& node, Board& board) const {
    const Effect effect = effectOf(node, board);
    Passage passage{.size = sizeOf(node),
                    .needs = node.needs,
                    .slots = node.slots,
                    .contradiction = effect.contradiction};
    if (node.kind == Node::Kind::Suppose) passage.inside = inside(node, board);
    if (effect.forced) passage.forced = {*effect.forced};
    rule(passage, effect.ruledOut, board);
    switch (node.kind) {
      case Node::Kind::Count: passage.text = count(node, passage); break;
      case Node::Kind::Only:
        passage.needs = {node.set};
        passage.text = only(node.set, effect.forced);
        break;
      case Node::Kind::Suppose: passage.text = closedSupposition(node, passage); break;
      case Node::Kind::Swap: passage.forced = node.from; passage.text = swap(node);
    }
    return passage;
  }

  std::vector<Passage> inside(const Node& node, Board board) const {
    Passage opening{
        .text = phrases_.say(node.denied ? "proof.suppose-not" : "proof.suppose", factsOf(node.supposed))};
    if (!node.denied) opening.forced = {node.supposed};
    rule(opening, node.denied ? std::vector{node.supposed} : rivalsOf(node.supposed), board);
    std::vector<Passage> passages = walk(node.then, board);
    passages.insert(passages.begin(), std::move(opening));
    return passages;
  }

  std::string closedSupposition(const Node& node, const Passage& passage) const {
    std::vector<Fact> facts = factsOf(node.supposed);
    facts.push_back({"size", std::to_string(passage.size)});
    const std::string key = node.denied ? "proof.so-it-is" : "proof.so-it-is-not";
    return phrases_.say(passage.size == 1 ? key + ".at-once" : key, facts);
  }

  std::string only(Set set, std::optional<Candidate> last) const {
    if (set.isCell()) {
      return last ? phrases_.say("proof.only-digit", factsOf(*last))
                  : phrases_.lineWith("proof.no-digit", {{"cell", nameOf(set)}});
    }
    std::vector<Fact> facts = last ? factsOf(*last) : std::vector<Fact>{{"digit", nameOf(set.digit())}};
    facts.push_back({"house", phrases_.houses({set.house()})});
    return phrases_.say(last ? "proof.only-place" : "proof.no-place", facts);
  }

  std::string count(const Node& node, const Passage& passage) const {
    std::string text = confinement(node);
    const int spare = spareOf(node);
    if (passage.contradiction) {
      phrases_.add(text, phrases_.say("proof.too-few"));
    } else if (!passage.removed.empty()) {
      phrases_.add(text, phrases_.lineWith(spare == 0 ? "proof.none-spare" : "proof.some-spare",
                                           {{"spare", std::to_string(spare)},
                                            {"removed", phrases_.candidates(passage.removed)}}));
    }
    return text;
  }

  std::string confinement(const Node& node) const {
    const Spread needs(node.needs);
    const Spread slots(node.slots);
    const auto subset = [&](const char* key, const Spread& cells, const Spread& digits) {
      return phrases_.lineWith(key, {{"cells", phrases_.cells(cells.cells)},
                                     {"digits", phrases_.digits(digits.digits)},
                                     {"house", phrases_.houses(digits.houses)}});
    };
    if (needs.isCells(node.needs.size()) && slots.isOneHouse(node.slots.size()))
      return subset("proof.naked", needs, slots);
    if (needs.isOneHouse(node.needs.size()) && slots.isCells(node.slots.size()))
      return subset("proof.hidden", slots, needs);
    if (needs.isOneDigit(node.needs.size()) && slots.isOneDigit(node.slots.size()) &&
        needs.digits == slots.digits) {
      return phrases_.lineWith("proof.fish", {{"digit", phrases_.digits(needs.digits)},
                                              {"bases", phrases_.houses(needs.houses)},
                                              {"covers", phrases_.houses(slots.houses)}});
    }
    return phrases_.lineWith("proof.count", {{"needCount", std::to_string(node.needs.size())},
                                             {"needs", phrases_.sets(node.needs)},
                                             {"slotCount", std::to_string(node.slots.size())},
                                             {"slots", phrases_.sets(node.slots)}});
  }

  std::string swap(const Node& node) const {
    return phrases_.lineWith(
        "proof.swap", {{"from", phrases_.candidates(node.from)}, {"to", phrases_.candidates(node.to)}});
  }

  Phrases phrases_;
};

void addLines(std::string& out, std::span<const Passage> passages, int depth, size_t indent) {
  for (const Passage& passage : passages) {
    if (!passage.inside.empty() && depth > 0) {
      addLines(out, std::span(passage.inside).first(1), 0, indent);
      addLines(out, std::span(passage.inside).subspan(1), depth - 1, indent + 2);
    }
    out.append(indent, ' ').append(passage.text) += '\n';
  }
}

// More than this is no longer a paragraph.
constexpr int largestTold = 10;

std::string summaryOf(const Passage& supposition, const Phrases& phrases) {
  const std::vector<Passage>& inside = supposition.inside;
  const auto lemmas =
      std::ranges::count_if(inside, [](const Passage& passage) { return !passage.inside.empty(); });
  std::string text = inside.front().text;
  if (lemmas == 0 && supposition.size <= largestTold) {
    for (size_t i = 1; i < inside.size(); ++i) phrases.add(text, inside[i].text);
    return text;
  }
  const char* key = lemmas == 0   ? "proof.summary"
                    : lemmas == 1 ? "proof.summary.one-inside"
                                  : "proof.summary.several-inside";
  phrases.add(text, phrases.lineWith(key, {{"size", std::to_string(supposition.size - inside.back().size)},
                                           {"inside", std::to_string(lemmas)}}));
  phrases.add(text, inside.back().text);
  return text;
}

}  // namespace

std::vector<Passage> walk(const Position& position, const Proof& proof, Language language) {
  return Narrator(language).walk(proof, Board(position));
}

std::string outline(const std::vector<Passage>& passages, int depth) {
  std::string out;
  addLines(out, passages, depth, 0);
  return out;
}

std::string paragraphOf(const Position& position, const Proof& proof, const Phrases& phrases) {
  const std::vector<Passage> passages = walk(position, proof, phrases.language());
  if (passages.size() == 1 && !passages.front().inside.empty()) return summaryOf(passages.front(), phrases);
  std::string text;
  for (const Passage& passage : passages) phrases.add(text, passage.text);
  return text;
}

}  // namespace pigeonhole
