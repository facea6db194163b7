#include "proof/record.hpp"

#include "grid/names.hpp"

namespace pigeonhole {
namespace {

void writeJson(TextBuffer& out, const Node& node) {
  switch (node.kind) {
    case Node::Kind::Count:
      writeNames(out << R"({"needs":)", node.needs);
      writeNames(out << R"(,"slots":)", node.slots);
      break;
    case Node::Kind::Only: out << R"({"only":")" << node.set << '"'; break;
    case Node::Kind::Suppose:
      out << R"({"suppose":")" << std::string_view(node.denied ? "-" : "") << node.supposed;
      pigeonhole::writeJson(out << R"(","then":)", node.then);
      break;
    case Node::Kind::Swap:
      writeNames(out << R"({"swap":)", node.from);
      writeNames(out << R"(,"for":)", node.to);
  }
  out << '}';
}

/// Those of the digits that `digitsIn` allows in each of the cells.
template <class DigitsIn>
void writeCandidates(TextBuffer& out, CellSet cells, DigitsIn digitsIn) {
  const size_t start = (out << '[').size();
  for (const Cell cell : cells) {
    for (const Digit digit : digitsIn(cell)) {
      if (out.size() > start) out << ',';
      out << '"' << digit << cell << '"';
    }
  }
  out << ']';
}

void writeJson(TextBuffer& out, const ChainNode& node) {
  writeCandidates(out, node.cells, [&](Cell /*cell*/) { return DigitSet{node.digit}; });
}

void writeJson(TextBuffer& out, const Link& link) {
  writeJson(out << R"({"from":)", link.from);
  writeJson(out << R"(,"to":)", link.to);
  out << R"(,"strong":)" << std::string_view(link.strong ? "true" : "false");
  if (link.through.any()) writeNames(out << R"(,"through":)", link.through);
  out << '}';
}

void writeJson(TextBuffer& out, const Part& part, const Position& position) {
  static constexpr std::array<std::string_view, 7> roles = {"key",     "base", "cover", "extra",
                                                            "outline", "on",   "off"};
  const size_t name = (out << R"({"name":")").size();
  escapeJsonFrom(out << part.name, name);
  out << R"(","role":")" << roles.at(static_cast<size_t>(part.role));
  writeNames(out << R"(","cells":)", part.cells);
  writeCandidates(out << R"(,"candidates":)", part.cells,
                  [&](Cell cell) { return position.candidates(cell) & part.digits; });
  writeNames(out << R"(,"houses":)", part.houses);
  out << '}';
}

void writeJson(TextBuffer& out, const Pattern& pattern, const Position& position) {
  const size_t start = (out << R"({"parts":[)").size();
  for (const Part& part : pattern.parts) {
    if (part.role == Role::Mention) continue;
    if (out.size() > start) out << ',';
    writeJson(out, part, position);
  }
  out << R"(],"links":[)";
  for (const Link& link : pattern.links) {
    if (&link != pattern.links.data()) out << ',';
    writeJson(out, link);
  }
  out << "]}";
}

}  // namespace

void writeJson(TextBuffer& out, const Proof& proof) {
  out << '[';
  for (const Node& node : proof) {
    if (&node != proof.data()) out << ',';
    writeJson(out, node);
  }
  out << ']';
}

void writeMembers(TextBuffer& out, const Step& step, const Position& position) {
  const size_t technique = (out << R"("technique":")").size();
  escapeJsonFrom(out << step.technique, technique);
  writeNames(out << R"(","place":)", step.place);
  writeNames(out << R"(,"remove":)", step.remove);
  writeJson(out << R"(,"proof":)", step.proof);
  if (step.unique) out << R"(,"unique":true)";
  out << R"(,"size":)" << sizeOf(step.proof) << R"(,"depth":)" << depthOf(step.proof);
  writeJson(out << R"(,"pattern":)", step.pattern, position);
}

Json jsonOf(const Proof& proof) {
  TextBuffer text;
  writeJson(text, proof);
  return rereadJson(text);
}

Json jsonOf(const Step& step, const Position& position) {
  TextBuffer text;
  writeMembers(text << '{', step, position);
  return rereadJson(text << '}');
}

}  // namespace pigeonhole
