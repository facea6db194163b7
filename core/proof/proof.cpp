#include "proof/proof.hpp"

#include <algorithm>

namespace pigeonhole {

int sizeOf(const Node& node) {
  if (node.kind == Node::Kind::Suppose) return sizeOf(node.then);
  return node.kind == Node::Kind::Count ? static_cast<int>(node.needs.size()) : 1;
}

int sizeOf(const Proof& proof) {
  int size = 0;
  for (const Node& node : proof) size += sizeOf(node);
  return size;
}

int depthOf(const Proof& proof) {
  int depth = 0;
  for (const Node& node : proof) {
    if (node.kind == Node::Kind::Suppose) depth = std::max(depth, 1 + depthOf(node.then));
  }
  return depth;
}

}  // namespace pigeonhole
