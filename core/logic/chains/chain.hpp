// From a chain to its proof and its picture.
//
// A strong link says that its two nodes hold at least one truth: it is a need, or for an almost locked set
// its cells as needs and its other digits as slots. A weak link says at most one: it is a slot. Added up,
// they put a truth in one of the chain's two ends. Two more slots, one over each end, leave one to spare, so
// a candidate in both is false. If one slot covers both ends the chain is a loop, with none to spare.
#pragma once

#include <vector>

#include "logic/findings.hpp"

namespace pigeonhole {

/// Strong links only. A weak link joins the end of each to the start of the next.
using Chain = std::vector<Link>;

inline Link strongLink(const ChainNode& from, const ChainNode& to) { return {from, to, true}; }

/// The size of its proof.
int sizeOf(const Chain& chain);

/// Whether two nodes cannot both be true because one set holds them.
bool areWeaklyLinked(const ChainNode& one, const ChainNode& other);

/// The open candidates that a count removes.
std::vector<Candidate> removalsOf(const Position& position, const Node& count);

/// Removes `target`, a rival of both ends, and all else that the same count removes. The pattern has the
/// links, a part `set` for each almost locked set, and the variant `chain`, `chain-loop` or
/// `chain-placement`.
Step stepOf(const Position& position, Chain chain, Candidate target);

/// The same, but never read as a loop or a placement.
Step openStepOf(const Position& position, const Chain& chain, Candidate target);

/// The same for a chain whose ends are weakly linked. Where a link lies in two houses, `focus` chooses.
Step loopStepOf(const Position& position, const Chain& chain, Candidate focus);

/// Adds the open steps of a chain whose ends have one digit, with these parts and this variant in place of
/// the usual ones.
void addPatternSteps(Findings& findings, const Position& position, const Chain& chain,
                     const std::vector<Part>& parts, std::string_view variant = {});

/// If `start` is true then, by the chain, some target is false. With no links they are rivals.
struct Branch {
  Candidate start;
  Chain chain;
};

/// Removes a target that every branch removes. `count` has one need more than slots, and leaves only the
/// starts uncovered, so one of them is true. Each branch adds a spare slot, and makes the target one heavier.
Step branchingStepOf(const Position& position, Node count, const std::vector<Branch>& branches,
                     Candidate target);

/// Removes `branch.start` where its target is supposed true. The chain must have a link.
Node removalOfStart(const Position& position, const Branch& branch);

/// Adds the branch's links, from its start to the target, and its almost locked sets.
void addToPattern(Pattern& pattern, const Position& position, const Branch& branch, Candidate target);

}  // namespace pigeonhole
