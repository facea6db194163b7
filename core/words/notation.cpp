#include "words/notation.hpp"

#include <span>

#include "grid/names.hpp"
#include "proof/board.hpp"
#include "words/phrases.hpp"

namespace pigeonhole {
namespace {

void addItem(std::string& list, std::string_view separator, const std::string& item) {
  if (!list.empty()) list += separator;
  list += item;
}

/// One term of Eureka: digits linked within the same cells, such as `(1=2)r1c1`.
struct Term {
  std::string digits;
  CellSet cells;
};

Term termOf(const ChainNode& node) { return {nameOf(node.digit), node.cells}; }

std::string eurekaOfBranch(std::span<const Link> links) {
  std::string text;
  std::string lastDigits;
  const auto write = [&](const Term& term) {
    // A digit is not repeated while the chain stays on it.
    if (term.digits != lastDigits || term.digits.size() > 1) text += "(" + term.digits + ")";
    text += shorthandOf(term.cells);
    lastDigits = term.digits;
  };
  Term term = termOf(links.front().from);
  for (const Link& link : links) {
    const char* sign = link.strong ? "=" : "-";
    const bool sameCell = link.from.cells == link.to.cells && term.cells == link.to.cells;
    if (sameCell || (link.through.any() && term.digits.size() == 1)) {
      term.digits += sign + nameOf(link.to.digit);
      term.cells |= link.through;
      continue;
    }
    write(term);
    text += link.strong ? " = " : " - ";
    term = termOf(link.to);
  }
  write(term);
  return text;
}

std::string eurekaOf(std::span<const Link> links) {
  std::string text;
  size_t start = 0;
  for (size_t i = 1; i <= links.size(); ++i) {
    if (i < links.size() && links[i].from == links[i - 1].to) continue;
    addItem(text, "; ", eurekaOfBranch(links.subspan(start, i - start)));
    start = i;
  }
  return text;
}

template <class Named>
std::string braced(const std::vector<Named>& items) {
  std::string text;
  for (const Named item : items) addItem(text, " ", nameOf(item));
  return "{" + text + "}";
}

std::string notationOf(const Proof& proof, Board board, int openDepth);

std::string notationOf(const Node& node, const Effect& effect, const Board& board, int openDepth) {
  switch (node.kind) {
    case Node::Kind::Count: return braced(node.needs) + " in " + braced(node.slots);
    case Node::Kind::Only: return effect.forced ? nameOf(*effect.forced) : nameOf(node.set) + " empty";
    case Node::Kind::Swap: return braced(node.from) + " swaps " + braced(node.to);
    case Node::Kind::Suppose: break;
  }
  Board inside = board;
  inside.suppose(node);
  const std::string then = openDepth > 0 ? notationOf(node.then, inside, openDepth - 1) : "…";
  return (node.denied ? "[-" : "[") + nameOf(node.supposed) + "? " + then + "]";
}

std::string notationOf(const Proof& proof, Board board, int openDepth) {
  std::string text;
  for (const Node& node : proof) {
    const Effect effect = effectOf(node, board);
    addItem(text, ", ", notationOf(node, effect, board, openDepth));
    for (const Candidate candidate : effect.ruledOut) board.remove(candidate);
  }
  return text;
}

std::string reasonOf(const Position& position, const Step& step) {
  if (!step.pattern.links.empty()) return eurekaOf(step.pattern.links);
  const Node& first = step.proof.front();
  if (step.proof.size() == 1 && first.kind == Node::Kind::Only) return braced(std::vector{first.set});
  // Beyond this size, inner suppositions show only what they suppose.
  constexpr int largestInFull = 24;
  return notationOf(step.proof, Board(position),
                    sizeOf(step.proof) <= largestInFull ? depthOf(step.proof) : 1);
}

}  // namespace

std::string notationOf(const Position& position, const Step& step) {
  std::string conclusion;
  for (const Candidate placed : step.place)
    addItem(conclusion, ", ", nameOf(placed.cell()) + "=" + nameOf(placed.digit()));
  for (const Block& block : blocksOf(step.remove))
    addItem(conclusion, ", ", shorthandOf(block.cells) + "<>" + shorthandOf(block.digits));
  return step.proof.empty() ? conclusion : reasonOf(position, step) + " => " + conclusion;
}

}  // namespace pigeonhole
