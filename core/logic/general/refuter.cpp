#include "logic/general/refuter.hpp"

#include <algorithm>

#include "logic/findings.hpp"
#include "logic/general/derivation.hpp"
#include "proof/trim.hpp"

namespace pigeonhole {
namespace {

constexpr int longStride = 12;
constexpr int shortStride = 3;

void append(Proof& proof, Proof more) {
  for (Node& node : more) proof.push_back(std::move(node));
}

/// A candidate of the set whose every case goes far, so that few further cases will be needed.
std::optional<Candidate> caseToSplitOn(Derivation& derivation) {
  const Board& board = derivation.board();
  std::array<int, Candidate::count> reach{};
  std::optional<Candidate> best;
  std::pair<int, int> bestScore;
  for (const Set set : all<Set>) {
    const int cases = board.count(set);
    if (cases < 2 || (best && -cases < bestScore.first)) continue;
    int least = INT32_MAX;
    int most = 0;
    for (const Candidate member : board.live(set)) {
      if (reach[member.index] == 0) reach[member.index] = derivation.probe(member, anySize).reach;
      least = std::min(least, reach[member.index]);
      most = std::max(most, reach[member.index]);
    }
    const std::pair score(-cases, least * most);
    if (best && score <= bestScore) continue;
    bestScore = score;
    for (const Candidate member : board.live(set)) {
      if (reach[member.index] == most) best = member;
    }
  }
  return best;
}

/// Finds a new ending for `opening`, with a total size below `size`.
std::optional<Proof> finish(const Board& board, Proof opening, int size, bool lemmas) {
  Board after = board;
  if (!replay(opening, after)) {
    // Part of the opening may turn out unused, so the ending is allowed a little more than is left.
    const int left = size - sizeOf(opening) + 1;
    std::optional<Proof> ending =
        lemmas ? refuteWithLemmas(after, left, shortStride) : Derivation(after, left).contradiction();
    if (!ending) return std::nullopt;
    append(opening, std::move(*ending));
  }
  trimRefutation(board, opening);
  if (sizeOf(opening) >= size) return std::nullopt;
  return opening;
}

/// Shrinks each supposition by itself, where all that comes before it is free.
void shrinkInside(Board board, Proof& proof) {
  for (Node& node : proof) {
    if (node.kind == Node::Kind::Suppose) {
      Board inside = board;
      inside.suppose(node);
      node.then = shrink(inside, std::move(node.then));
    }
    for (const Candidate candidate : effectOf(node, board).ruledOut) board.remove(candidate);
  }
}

}  // namespace

std::optional<Proof> refuteWithLemmas(const Board& board, int largest, int stride) {
  std::optional<Proof> proof = Derivation(board, largest).contradictionByLemmas(stride);
  if (proof) trimRefutation(board, *proof);
  return proof;
}

// What is learnt outside a case stays learnt inside it and in the cases after it.
std::optional<Proof> refuteByCases(const Board& board, const KeepGoing& keepGoing) {
  Proof proof;
  Board now = board;
  while (keepGoing()) {
    Derivation derivation(now, anySize);
    if (auto ending = derivation.contradictionByLemmas(longStride)) {
      append(proof, std::move(*ending));
      trimRefutation(board, proof);
      return proof;
    }
    Proof learnt = derivation.everything();
    const bool stalled = learnt.empty();
    append(proof, std::move(learnt));
    now = derivation.board();
    const std::optional<Candidate> split = caseToSplitOn(derivation);
    if (!split) {
      if (stalled) break;
      continue;
    }
    Board inside = now;
    inside.removeRivals(*split);
    std::optional<Proof> then = refuteByCases(inside, keepGoing);
    if (!then) break;
    proof.push_back(Node::supposeTrue(*split, std::move(*then)));
    now.remove(*split);
  }
  return std::nullopt;
}

// The greedy search cannot see that a dear node will serve twice. Once the node is in the opening it is free,
// and the search may find an ending that leans on it.
Proof shrink(const Board& board, Proof refutation) {
  shrinkInside(board, refutation);
  trimRefutation(board, refutation);
  const bool lemmas = depthOf(refutation) > 0;
  for (size_t kept = 1; kept + 1 < refutation.size(); ++kept) {
    const Proof opening(refutation.begin(), refutation.begin() + static_cast<ptrdiff_t>(kept));
    if (auto smaller = finish(board, opening, sizeOf(refutation), lemmas))
      return shrink(board, std::move(*smaller));
  }
  return refutation;
}

}  // namespace pigeonhole
