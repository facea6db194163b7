#include "api/drawing.hpp"

#include "draw/steps.hpp"
#include "grid/names.hpp"

#ifdef PIGEONHOLE_VARIANTS
#include "variants/rules/in_force.hpp"
#endif

namespace pigeonhole::api {
namespace {

class PositionFacts final : public draw::Facts {
 public:
  explicit PositionFacts(const Puzzle& puzzle) : position_(puzzle) {}

  int size() const override { return sideOfGrid(); }

  draw::Cells cellsOf(std::string_view name) const override {
    draw::Cells cells;
    for (const House house : all<House>) {
      if (nameOf(house) != name) continue;
      for (const Cell cell : pigeonhole::cellsOf(house)) cells.push_back(numberOf(cell));
    }
#ifdef PIGEONHOLE_VARIANTS
    for (const Rule& rule : InForce::rules().list) {
      if (rule.name() != name) continue;
      for (const Cell cell : rule.cells) cells.push_back(numberOf(cell));
    }
#endif
    return cells;
  }

  bool isOpen(draw::Spot spot) const override { return position_.isOpen(candidateAt(spot)); }

  /// A digit in one of its houses is easier to see than one that clashes by a rule.
  int holderOf(draw::Spot spot) const override {
    const Candidate candidate = candidateAt(spot);
    int holder = -1;
    if (!position_.emptyCells().has(candidate.cell())) return holder;
    for (const Cell cell : all<Cell>) {
      if (position_.emptyCells().has(cell)) continue;
      const Candidate digit(cell, position_.digitAt(cell));
      if (shareASet(candidate, digit)) return numberOf(cell);
      if (!isClassic && holder < 0 && areRivals(candidate, digit)) holder = numberOf(cell);
    }
    return holder;
  }

  std::string itemBetween([[maybe_unused]] draw::Spot one, [[maybe_unused]] draw::Spot other) const override {
#ifdef PIGEONHOLE_VARIANTS
    const Candidate a = candidateAt(one);
    const Candidate b = candidateAt(other);
    const Rule* const rule = shareASet(a, b) ? nullptr : InForce::rules().ruleBetween(a, b);
    if (rule != nullptr) return rule->name();
#endif
    return "";
  }

 private:
  static int numberOf(Cell cell) { return (cell.row() * sideOfGrid()) + cell.column(); }

  Candidate candidateAt(draw::Spot spot) const {
    const Cell cell = Cell::at(spot.cell / sideOfGrid(), spot.cell % sideOfGrid());
    const int value = spot.digit != 0 ? spot.digit : position_.values()[cell.index];
    return {cell, Digit::ofValue(std::max(value, 1))};
  }

  Position position_;
};

}  // namespace

Json drawingJson(const Puzzle& puzzle, const Json& subject) {
  return draw::drawingOf(subject, PositionFacts(puzzle));
}

}  // namespace pigeonhole::api
