// Telling at a glance what needs the readers of formats/variants, so that the classic ones never misread it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json.hpp"

namespace pigeonhole::reading {

enum class VariantText : uint8_t { None, Packed, Coach, SudokuWiki, Solo, SumoCue, ArrowKiller, Jigsaw };

/// The format of a line that has no space around it.
VariantText variantTextOf(std::string_view line);

/// Whether 81 characters are the labels of regions, which lie side by side as no solution's digits do.
bool areRegionLabels(std::string_view labels);

/// An object with a `size`, and a `grid` whose cells are more than numbers.
bool isFPuzzle(const Json& json);

/// What may hide the rows of a grid from the readers of plain text.
enum class Wrapping : uint8_t {
  None,
  Html,    // the line opens a table, or an element that may hold one cell after another
  Latex,   // it has a row, or a rule between rows
  Spaces,  // it is a short row whose blanks may be spaces, with no frame to show them
};

Wrapping wrappingOf(std::string_view line);

/// Where such an element of HTML opens, or `nowhere`.
size_t htmlOpeningIn(std::string_view line);

bool namesSolution(std::string_view key);

/// A member of a JSON object that has the size of a grid.
struct Layer {
  /// In lower case, after the keys of the objects around it.
  std::string name;
  const Json* value;
};

/// Those of an object and of the objects inside it, without any solution.
std::vector<Layer> layersOf(const Json& json);

/// Whether a value may be one game in several layers, or with an object for each cell.
bool mayBeSave(const Json& json);

}  // namespace pigeonhole::reading
