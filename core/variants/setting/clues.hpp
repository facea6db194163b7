// The things that a setter can add to a puzzle or take away, and the puzzle with one of them changed.
#pragma once

#include "variants/rules/rules.hpp"
#include "words/phrases.hpp"

namespace pigeonhole::setting {

/// An item, a switch, a given, or the digits that a cell allows. It points into the rules in force.
struct Clue {
  /// Null for what a cell holds.
  const Rule* rule = nullptr;
  Cell cell;
  /// 0 unless it is a given.
  int given = 0;

  /// `killercage 3`, `antiknight`, `5r1c2`; and `r1c2` for the digits that the cell allows.
  std::string name() const;
  /// "the 17 cage at r1c1".
  std::string label(const Phrases& phrases) const;
  std::vector<Cell> cells() const;
  /// The item's object. Null for any other clue.
  const Json& item() const;
  /// Whether all solutions outlive its removal. Where all marks are given, a missing one says something too.
  bool onlyRestricts() const;
};

/// Those of the rules in force: the cells in reading order, and then the rules.
std::vector<Clue> cluesInForce();

/// The puzzle in force without these.
Json puzzleWithout(const std::vector<Clue>& clues);

/// The puzzle in force with another digit for a given, or another `value` for an item.
Json puzzleWith(const Clue& clue, const Json& value);

/// The puzzle with another item in the place of one, counted from 1. Null takes it out.
Json withItem(Json puzzle, std::string_view key, int number, const Json& item);

/// The puzzle after `change` has been at the object of each of these cells.
Json withCells(Json puzzle, CellSet cells, const std::function<void(Json&)>& change);

}  // namespace pigeonhole::setting
