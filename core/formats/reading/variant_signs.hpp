// Telling at a glance what needs the readers of formats/variants, so that the classic ones never misread it.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/json.hpp"

namespace pigeonhole::reading {

enum class VariantText : uint8_t {
  None,
  Packed,
  Coach,
  OpenSudoku,
  SudokuWiki,
  PackedBoard,
  Solo,
  SumoCue,
  ArrowKiller,
  Jigsaw
};

/// The format of a line that has no space around it.
VariantText variantTextOf(std::string_view line);

/// Whether 81 characters are the labels of regions, which lie side by side as no solution's digits do.
bool areRegionLabels(std::string_view labels);

/// An object with a `size`, and a `grid` whose cells are more than numbers.
bool isFPuzzle(const Json& json);

/// What may hide the rows of a grid from the readers of plain text.
enum class Wrapping : uint8_t {
  None,
  Html,      // the line opens a table, a script, or an element that may hold one cell after another
  Latex,     // it has a row, or a rule between rows
  Emphasis,  // it may have Markdown's bold type or italics
  Spaces,    // it is a short row whose blanks may be spaces, with no frame to show them
};

Wrapping wrappingOf(std::string_view line);

inline constexpr std::string_view htmlOpenings = "<table [table <tr <div <form <style <script";

/// One of SudokuWiki's packed boards that its link's reader does not know, or that has no link; or nothing.
std::string_view packedBoardIn(std::string_view line);

/// Whether a key is that of a solution or of a history of moves, neither of which is the game.
bool namesAside(std::string_view key);

/// The same, but an answer that still has blanks is the player's.
bool isAside(std::string_view key, const Json& value);

/// Whether a value has the size of a grid or of a list of its givens, as each layer of a saved game has.
bool isLayer(const Json& json);

/// False for what has a reader of its own.
bool mayHoldLayers(const Json& json);

/// In an object and the objects inside it.
size_t countLayers(const Json& json);

/// Whether a list has `null` for its blanks and 0 to 8 for its digits, as some libraries write it.
bool countsFromZero(const Json& list);

/// Whether a value may be one game in several layers, or with an object for each cell.
bool mayBeSave(const Json& json);

}  // namespace pigeonhole::reading
