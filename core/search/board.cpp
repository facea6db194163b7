#include "search/board.hpp"

#include <bit>
#include <cstring>

#include "search/rules.hpp"

namespace pigeonhole::search {
namespace {

constexpr std::array<uint16_t, 16> candidatesOfValue = {nineDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256};

/// The cell at this place in the first box of the band. Those in the other boxes are 3 and 6 further on.
constexpr int firstCell(int place, int band) { return (band * 27) + (place / 3 * 9) + (place % 3); }

template <class Candidates>
PIGEONHOLE_INLINE Board gather(Candidates candidates) {
  const auto inBand = [&](int place, int band) -> uint32_t {
    const int cell = firstCell(place, band);
    return candidates(cell) | (candidates(cell + 3) << fieldWidth) |
           (candidates(cell + 6) << (2 * fieldWidth));
  };
  Board board;
  for (int place = 0; place < placesInBox; ++place) {
    board.cells[place] = Boxes{inBand(place, 0), inBand(place, 1), inBand(place, 2), 0};
  }
  return board;
}

/// As Puzzle::filled, which compilers turn into 81 unpredictable jumps.
Grid filledCells(const Puzzle& puzzle) {
  using Bytes = int8_t __attribute__((vector_size(16)));
  Grid filled;
  for (const int from : {0, 16, 32, 48, 64, 65}) {
    Bytes givens;
    Bytes placed;
    std::memcpy(&givens, &puzzle.givens[from], sizeof givens);
    std::memcpy(&placed, &puzzle.placed[from], sizeof placed);
    givens |= placed & (givens == 0);
    std::memcpy(&filled[from], &givens, sizeof givens);
  }
  return filled;
}

Board asWritten(const Puzzle& puzzle) {
  const Grid filled = filledCells(puzzle);
  if (!puzzle.marks) return gather([&](int cell) { return candidatesOfValue[filled[cell] & 15]; });
  return gather([&](int cell) {
    return filled[cell] != 0 ? candidatesOfValue[filled[cell] & 15] : (*puzzle.marks)[cell].bits & nineDigits;
  });
}

}  // namespace

Board boardOf(const Puzzle& puzzle) {
  Board board = asWritten(puzzle);
  clearNakedSingles(board);
  return board;
}

Grid gridOf(const Board& board) {
  Grid grid;
  for (int place = 0; place < placesInBox; ++place) {
    PIGEONHOLE_UNROLL
    for (int box = 0; box < 9; ++box) {
      const uint32_t fields = board.cells[place][box / 3] >> (box % 3 * fieldWidth);
      grid[firstCell(place, box / 3) + (box % 3 * 3)] = static_cast<uint8_t>(std::countr_zero(fields) + 1);
    }
  }
  return grid;
}

}  // namespace pigeonhole::search
