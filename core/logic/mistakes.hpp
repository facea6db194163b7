// What is wrong with a game, even where no rule is broken yet.
#pragma once

#include <optional>
#include <vector>

#include "logic/path.hpp"

namespace pigeonhole {

struct Mistake {
  enum class Kind : uint8_t {
    Conflict,         // a filled digit that a peer also holds
    WrongDigit,       // a player's digit that no solution has
    StruckCandidate,  // a true candidate missing from the marks
  };
  Kind kind;
  Candidate candidate;
  /// For a conflict, the other cell and the house that they share.
  Cell other;
  House house;
};

/// One changed given that leaves exactly one solution.
struct Repair {
  Cell cell;
  /// The new value, or 0 to clear the cell.
  int value = 0;
};

/// Why givens have no solution.
struct Clash {
  /// Givens that have no solution by themselves, and have one without any one of them.
  CellSet givens;
  std::vector<Repair> repairs;
};

struct Diagnosis {
  std::vector<Mistake> mistakes;
  std::optional<Clash> clash;

  bool clean() const { return mistakes.empty() && !clash; }
};

Diagnosis diagnose(const Puzzle& puzzle);

struct Reason {
  /// The game with its mistakes taken back.
  Puzzle from;
  /// Removes the wrong digit, or places the struck candidate.
  Step step;
};

/// The smallest proof found that this is a mistake. Nothing for a conflict, which needs none.
std::optional<Reason> reasonFor(const Puzzle& puzzle, const Mistake& mistake,
                                const PathOptions& options = {});

}  // namespace pigeonhole
