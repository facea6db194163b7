// A trap is a group of cells that cannot all keep to their core digits, because the puzzle would then have
// two solutions (a unique rectangle) or none (an oddagon). So one of their other candidates, a guardian, is
// true. The ways to use that are the same for every trap.
#pragma once

#include "logic/finders/cases.hpp"
#include "logic/findings.hpp"

namespace pigeonhole {

struct Trap {
  /// Gives the prover what it needs, beyond the trap's cells, to refute the core.
  using Equip = void (*)(const Trap& trap, Cases& cases);

  /// Every cell has the same core.
  Trap(const Position& position, CellSet cells, DigitSet digits, Equip equip = nullptr);
  /// The cells are those that have a core.
  Trap(const Position& position, const Marks& core, Equip equip);

  CellSet cells;
  DigitSet digits;
  Marks core{};
  /// The cells that hold guardians, and the guardians' digits.
  CellSet guarded;
  DigitSet guardianDigits;
  Equip equip;

 private:
  void addCell(const Position& position, Cell cell, DigitSet coreDigits);
};

/// The cells whose candidates are exactly these two digits.
struct PairCells {
  std::array<Digit, 2> digits;
  CellSet cells;
};

/// Leaves out a pair that three cells of a house share: that has no solution, and loops without number.
std::vector<PairCells> cellsByPair(const Position& position);

/// For a core that has two candidates or none in every set: each way to fill it swaps with its opposite.
void allowOppositeFillings(const Trap& trap, Cases& cases);

Cases casesFor(const Trap& trap);

/// The parts `trap` and `guardians`.
std::vector<Part> partsOf(const Position& position, const Trap& trap);

/// Whether guardians like these, or more of them, could lead to one of the steps below.
bool canConclude(const Position& position, CellSet guarded, DigitSet guardianDigits);

/// All guardians are in one cell, which loses its core.
void useGuardedCell(const Position& position, const Trap& trap, Findings& findings);
/// All guardians are one digit, which is false wherever it sees them all.
void useGuardianDigit(const Position& position, const Trap& trap, Findings& findings);
/// The guardians share a house, where they act as one cell of a naked subset.
void useGuardianSubset(const Position& position, const Trap& trap, Findings& findings);
/// One of two guarded cells must take a certain core digit, so neither can take another.
void useLockedDigit(const Position& position, const Trap& trap, Findings& findings);
void useEveryWay(const Position& position, const Trap& trap, Findings& findings);

/// The victims would spring the trap, because `digit` has no places in `houses` outside it.
void useConjugates(const Position& position, const Trap& trap, Digit digit, HouseSet houses,
                   const std::vector<Candidate>& victims, std::string_view variant, Findings& findings);

}  // namespace pigeonhole
