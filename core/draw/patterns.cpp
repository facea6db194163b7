#include "draw/patterns.hpp"

namespace pigeonhole::draw {
namespace {

bool isASet(const Json& part) { return part["role"].string() == "outline"; }

void addAreas(Draft& draft, const Json::Array& parts, const Json::Array& links) {
  Json sets;
  for (const Json& part : parts) {
    if (isASet(part)) sets.push(part["cells"]);
  }
  const size_t setsOfParts = sets.items().size();
  for (const Json& link : links) {
    if (link.has("through") && !holds(sets, link["through"])) sets.push(link["through"]);
  }
  Cells inSets;
  for (const Json& set : sets.items()) {
    for (const int cell : cellsNamed(set, draft.size)) inSets.push_back(cell);
  }
  const auto add = [&](Cells cells, std::string_view role, bool isOutlined) {
    if (!isOutlined) std::erase_if(cells, [&](int cell) { return contains(inSets, cell); });
    draft.addArea(cells, role, isOutlined);
  };
  for (const Json& part : parts) {
    const std::string_view role = part["role"].string();
    const Json::Array& houses = part["houses"].items();
    // Beside arrows, the outline of a house would be taken for one more of them.
    for (const Json& house : houses)
      add(draft.facts.cellsOf(house.string()), role, links.empty() || isASet(part));
    const bool badgesSuffice = !part["candidates"].items().empty() &&
                               (role == "on" || role == "off" || (houses.size() > 1 && !isASet(part)));
    if (!badgesSuffice) add(cellsNamed(part["cells"], draft.size), role, isASet(part));
  }
  for (size_t set = setsOfParts; set < sets.items().size(); ++set)
    draft.addArea(cellsNamed(sets.items()[set], draft.size), "outline");
}

/// A sentence's number goes on the last of its links that leaves its cell, and so has room for one.
int64_t bearerAmong(const Json::Array& own, const Json::Array& links, int size) {
  int64_t bearer = own.front().integer();
  for (const Json& place : own) {
    const auto at = static_cast<size_t>(place.integer());
    if (at < links.size() && cellsNamed(links[at]["from"], size) != cellsNamed(links[at]["to"], size))
      bearer = place.integer();
  }
  return bearer;
}

/// The sentences that follow the chain are numbered from 1, in the text and on the board.
void addArrows(Draft& draft, const Json::Array& links, const Json::Array& sentences) {
  for (int at = 0; at < std::ssize(links); ++at) {
    Json arrow = links[at];
    int number = 0;
    for (const Json& sentence : sentences) {
      const Json::Array& own = sentence["links"].items();
      if (own.empty()) continue;
      ++number;
      if (!arrow.has("number") && bearerAmong(own, links, draft.size) == at) arrow.set("number", number);
    }
    draft.arrows.push(arrow);
  }
}

}  // namespace

void addPattern(Draft& draft, const Json& step) {
  const Json::Array& parts = step["pattern"]["parts"].items();
  const Json::Array& links = step["pattern"]["links"].items();
  addAreas(draft, parts, links);
  addArrows(draft, links, step["words"]["sentences"].items());
  const auto markParts = [&](bool sets) {
    for (const Json& part : parts) {
      if (isASet(part) == sets) draft.mark(part["candidates"], part["role"].string());
    }
  };
  markParts(true);
  for (const Json& link : links) {
    // Read along its arrows, a strong link leads to what is true and a weak link to what is false.
    bool isTrue = !link["strong"].boolean();
    for (const char* end : {"from", "to"}) {
      draft.mark(link[end], std::exchange(isTrue, !isTrue) ? "key" : "off");
      if (link[end].items().size() > 1) draft.addBand(link[end], "group");
    }
  }
  markParts(false);
}

}  // namespace pigeonhole::draw
