// If a candidate is false, its strong partners are true; if it is true, its rivals are false. A closed path
// leads from one truth value of a candidate to the other, so the first was wrong. A breadth-first search over
// the 1,458 statements finds the shortest in time that does not depend on the depth.
#include <algorithm>

#include "logic/classic/classic.hpp"
#include "proof/board.hpp"

namespace pigeonhole::classic {
namespace {

struct Statement {
  Candidate candidate;
  bool isTrue = false;
  /// Where in the queue the statement that implies this one is, and the set that they share.
  int from = -1;
  Set through;
  int links = 0;

  int index() const { return (candidate.index * 2) + (isTrue ? 1 : 0); }
};

using Walk = std::vector<Statement>;

Walk walkToLast(const Walk& queue) {
  Walk walk;
  for (int at = static_cast<int>(queue.size()) - 1; at >= 0; at = queue[at].from) walk.push_back(queue[at]);
  std::ranges::reverse(walk);
  return walk;
}

/// The statements from the first to its opposite, or none.
Walk shortestWalk(const Board& board, const Statement& first, int mostLinks) {
  Walk queue = {first};
  std::array<bool, size_t{2} * Candidate::count> seen{};
  seen[first.index()] = true;
  for (int at = 0; at < std::ssize(queue) && queue[at].links < mostLinks; ++at) {
    const Statement known = queue[at];
    for (const Set set : setsOf(known.candidate)) {
      if (!known.isTrue && board.count(set) != 2) continue;
      for (const Candidate other : board.live(set)) {
        const Statement next{other, !known.isTrue, at, set, known.links + 1};
        if (other == known.candidate || seen[next.index()]) continue;
        seen[next.index()] = true;
        queue.push_back(next);
        if (other == first.candidate) return walkToLast(queue);
      }
    }
  }
  return {};
}

/// Strong links are needs and weak links are slots. A path that confirms a candidate is read as one that
/// removes its first partner, by taking the first link as weak.
Step stepOf(const Walk& walk) {
  Step step{.technique = "aic"};
  (walk[0].isTrue ? step.remove : step.place) = {walk[0].candidate};
  Node count = Node::count({}, {});
  for (size_t at = 1; at < walk.size(); ++at) {
    const bool strong = walk[at].isTrue;
    (strong && at > 1 ? count.needs : count.slots).push_back(walk[at].through);
    step.pattern.links.push_back(
        {ChainNode::of(walk[at - 1].candidate), ChainNode::of(walk[at].candidate), strong});
  }
  step.proof.push_back(std::move(count));
  return step;
}

}  // namespace

std::vector<Step> closedPathsIn(const Position& position, int depth) {
  const Board board(position);
  std::vector<Step> steps;
  for (const bool supposedTrue : {true, false}) {
    for (const Candidate candidate : all<Candidate>) {
      if (!position.isOpen(candidate)) continue;
      const Walk walk = shortestWalk(board, {candidate, supposedTrue}, depth + 1);
      if (!walk.empty()) steps.push_back(stepOf(walk));
    }
  }
  return steps;
}

}  // namespace pigeonhole::classic
