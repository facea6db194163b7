#include "grid/names.hpp"

namespace pigeonhole {
namespace {

using detail::houseLetters;
using detail::numeral;

bool isNumeral(char c) { return c >= '1' && c <= '9'; }

template <class Named>
std::string nameAlone(Named item) {
  return written([&](TextBuffer& out) { out << item; });
}

}  // namespace

std::string nameOf(Digit digit) { return nameAlone(digit); }
std::string nameOf(Cell cell) { return nameAlone(cell); }
std::string nameOf(House house) { return nameAlone(house); }
std::string nameOf(Candidate candidate) { return nameAlone(candidate); }
std::string nameOf(Set set) { return nameAlone(set); }

std::optional<Cell> cellNamed(std::string_view name) {
  if (name.size() != 4 || name[0] != 'r' || name[2] != 'c') return std::nullopt;
  if (!isNumeral(name[1]) || !isNumeral(name[3])) return std::nullopt;
  return Cell::at(name[1] - '1', name[3] - '1');
}

std::optional<Candidate> candidateNamed(std::string_view name) {
  if (name.empty() || !isNumeral(name[0])) return std::nullopt;
  const auto cell = cellNamed(name.substr(1));
  if (!cell) return std::nullopt;
  return Candidate(*cell, Digit(name[0] - '1'));
}

std::optional<Set> setNamed(std::string_view name) {
  if (const auto cell = cellNamed(name)) return Set::of(*cell);
  if (name.size() != 3 || !isNumeral(name[0]) || !isNumeral(name[2])) return std::nullopt;
  const size_t kind = houseLetters.find(name[1]);
  if (kind == std::string_view::npos) return std::nullopt;
  return Set::of(Digit(name[0] - '1'), House((static_cast<int>(kind) * 9) + (name[2] - '1')));
}

std::string lineOf(const Grid& grid) {
  std::string line(Cell::count, '.');
  for (int i = 0; i < Cell::count; ++i) line[i] = grid[i] == 0 ? '.' : static_cast<char>('0' + grid[i]);
  return line;
}

std::string lineOf(const Marks& marks) {
  std::string line(Candidate::count, '.');
  for (const Cell cell : all<Cell>) {
    for (const Digit digit : marks[cell.index]) line[Candidate(cell, digit).index] = numeral(digit.index);
  }
  return line;
}

}  // namespace pigeonhole
