#include "generate/stock.hpp"

namespace pigeonhole {
namespace {

struct Entry {
  std::string_view technique;
  Rarity rarity;
  /// Each given as its digit, and each run of blanks as a letter: `a` for one, `b` for two and so on.
  std::string_view givens;
};

constexpr auto entries = std::to_array<Entry>({
#include "generate/stock.inc"
});

Grid unpacked(std::string_view givens) {
  Grid grid{};
  size_t cell = 0;
  for (const char symbol : givens) {
    if (symbol >= 'a') {
      cell += symbol - 'a' + 1;
    } else {
      grid[cell++] = static_cast<uint8_t>(symbol - '0');
    }
  }
  return grid;
}

}  // namespace

Stock stockFor(Technique technique) {
  Stock stock;
  for (const Entry& entry : entries) {
    if (entry.technique != rowOf(technique).id) continue;
    stock.rarity = entry.rarity;
    stock.puzzles.push_back(unpacked(entry.givens));
  }
  return stock;
}

}  // namespace pigeonhole
