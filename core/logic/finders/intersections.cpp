// If a digit's places in one house all lie in a second, the digit goes where they cross, and so nowhere else
// in the second.
#include "logic/finders/finders.hpp"
#include "logic/finders/sets.hpp"

namespace pigeonhole {

void findIntersections(Analysis& analysis, Findings& findings) {
  const Position& position = analysis.position();
  const HouseSet boxes = housesOfKind(HouseKind::Box);
  const HouseSet bases = findings.technique() == Technique::Pointing ? boxes : HouseSet::full() - boxes;
  for (const House base : bases) {
    for (const Digit digit : digitsOpenIn(position, position.emptyCells() & cellsOf(base))) {
      const CellSet places = position.places(digit, base);
      if (!places.several()) continue;
      for (const House cover : housesHolding(places) - bases) {
        const CellSet victims = position.places(digit, cover) - places;
        if (victims.empty()) continue;
        findings.add({.remove = openAmong(position, victims, {digit}),
                      .proof = {Node::count({Set::of(digit, base)}, {Set::of(digit, cover)})},
                      .pattern = {.parts = {{"base", Role::Base, places, {digit}, {base}},
                                            {"cover", Role::Cover, {}, {}, {cover}}}}});
      }
    }
  }
}

}  // namespace pigeonhole
