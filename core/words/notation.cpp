#include "words/notation.hpp"

#include <span>

#include "grid/names.hpp"
#include "proof/board.hpp"
#include "words/phrases.hpp"

namespace pigeonhole {
namespace {

/// One term of Eureka: digits linked within the same cells, such as `(1=2)r1c1`.
struct Term {
  std::string digits;
  CellSet cells;
};

Term termOf(const ChainNode& node) { return {nameOf(node.digit), node.cells}; }

void writeBranch(TextBuffer& out, std::span<const Link> links) {
  std::string lastDigits;
  const auto write = [&](const Term& term) {
    // A digit is not repeated while the chain stays on it.
    if (term.digits != lastDigits || term.digits.size() > 1) out << '(' << term.digits << ')';
    writeShorthand(out, term.cells);
    lastDigits = term.digits;
  };
  Term term = termOf(links.front().from);
  for (const Link& link : links) {
    const char sign = link.strong ? '=' : '-';
    const bool sameCell = link.from.cells == link.to.cells && term.cells == link.to.cells;
    if (sameCell || (link.through.any() && term.digits.size() == 1)) {
      term.digits += sign + nameOf(link.to.digit);
      term.cells |= link.through;
      continue;
    }
    write(term);
    out << ' ' << sign << ' ';
    term = termOf(link.to);
  }
  write(term);
}

void writeEureka(TextBuffer& out, std::span<const Link> links) {
  size_t start = 0;
  for (size_t i = 1; i <= links.size(); ++i) {
    if (i < links.size() && links[i].from == links[i - 1].to) continue;
    if (start > 0) out << "; ";
    writeBranch(out, links.subspan(start, i - start));
    start = i;
  }
}

template <class Named>
void writeBraced(TextBuffer& out, const std::vector<Named>& items) {
  out << '{';
  for (const Named& item : items) {
    if (&item != items.data()) out << ' ';
    out << item;
  }
  out << '}';
}

void writeCount(TextBuffer& out, const Node& count) {
  writeBraced(out, count.needs);
  writeBraced(out << " in ", count.slots);
}

void writeProof(TextBuffer& out, const Proof& proof, Board board, int openDepth);

void writeNode(TextBuffer& out, const Node& node, const Board& board, int openDepth) {
  if (node.kind == Node::Kind::Count) {
    writeCount(out, node);
  } else if (node.kind == Node::Kind::Swap) {
    writeBraced(out, node.from);
    writeBraced(out << " swaps ", node.to);
  } else if (node.kind == Node::Kind::Only) {
    board.bits(node.set) == 0 ? out << node.set << " empty" : out << board.live(node.set).first();
  } else {
    out << std::string_view(node.denied ? "[-" : "[") << node.supposed << "? ";
    Board inside = board;
    inside.suppose(node);
    if (openDepth > 0) writeProof(out, node.then, inside, openDepth - 1);
    out << std::string_view(openDepth > 0 ? "]" : "…]");
  }
}

void writeProof(TextBuffer& out, const Proof& proof, Board board, int openDepth) {
  for (const Node& node : proof) {
    if (&node != proof.data()) out << ", ";
    writeNode(out, node, board, openDepth);
    board.apply(node);
  }
}

void writeReason(TextBuffer& out, const Position& position, const Step& step) {
  // Beyond this size, inner suppositions show only what they suppose.
  constexpr int largestInFull = 24;
  const Node& first = step.proof.front();
  if (!step.pattern.links.empty()) {
    writeEureka(out, step.pattern.links);
  } else if (step.proof.size() == 1 && first.kind == Node::Kind::Only) {
    out << '{' << first.set << '}';
  } else if (step.proof.size() == 1 && first.kind == Node::Kind::Count) {
    writeCount(out, first);
  } else {
    writeProof(out, step.proof, Board(position),
               sizeOf(step.proof) <= largestInFull ? depthOf(step.proof) : 1);
  }
}

}  // namespace

void writeNotation(TextBuffer& out, const Position& position, const Step& step) {
  if (!step.proof.empty()) {
    writeReason(out, position, step);
    out << " => ";
  }
  const size_t start = out.size();
  for (const Candidate placed : step.place) {
    if (out.size() > start) out << ", ";
    out << placed.cell() << '=' << placed.digit();
  }
  if (step.remove.empty()) return;
  for (const Block& block : blocksOf(step.remove)) {
    if (out.size() > start) out << ", ";
    writeShorthand(out, block.cells);
    writeShorthand(out << "<>", block.digits);
  }
}

std::string notationOf(const Position& position, const Step& step) {
  return written([&](TextBuffer& out) { writeNotation(out, position, step); });
}

}  // namespace pigeonhole
