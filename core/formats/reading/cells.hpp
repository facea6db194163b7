// From the text of each cell to a puzzle, whatever laid the cells out.
#pragma once

#include <vector>

#include "formats/reading/text.hpp"
#include "grid/error.hpp"
#include "grid/puzzle.hpp"

namespace pigeonhole::reading {

/// A field without its quotes and spaces, and without the `.0` or `e+00` of a whole number.
std::string_view bareField(std::string_view field);

/// Empty, a blank mark, or a programmer's word for nothing.
bool isBlankText(std::string_view text);

/// If the text is `length` digits and spaces, the same with a dot for each space. Otherwise the text itself.
std::string withDotsForSpaces(std::string_view text, size_t length);

DigitSet digitsIn(std::string_view text);

/// 81 cells: digits and blanks, pencil marks, or the bracketed candidates of `graph.txt`.
Result<Puzzle> puzzleOfCells(const Texts& cells);
Result<Puzzle> puzzleOfRows(const std::vector<Texts>& rows);

/// Candidates for every cell, of which these are the givens. Any other lone digit is the player's, unless a
/// peer still lists it.
Puzzle puzzleOfCandidates(const Marks& marks, CellSet givens);

/// One character a cell, with `+` before a player's digit; or 729 candidates.
Result<Puzzle> puzzleOfCharacters(std::string_view text);

/// 729 characters, each its own digit or a blank.
Result<Marks> marksOfCharacters(std::string_view text);

/// Sets the marks from a player's notes. A cell without notes keeps all that the filled cells allow.
void setNotes(Puzzle& puzzle, const Marks& notes);

/// Takes a candidate out of the marks, which start as all that the filled cells allow.
void strike(Puzzle& puzzle, Candidate candidate);

/// Sets the player's digits from a grid that may repeat the givens, but must not change them.
std::optional<Error> setPlaced(Puzzle& puzzle, const Grid& digits);

}  // namespace pigeonhole::reading
