#include "logic/general/refuter.hpp"

#include <algorithm>

#include "logic/findings.hpp"
#include "logic/general/derivation.hpp"
#include "proof/trim.hpp"

namespace pigeonhole {
namespace {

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

}  // namespace

std::optional<Proof> refuteWithLemmas(const Board& board, int largest, int stride, const KeepGoing& keepGoing,
                                      Probing probing) {
  std::optional<Proof> proof = Derivation(board, largest).contradictionByLemmas(stride, keepGoing, probing);
  if (proof) trimRefutation(board, *proof);
  return proof;
}

// What is learnt outside a case stays learnt inside it and in the cases after it.
std::optional<Proof> refuteByCases(const Board& board, const KeepGoing& keepGoing, Probing probing) {
  Proof proof;
  Board now = board;
  while (mayGoOn(keepGoing)) {
    Derivation derivation(now, anySize);
    if (auto ending = derivation.contradictionByLemmas(defaultStride, keepGoing, probing)) {
      append(proof, std::move(*ending));
      trimRefutation(board, proof);
      return proof;
    }
    if (!mayGoOn(keepGoing)) break;
    Proof learnt = derivation.everything();
    const bool stalled = learnt.empty();
    append(proof, std::move(learnt));
    now = derivation.board();
    // A Derivation that ran out of room may need only a fresh start, which nests no deeper.
    if (probing == Probing::Narrow && !stalled) continue;
    const std::optional<Candidate> split = caseToSplitOn(derivation);
    if (!split) {
      if (stalled) break;
      continue;
    }
    Board inside = now;
    inside.removeRivals(*split);
    std::optional<Proof> then = refuteByCases(inside, keepGoing, probing);
    if (!then) break;
    proof.push_back(Node::supposeTrue(*split, std::move(*then)));
    now.remove(*split);
  }
  return std::nullopt;
}

}  // namespace pigeonhole
