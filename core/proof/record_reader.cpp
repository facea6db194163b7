// Records come from anyone, so every field is looked at, and an error gives the path to the one at fault.
#include "formats/read.hpp"
#include "grid/names.hpp"
#include "proof/record.hpp"

namespace pigeonhole {
namespace {

Error expected(const char* kind) { return {.code = "bad-proof", .variant = kind, .facts = {{"path", ""}}}; }

/// Puts a key or an index in front of the error's path.
Error under(const std::string& step, Error error) {
  std::string& path = error.facts.front().value;
  path = step + (path.empty() || path.front() == '[' ? "" : ".") + path;
  return error;
}

template <class T>
Result<std::vector<T>> readList(const Json& json, Result<T> (*readItem)(const Json&)) {
  if (!json.isArray()) return expected("list");
  std::vector<T> list;
  for (const Json& item : json.items()) {
    Result<T> read = readItem(item);
    if (!read) return under("[" + std::to_string(list.size()) + "]", std::move(read.error()));
    list.push_back(std::move(*read));
  }
  return list;
}

Result<Set> readSet(const Json& json) {
  if (const auto set = setNamed(json.string())) return *set;
  return expected("set");
}

Result<Candidate> readCandidate(const Json& json) {
  if (const auto candidate = candidateNamed(json.string())) return *candidate;
  return expected("candidate");
}

/// Reads the fields of one object, and remembers the first that is wrong.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(object) {}

  template <class T>
  T take(const char* key, Result<T> read) {
    if (read) return std::move(*read);
    if (!fault_) fault_ = under(key, std::move(read.error()));
    return {};
  }

  template <class T>
  std::vector<T> list(const char* key, Result<T> (*readItem)(const Json&)) {
    return take(key, readList(object_[key], readItem));
  }

  template <class T>
  Result<T> give(T value) {
    if (fault_) return std::move(*fault_);
    return value;
  }

 private:
  const Json& object_;
  std::optional<Error> fault_;
};

Result<Node> readNode(const Json& json) {
  Fields fields(json);
  Node node;
  if (json.has("needs")) {
    node.kind = Node::Kind::Count;
    node.needs = fields.list("needs", readSet);
    node.slots = fields.list("slots", readSet);
  } else if (json.has("only")) {
    node.set = fields.take("only", readSet(json["only"]));
  } else if (json.has("suppose")) {
    const std::string_view claim = json["suppose"].string();
    node.kind = Node::Kind::Suppose;
    node.denied = claim.starts_with('-');
    node.supposed = fields.take("suppose", readCandidate(claim.substr(node.denied ? 1 : 0)));
    node.then = fields.list("then", readNode);
  } else if (json.has("swap")) {
    node.kind = Node::Kind::Swap;
    node.from = fields.list("swap", readCandidate);
    node.to = fields.list("for", readCandidate);
  } else {
    return expected("node");
  }
  return fields.give(std::move(node));
}

}  // namespace

Result<Proof> readProof(const Json& json) { return readList(json, readNode); }

Result<Step> readStep(const Json& json) {
  Fields fields(json);
  Step step{.technique = std::string(json["technique"].string()), .unique = json["unique"].boolean()};
  if (json.has("place")) step.place = fields.list("place", readCandidate);
  if (json.has("remove")) step.remove = fields.list("remove", readCandidate);
  step.proof = fields.list("proof", readNode);
  return fields.give(std::move(step));
}

Result<Record> readRecord(const Json& json) {
  Result<Puzzle> puzzle = readPuzzle(json);
  if (!puzzle) return std::move(puzzle.error());
  Fields fields(json);
  Record record{.puzzle = *puzzle};
  if (json.has("steps")) record.steps = fields.list("steps", readStep);
  if (json.has("refutation")) record.refutation = fields.list("refutation", readNode);
  return fields.give(std::move(record));
}

}  // namespace pigeonhole
