// A candidate whose supposition leads to a contradiction is false. These finders list such steps by shape; a
// path asks the Prover instead, which weighs all shapes against each other.
#include "logic/finders/finders.hpp"
#include "logic/general/derivation.hpp"
#include "logic/general/prover.hpp"
#include "logic/general/shapes.hpp"
#include "logic/outlook.hpp"

namespace pigeonhole {

void findGeneral(Analysis& analysis, Findings& findings) {
  const Position& position = analysis.position();
  Derivation derivation(Board(position), anySize);
  for (const Candidate target : all<Candidate>) {
    if (!position.isOpen(target)) continue;
    const int size = derivation.probe(target, anySize).size;
    if (size == 0 || !findings.wants(size)) continue;
    if (auto step = shapedAs(findings.technique(), position, target, *derivation.removal(target, anySize)))
      findings.add(std::move(*step));
  }
}

// Lists the candidates that no braid removes and that suppositions two deep do. If there are none and no
// braid either, it goes as deep as needed for one.
void findNested(Analysis& analysis, Findings& findings) {
  constexpr int largestListed = 220;
  const Position& position = analysis.position();
  const Board board(position);
  const KeepGoing keepGoing = findings.keepGoing();
  const std::vector<Candidate> targets = Outlook(position.puzzle(), keepGoing).falseIn(position);
  Derivation derivation(board, anySize);
  // Seeded practice positions depend on the simplest step, so only a list may take the quicker way.
  const bool isList = findings.scope() == Scope::All;
  const int largest = isList ? std::min(findings.largest(), largestListed) : findings.largest();
  // In a variant, that list would take minutes.
  for (const Candidate target : isClassic ? std::span(targets) : std::span<const Candidate>()) {
    if (!mayGoOn(keepGoing)) return;
    if (derivation.probe(target, anySize).size != 0) continue;
    Board inside = board;
    inside.removeRivals(target);
    auto then = isList ? refuteWithLemmas(inside, largest, defaultStride / 2, keepGoing, Probing::Narrow)
                       : refuteWithLemmas(inside, largest, defaultStride, keepGoing);
    if (!then) continue;
    if (auto step =
            shapedAs(Technique::Nested, position, target, {Node::supposeTrue(target, std::move(*then))}))
      findings.add(std::move(*step));
  }
  if (!findings.empty() || !mayGoOn(keepGoing)) return;
  auto step = Prover(Effort::Quick, keepGoing).smallestStep(position, targets, anySize, anySize);
  if (step && depthOf(step->proof) > 1) findings.add(std::move(*step));
}

}  // namespace pigeonhole
