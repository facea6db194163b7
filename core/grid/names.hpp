// The names that records use, the same in every language: r1c2, b3, 5r1c2, 5b3.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grid/puzzle.hpp"
#include "grid/text_buffer.hpp"

namespace pigeonhole {

namespace detail {

inline constexpr std::string_view houseLetters = "rcb";

constexpr char numeral(int index) { return static_cast<char>('1' + index); }

}  // namespace detail

inline TextBuffer& operator<<(TextBuffer& out, Digit digit) { return out << detail::numeral(digit.index); }

inline TextBuffer& operator<<(TextBuffer& out, Cell cell) {
  return out << std::array{'r', detail::numeral(cell.row()), 'c', detail::numeral(cell.column())};
}

inline TextBuffer& operator<<(TextBuffer& out, House house) {
  return out << std::array{detail::houseLetters[static_cast<size_t>(house.kind())],
                           detail::numeral(house.number())};
}

inline TextBuffer& operator<<(TextBuffer& out, Candidate candidate) {
  return out << candidate.digit() << candidate.cell();
}

inline TextBuffer& operator<<(TextBuffer& out, Set set) {
  return set.isCell() ? out << set.cell() : out << set.digit() << set.house();
}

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
