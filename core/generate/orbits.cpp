#include "generate/orbits.hpp"

namespace pigeonhole {

CellSet orbitOf(Cell cell, Symmetry symmetry) {
  // The eight ways to lay a square on itself are numbered by whether they turn it upside down (1), exchange
  // left and right (2) and transpose it (4). Each symmetry has a bit for each of its ways.
  constexpr std::array<uint8_t, symmetryIds.size()> ways = {
      0b0000'0001, 0b0000'1001, 0b0110'1001, 0b0000'0101, 0b0000'0011, 0b0001'0001, 0b1000'0001, 0b1111'1111};
  const int last = Digit::inUse() - 1;
  CellSet orbit;
  for (unsigned left = ways[static_cast<size_t>(symmetry)]; left != 0; left &= left - 1) {
    const int way = std::countr_zero(left);
    const int down = (way & 1) != 0 ? last - cell.row() : cell.row();
    const int across = (way & 2) != 0 ? last - cell.column() : cell.column();
    orbit.add((way & 4) != 0 ? Cell::at(across, down) : Cell::at(down, across));
  }
  return orbit;
}

}  // namespace pigeonhole
