#include "draw/steps.hpp"

#include "draw/patterns.hpp"
#include "grid/types.hpp"

namespace pigeonhole::draw {
namespace {

/// With more sets than this, shading their houses would cover the board.
constexpr size_t mostSetsShaded = 4;

/// The cells of a set such as `r1c2` or `5b3`.
Cells cellsOfSet(const Draft& draft, const Json& set) {
  if (const std::optional<Spot> spot = spotNamed(set, draft.size)) return {spot->cell};
  const std::string_view name = set.string();
  return draft.facts.cellsOf(name.substr(std::min(name.find_first_not_of("0123456789"), name.size())));
}

/// In a variant, a slot may be a list of its members already.
Json membersOf(const Draft& draft, const Json& set) {
  if (set.isArray()) return set;
  const std::string_view name = set.string();
  const int own = numbersIn(name.substr(0, name.find_first_not_of("0123456789"))).digit;
  Json members;
  for (const int cell : cellsOfSet(draft, set)) {
    for (int digit = 1; digit <= draft.size; ++digit) {
      if (own < 0 || own == digit) members.push(nameOf({cell, digit}, draft.size));
    }
  }
  return members;
}

void addDistinct(Json& list, const Json& items) {
  for (const Json& item : items.items()) {
    if (!holds(list, item)) list.push(item);
  }
}

/// The needs and slots of some nodes, or of one passage.
struct Count {
  Json needs;
  Json slots;

  void add(const Json& node) {
    addDistinct(needs, node["needs"]);
    addDistinct(slots, node["slots"]);
    if (node.has("only") && !holds(needs, node["only"])) needs.push(node["only"]);
  }
};

Json membersWhere(const Draft& draft, const Json& set, const auto& test) {
  const Json members = membersOf(draft, set);
  Json chosen;
  for (const Json& name : members.items()) {
    if (test(name)) chosen.push(name);
  }
  return chosen;
}

/// A slot's stripe joins only the candidates that the count is about, so that it strikes through no others.
/// Without a list of those that are `open`, the position says.
void addCount(Draft& draft, const Count& count, const Json& open, const Json& removed,
              std::string_view roleOfNeeds) {
  const bool shadesHouses = count.needs.items().size() + count.slots.items().size() <= mostSetsShaded;
  const auto addSet = [&](const Json& set, const Json& drawn, std::string_view area, std::string_view band) {
    if (set.isString() && (shadesHouses || spotNamed(set, draft.size))) {
      draft.addArea(cellsOfSet(draft, set), area);
    } else {
      draft.addBand(drawn, band);
    }
  };
  const auto isOpen = [&](const Json& name) {
    const std::optional<Spot> spot = spotNamed(name, draft.size);
    return open.isArray() ? holds(open, name) : spot && spot->digit != 0 && draft.facts.isOpen(*spot);
  };
  const auto isInCount = [&](const Json& name) {
    return draft.marks.has(name.string()) || holds(removed, name);
  };
  for (const Json& need : count.needs.items()) {
    const Json drawn = membersWhere(draft, need, isOpen);
    addSet(need, drawn, roleOfNeeds, "base");
    draft.mark(drawn, "base");
  }
  for (const Json& slot : count.slots.items())
    addSet(slot, membersWhere(draft, slot, isInCount), "cover", "cover");
}

/// For a single, the digits on the board that shut out the rest of its set.
void addWitnesses(Draft& draft, const Json& set) {
  const Json members = membersOf(draft, set);
  Cells holders;
  for (const Json& name : members.items()) {
    const std::optional<Spot> member = spotNamed(name, draft.size);
    const int holder = member && member->digit != 0 ? draft.facts.holderOf(*member) : -1;
    if (holder < 0) continue;
    if constexpr (!isClassic) draft.light(draft.facts.itemBetween(*member, {holder, 0}));
    if (contains(holders, holder)) continue;
    holders.push_back(holder);
    draft.addArea({holder}, "cover");
  }
}

void lightItemsBetween(Draft& draft, const Json& some, const Json& others) {
  for (const Json& one : some.items()) {
    for (const Json& other : others.items()) {
      const std::optional<Spot> a = spotNamed(one, draft.size);
      const std::optional<Spot> b = spotNamed(other, draft.size);
      if (a && b) draft.light(draft.facts.itemBetween(*a, *b));
    }
  }
}

/// The cages, lines and other items to which a variant's proof appeals.
[[maybe_unused]] void lightItemsOf(Draft& draft, const Json& proof, const Json& removed) {
  for (const Json& node : proof.items()) {
    draft.light(node["rule"].string());
    for (const char* side : {"add", "less"}) {
      for (const Json& total : node[side].items()) draft.light(total.string());
    }
    for (const Json& slot : node["slots"].items()) lightItemsBetween(draft, slot, removed);
    lightItemsOf(draft, node["then"], removed);
  }
}

void addStep(Draft& draft, const Json& step) {
  const Json::Array& proof = step["proof"].items();
  const Json& links = step["pattern"]["links"];
  // The classic has no items, and the page's engine has no room to spare.
  if constexpr (!isClassic) {
    lightItemsOf(draft, step["proof"], step["remove"]);
    for (const Json& link : links.items()) {
      if (!link["strong"].boolean()) lightItemsBetween(draft, link["from"], link["to"]);
    }
  }
  // A bare count's pattern leaves out its slots, which its proof has.
  if (step["technique"].string() == "count" ||
      (step["pattern"]["parts"].items().empty() && links.items().empty())) {
    Count count;
    for (const Json& node : proof) count.add(node);
    addCount(draft, count, {}, step["remove"], "base");
  } else {
    addPattern(draft, step);
  }
  if (proof.size() == 1) addWitnesses(draft, proof.front()["only"]);
  draft.mark(step["remove"], "remove");
  draft.mark(step["place"], "place");
}

void addPassage(Draft& draft, const Json& passage, const Json& open) {
  const bool isContradiction = passage["contradiction"].boolean();
  const Cells appealedTo = cellsNamed(passage["cells"], draft.size);
  draft.light(appealedTo);
  draft.addArea(appealedTo, isContradiction ? "wrong" : "outline");
  Count count;
  count.add(passage);
  addCount(draft, count, open, passage["removed"], isContradiction ? "wrong" : "base");
  draft.mark(passage["removed"], "remove");
  draft.mark(passage["forced"], "place");
}

}  // namespace

Json drawingOf(const Json& subject, const Facts& facts) {
  Draft draft(facts);
  addStep(draft, subject["step"]);
  addPassage(draft, subject["passage"], subject["open"]);
  return draft.finished();
}

}  // namespace pigeonhole::draw
