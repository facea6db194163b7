// Two or three cells where a line meets a box, some more cells of the line, and some more of the box. The
// digits of the line's cells each have a slot in the line, those of the box's cells in the box, and any other
// digit of the middle cells in either. With as many slots as cells, every slot is used inside the pattern.
#include "logic/chains/chain.hpp"
#include "logic/finders/finders.hpp"
#include "logic/finders/sets.hpp"

namespace pigeonhole {
namespace {

struct Subset {
  CellSet cells;
  DigitSet digits;
  int size = 0;
  /// How many more digits than cells it has.
  int excess = 0;
};

// The subsets of up to `maxCells` cells that have from `least` to `most` digits too many.
void listSubsets(const Position& position, CellSet cells, int maxCells, int least, int most,
                 std::vector<Subset>& found) {
  const auto grow = [&](const auto& self, const Subset& subset, CellSet rest) -> void {
    for (const Cell cell : rest) {
      rest.remove(cell);
      const DigitSet digits = subset.digits | position.candidates(cell);
      const Subset larger{subset.cells | CellSet{cell}, digits, subset.size + 1,
                          digits.size() - subset.size - 1};
      if (larger.excess >= least && larger.excess <= most) found.push_back(larger);
      if (larger.size < maxCells && digits.size() <= maxCells + most) self(self, larger, rest);
    }
  };
  found.clear();
  grow(grow, {}, cells & position.emptyCells());
}

class SueDeCoqSearch {
 public:
  SueDeCoqSearch(const Position& position, Findings& findings) : position_(position), findings_(findings) {}

  void searchAt(House line, House box) {
    line_ = line;
    box_ = box;
    listSubsets(position_, cellsOf(line) & cellsOf(box), 3, 2, Digit::count, middles_);
    std::erase_if(middles_, [](const Subset& middle) { return middle.size < 2; });
    if (middles_.empty()) return;
    // Each side has a digit too many at least, and together no more than the middle has cells.
    const int maxCells = findings_.scope() == Scope::All ? 6 : 3;
    listSubsets(position_, cellsOf(line), maxCells, 1, 2, inLine_);
    listSubsets(position_, cellsOf(box), maxCells, 1, 2, inBox_);
    for (const Subset& middle : middles_) {
      for (const Subset& lineSide : inLine_) {
        if ((lineSide.cells & middle.cells).empty() && (lineSide.digits & middle.digits).several())
          complete(middle, lineSide);
      }
    }
  }

 private:
  void complete(const Subset& middle, const Subset& lineSide) {
    const DigitSet left = middle.digits - lineSide.digits;
    for (const Subset& boxSide : inBox_) {
      if ((boxSide.cells & (middle.cells | lineSide.cells)).any() || !(boxSide.digits & left).several())
        continue;
      const DigitSet own = left - boxSide.digits;
      if (lineSide.excess + boxSide.excess + own.size() != middle.size) continue;
      if (!findings_.wants(middle.size + lineSide.size + boxSide.size)) continue;
      add(middle, lineSide, boxSide, own, line_);
      if (own.any()) add(middle, lineSide, boxSide, own, box_);
    }
  }

  // `own` are the digits that only the middle has, and `home` is the house of their slots.
  void add(const Subset& middle, const Subset& lineSide, const Subset& boxSide, DigitSet own, House home) {
    const DigitSet lineDigits = home == line_ ? lineSide.digits | own : lineSide.digits;
    const DigitSet boxDigits = home == box_ ? boxSide.digits | own : boxSide.digits;
    const CellSet cells = middle.cells | lineSide.cells | boxSide.cells;
    const CellSet inLine = placesOfAny(position_, lineDigits) & cellsOf(line_);
    const CellSet inBox = placesOfAny(position_, boxDigits) & cellsOf(box_);
    if ((inLine | inBox).within(cells)) return;
    Node count = Node::count(cellSets(cells), houseSets(lineDigits, {line_}));
    append(count.slots, houseSets(boxDigits, {box_}));
    findings_.add({.remove = removalsOf(position_, count),
                   .proof = {count},
                   .pattern = {.parts = {{"middle", Role::Key, middle.cells, middle.digits, {line_, box_}},
                                         {"line", Role::Base, lineSide.cells, lineDigits, {line_}},
                                         {"box", Role::Cover, boxSide.cells, boxDigits, {box_}},
                                         {"all", Role::Mention, cells}}}});
  }

  const Position& position_;
  Findings& findings_;
  House line_;
  House box_;
  std::vector<Subset> middles_, inLine_, inBox_;
};

}  // namespace

void findSueDeCoqs(Analysis& analysis, Findings& findings) {
  SueDeCoqSearch search(analysis.position(), findings);
  for (const House box : housesOfKind(HouseKind::Box)) {
    for (const House line : HouseSet::full() - housesOfKind(HouseKind::Box)) {
      if ((cellsOf(line) & cellsOf(box) & analysis.position().emptyCells()).several())
        search.searchAt(line, box);
    }
  }
}

}  // namespace pigeonhole
