#include "generate/relabelling.hpp"

namespace pigeonhole {
namespace {

std::array<int, 9> shuffledLines(Random& random) {
  std::array<int, 3> bands = {0, 1, 2};
  std::array<int, 3> inBand = bands;
  random.shuffle(bands);
  std::array<int, 9> lines{};
  for (int line = 0; line < 9; ++line) {
    if (line % 3 == 0) random.shuffle(inBand);
    lines[line] = (bands[line / 3] * 3) + inBand[line % 3];
  }
  return lines;
}

}  // namespace

Relabelling::Relabelling(Random& random) {
  random.shuffle(digits_);
  const std::array<int, 9> rows = shuffledLines(random);
  const std::array<int, 9> columns = shuffledLines(random);
  const bool transposed = random.below(2) == 1;
  for (const Cell cell : all<Cell>) {
    const int down = rows[cell.row()];
    const int across = columns[cell.column()];
    cells_[cell.index] = transposed ? Cell::at(across, down) : Cell::at(down, across);
  }
}

Grid Relabelling::of(const Grid& grid) const {
  Grid changed{};
  for (int i = 0; i < Cell::count; ++i) {
    if (grid[i] != 0) changed[cells_[i].index] = static_cast<uint8_t>(digits_[grid[i] - 1].value());
  }
  return changed;
}

Puzzle Relabelling::of(const Puzzle& puzzle) const {
  Puzzle changed{.givens = of(puzzle.givens), .placed = of(puzzle.placed)};
  if (!puzzle.marks) return changed;
  Marks& marks = changed.marks.emplace();
  for (int i = 0; i < Cell::count; ++i) {
    for (const Digit digit : (*puzzle.marks)[i]) marks[cells_[i].index].add(digits_[digit.index]);
  }
  return changed;
}

}  // namespace pigeonhole
