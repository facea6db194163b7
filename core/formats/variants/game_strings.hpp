// The rarer strings in which a classic game is passed around.
#pragma once

#include <string_view>

#include "formats/reading/importer.hpp"

namespace pigeonhole::importing {

/// For a line with a `packedBoardIn` it. Nothing if that proves to be something else.
reading::Import readPackedBoard(std::string_view line);

/// A saved game's data, which starts with `version:`.
reading::Import readOpenSudokuGame(std::string_view data);

}  // namespace pigeonhole::importing
