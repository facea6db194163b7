// A proof, node by node, as sentences.
#include "words/passages.hpp"

#include <algorithm>

#include "grid/names.hpp"
#include "grid/sorting.hpp"
#include "proof/board.hpp"
#include "words/count_teller.hpp"
#ifdef PIGEONHOLE_VARIANTS
#include "variants/words/appeal_teller.hpp"
#endif

namespace pigeonhole {
namespace {

// A longer supposition says at the start where it is heading.
constexpr int largestWithoutAim = 5;

std::vector<Fact> factsOf(Candidate candidate) {
  return {{"cell", nameOf(candidate.cell())}, {"digit", nameOf(candidate.digit())}};
}

class Narrator {
 public:
  Narrator(const Position& position, Language language) : start_(position), phrases_(language) {}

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
    sortAscending(passage.removed);
  }

  Passage passageOf(const Node& node, Board& board) const {
    const Effect effect = effectOf(node, board);
    Passage passage{.size = sizeOf(node),
                    .needs = node.needs,
                    .slots = node.slots,
                    .contradiction = effect.contradiction};
    if (node.kind == Node::Kind::Suppose) passage.inside = inside(node, board);
    if (node.kind == Node::Kind::Only) passage.text = only(node.set, board);
#ifdef PIGEONHOLE_VARIANTS
    if (node.kind == Node::Kind::Appeal) passage.text = tellAppeal(node.appeal, board, phrases_);
#endif
    if (effect.forced) passage.forced = {*effect.forced};
    rule(passage, effect.ruledOut, board);
    switch (node.kind) {
      case Node::Kind::Count: tellCount(passage, node, phrases_); break;
      case Node::Kind::Only: passage.needs = {node.set}; break;
      case Node::Kind::Suppose: passage.text = closedSupposition(node, passage); break;
#ifdef PIGEONHOLE_VARIANTS
      case Node::Kind::Appeal: passage.cells = node.appeal.cells(); break;
#endif
      case Node::Kind::Swap: passage.forced = node.from; passage.text = swap(node);
    }
    passage.text = phrases_.spaced(std::move(passage.text));
    return passage;
  }

  std::vector<Passage> inside(const Node& node, Board board) const {
    Passage opening{
        .text = phrases_.say(node.denied ? "proof.suppose-not" : "proof.suppose", factsOf(node.supposed))};
    if (!node.denied) opening.forced = {node.supposed};
    rule(opening, node.denied ? std::vector{node.supposed} : rivalsOf(node.supposed), board);
    std::vector<Passage> passages = walk(node.then, board);
    if (sizeOf(node) > largestWithoutAim && !passages.empty()) {
      phrases_.add(opening.text, phrases_.spaced(aimAt(node.then[passages.size() - 1])));
    }
    passages.insert(passages.begin(), std::move(opening));
    return passages;
  }

  std::string closedSupposition(const Node& node, const Passage& passage) const {
    std::vector<Fact> facts = factsOf(node.supposed);
    facts.push_back({"size", std::to_string(passage.size)});
    const std::string key = node.denied ? "proof.so-it-is" : "proof.so-it-is-not";
    return phrases_.say(passage.size == 1 ? key + ".at-once" : key, facts);
  }

  /// The members of a set that the proof has ruled out so far: digits for a cell, and otherwise cells.
  std::string lostFrom(Set set, const Board& board) const {
    Block lost;
    for (const Candidate member : Members(set, start_.bits(set) & ~board.bits(set))) {
      lost.digits.add(member.digit());
      lost.cells.add(member.cell());
    }
    return set.isCell() ? phrases_.digits(lost.digits) : phrases_.cells(lost.cells);
  }

  std::string only(Set set, const Board& board) const {
    const bool empty = board.bits(set) == 0;
    const Candidate last = empty ? membersOf(set).front() : board.live(set).first();
    const std::string lost = lostFrom(set, board);
    std::string key = set.isCell() ? (empty ? "proof.no-digit" : "proof.only-digit")
                                   : (empty ? "proof.no-place" : "proof.only-place");
    if (!lost.empty()) key += ".after";
    return withNamesOf(key, set, last, lost);
  }

  std::string withNamesOf(std::string_view key, Set set, Candidate member, std::string_view lost = {}) const {
    return phrases_.lineWith(key, {{"cell", nameOf(member.cell())},
                                   {"digit", nameOf(member.digit())},
                                   {"house", set.isCell() ? "" : phrases_.houses({set.house()})},
                                   {"lost", lost}});
  }

  /// Where a supposition is heading, from the node that ends it.
  std::string aimAt(const Node& end) const {
#ifdef PIGEONHOLE_VARIANTS
    if (end.kind == Node::Kind::Appeal) return aimOfAppeal(end.appeal, phrases_);
#endif
    if (end.kind == Node::Kind::Swap) return phrases_.say("proof.aim.swap");
    if (end.kind != Node::Kind::Only) return phrases_.say("proof.aim.too-few");
    return withNamesOf(end.set.isCell() ? "proof.aim.no-digit" : "proof.aim.no-place", end.set,
                       membersOf(end.set).front());
  }

  std::string swap(const Node& node) const {
    return phrases_.lineWith(
        "proof.swap", {{"from", phrases_.candidates(node.from)}, {"to", phrases_.candidates(node.to)}});
  }

  Board start_;
  Phrases phrases_;
};

void addLines(std::string& out, std::span<const Passage> passages, int depth, size_t indent) {
  for (const Passage& passage : passages) {
    if (!passage.inside.empty() && depth > 0) {
      addLines(out, std::span(passage.inside).first(1), 0, indent);
      addLines(out, std::span(passage.inside).subspan(1), depth - 1, indent + 2);
    }
    addLines(out, passage.parts, 0, indent);
    out.append(indent, ' ').append(passage.text) += '\n';
  }
}

// More than this is no longer a paragraph.
constexpr int largestTold = 8;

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
  phrases.add(text, phrases.lineWith(key, {{"size", std::to_string(supposition.size)},
                                           {"inside", std::to_string(lemmas)}}));
  return text;
}

}  // namespace

std::vector<Passage> walk(const Position& position, const Proof& proof, Language language) {
  return Narrator(position, language).walk(proof, Board(position));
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
  for (const Passage& passage : passages) {
    if (!passage.parts.empty()) phrases.add(text, passage.parts.front().text);
    phrases.add(text, passage.text);
  }
  return text;
}

}  // namespace pigeonhole
