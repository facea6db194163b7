// The names that records use, the same in every language: r1c2, b3, 5r1c2, 5b3.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grid/puzzle.hpp"

namespace pigeonhole {

std::string nameOf(Digit digit);
std::string nameOf(Cell cell);
std::string nameOf(House house);
std::string nameOf(Candidate candidate);
std::string nameOf(Set set);

std::optional<Cell> cellNamed(std::string_view name);
std::optional<Candidate> candidateNamed(std::string_view name);
std::optional<Set> setNamed(std::string_view name);

/// 81 characters, `.` for a blank.
std::string lineOf(const Grid& grid);
/// 729 characters, nine a cell, the digit or `.`.
std::string lineOf(const Marks& marks);

}  // namespace pigeonhole
