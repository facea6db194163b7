// What one layer of a saved game in JSON says about each cell.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/json.hpp"
#include "grid/puzzle.hpp"

namespace pigeonhole::importing {

/// An object with more is a collection.
inline constexpr size_t mostLayers = 24;

/// Takes a name in lower case.
bool namesGivens(std::string_view name);

/// The 81 values of a list, or of nine lists; otherwise none.
Json::Array valuesByCell(const Json& list);

/// A list of objects, one for each cell, as an object of lists. Cells that name their row and column are put
/// there.
Json asLayers(const Json::Array& cells);

/// The cells that are true, of a layer that has only truth values.
std::optional<CellSet> flagsIn(const Json& layer);

/// For a list of different cells' numbers, those cells as counted from 0 and from 1; otherwise nothing.
std::vector<CellSet> cellsListedIn(const Json& layer);

/// Only digits that are written out, or nine truth values. A number may be a mask, and programs differ in
/// which bit stands for 1.
std::optional<Marks> notesInLayer(const Json& layer);

}  // namespace pigeonhole::importing
