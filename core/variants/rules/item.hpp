// One item of an f-puzzles object on its way to being a Rule. It keeps the first fault that it meets, and
// gives harmless values from then on, so that a kind of rule needs no handling of errors.
#pragma once

#include <functional>
#include <optional>

#include "variants/rules/rules.hpp"

namespace pigeonhole {

using Cells = std::vector<Cell>;

/// A row and a column from 0, which may lie in the margin.
struct Place {
  int row = 0;
  int column = 0;
};

class Item {
 public:
  /// Whether two digits, by their values, clash.
  using Clashing = std::function<bool(int first, int second)>;

  Item(Rules& rules, Rule& rule, const Json& json) : rules_(rules), rule_(rule), json_(json) {}

  int size() const { return rules_.geometry.size; }
  const Json& json() const { return json_; }
  const Rules& rules() const { return rules_; }
  const Rule& rule() const { return rule_; }
  const std::optional<Error>& fault() const { return fault_; }
  /// `variant` picks the sentence `error.bad-rule.<variant>`.
  void refuse(const char* variant, std::vector<Fact> facts = {});

  // Reading. The cells that these give become the rule's own.

  Cell cell();
  /// Different cells, from `least` to `most` of them.
  Cells cells(size_t least, size_t most, std::string_view key = "cells");
  /// `from` leaves out the start of each.
  std::vector<Cells> lines(size_t from = 0);
  /// The cells in a row from the item's place in the margin, inwards unless a way is given.
  Cells ray(std::optional<Place> way = std::nullopt);
  void own(const Cells& cells);

  /// The item's `value`, which must lie in this range, or `otherwise` if it has none.
  std::optional<int> clue(int least, int most, std::optional<int> otherwise = std::nullopt);
  void addClue(int clue) { rule_.clues.push_back(clue); }

  // Picking cells without claiming them.

  bool isInside(Place place) const;
  /// Each pair of cells that lie one of these moves apart, once.
  std::vector<std::pair<Cell, Cell>> pairsApart(std::initializer_list<Place> moves) const;

  // What the rule says.

  void clash(Cell first, Cell second, const Clashing& clashing);
  /// Only this digit of the first cell clashes, and with these of the second.
  void clash(Cell first, Digit digit, Cell second, DigitSet clashing);
  void clashEach(std::span<const std::pair<Cell, Cell>> pairs, const Clashing& clashing);
  /// Between any two cells of a line, the earlier one first.
  void clashAlong(const Cells& line,
                  const std::function<bool(int first, int second, int distance)>& clashing);
  void allDiffer(const Cells& cells);
  void house(HouseKind kind, int number, const Cells& cells);
  void bar(Cell cell, const std::function<bool(int digit)>& barred);
  void total(const Cells& cells, int total);
  /// The cells of the left add up to the terms of the right.
  void balance(const Cells& left, const std::vector<Term>& right);
  void balance(const Cells& left, const Cells& right);

 private:
  Place placeIn(const Json& name);
  Cell cellIn(const Json& name);
  Cells cellsIn(const Json& list);
  void keep(const PairClash& pair);

  Rules& rules_;
  Rule& rule_;
  const Json& json_;
  std::optional<Error> fault_;
};

Cells cellsWhere(const std::function<bool(Cell)>& test);

/// From a name such as `R3C5`.
std::optional<Place> placeNamed(const Json& name);

/// The number in a clue, which is a number or a string of digits. Nothing for anything else.
std::optional<int> numberIn(const Json& clue);

/// As a user's text may stand in a message: short, and with no control characters.
std::string quoted(const Json& value);

}  // namespace pigeonhole
