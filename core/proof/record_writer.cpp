#include "proof/record.hpp"

#include "grid/names.hpp"

namespace pigeonhole {
namespace {

Json jsonOf(const Node& node) {
  Json json = Json::object();
  switch (node.kind) {
    case Node::Kind::Count: json.set("needs", namesOf(node.needs)).set("slots", namesOf(node.slots)); break;
    case Node::Kind::Only: json.set("only", nameOf(node.set)); break;
    case Node::Kind::Suppose:
      json.set("suppose", (node.denied ? "-" : "") + nameOf(node.supposed))
          .set("then", pigeonhole::jsonOf(node.then));
      break;
    case Node::Kind::Swap: json.set("swap", namesOf(node.from)).set("for", namesOf(node.to));
  }
  return json;
}

Json jsonOf(const ChainNode& node) {
  return Json::arrayOf(node.cells, [&](Cell cell) { return nameOf(Candidate(cell, node.digit)); });
}

Json jsonOf(const Link& link) {
  Json json = Json::object();
  json.set("from", jsonOf(link.from)).set("to", jsonOf(link.to)).set("strong", link.strong);
  if (link.through.any()) json.set("through", namesOf(link.through));
  return json;
}

Json jsonOf(const Part& part, const Position& position) {
  constexpr std::array<std::string_view, 7> roles = {"key", "base", "cover", "extra", "outline", "on", "off"};
  Json candidates = Json::array();
  for (const Cell cell : part.cells) {
    for (const Digit digit : position.candidates(cell) & part.digits)
      candidates.push(nameOf(Candidate(cell, digit)));
  }
  Json json = Json::object();
  json.set("name", part.name).set("role", roles.at(static_cast<size_t>(part.role)));
  json.set("cells", namesOf(part.cells))
      .set("candidates", std::move(candidates))
      .set("houses", namesOf(part.houses));
  return json;
}

Json jsonOf(const Pattern& pattern, const Position& position) {
  Json parts = Json::array();
  for (const Part& part : pattern.parts) {
    if (part.role != Role::Mention) parts.push(jsonOf(part, position));
  }
  Json json = Json::object();
  json.set("parts", std::move(parts));
  json.set("links", Json::arrayOf(pattern.links, [](const Link& link) { return jsonOf(link); }));
  return json;
}

}  // namespace

Json jsonOf(const Proof& proof) {
  return Json::arrayOf(proof, [](const Node& node) { return jsonOf(node); });
}

Json jsonOf(const Step& step, const Position& position) {
  Json json = Json::object();
  json.set("technique", step.technique).set("place", namesOf(step.place)).set("remove", namesOf(step.remove));
  json.set("proof", jsonOf(step.proof));
  if (step.unique) json.set("unique", true);
  json.set("size", sizeOf(step.proof)).set("depth", depthOf(step.proof));
  json.set("pattern", jsonOf(step.pattern, position));
  return json;
}

}  // namespace pigeonhole
