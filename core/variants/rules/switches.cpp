// Rules that hold all over the grid.
#include <algorithm>

#include "variants/rules/kinds.hpp"

namespace pigeonhole {
namespace {

void fallingDiagonal(Item& item) {
  item.house(HouseKind::Diagonal, 0, cellsWhere([](Cell cell) { return cell.row() == cell.column(); }));
}

void risingDiagonal(Item& item) {
  const auto isOnIt = [&](Cell cell) { return cell.row() + cell.column() == item.size() - 1; };
  item.house(HouseKind::Diagonal, 1, cellsWhere(isOnIt));
}

void disjointGroups(Item& item) {
  std::vector<Cells> groups(item.size());
  for (int region = 0; region < item.size(); ++region) {
    const Cells cells = cellsWhere([&](Cell cell) { return item.rules().regionOf[cell.index] == region; });
    if (cells.empty()) item.refuse("needs-regions");
    for (size_t place = 0; place < cells.size(); ++place) groups[place].push_back(cells[place]);
  }
  for (int place = 0; place < item.size(); ++place) item.house(HouseKind::Group, place, groups[place]);
}

void antiKing(Item& item) { item.clashEach(item.pairsApart({{1, 1}, {1, -1}}), std::equal_to<>()); }

void antiKnight(Item& item) {
  item.clashEach(item.pairsApart({{1, 2}, {1, -2}, {2, 1}, {2, -1}}), std::equal_to<>());
}

/// Makes neighbours clash, unless an item of these kinds marks their edge. An X or V without a letter does
/// not.
void clashOnBareEdges(Item& item, std::initializer_list<std::string_view> marks,
                      const Item::Clashing& clashing) {
  std::vector<std::pair<Cell, Cell>> edges = item.pairsApart({{0, 1}, {1, 0}});
  for (const Rule& rule : item.rules().list) {
    if (std::ranges::count(marks, rule.key()) == 0 || rule.clues.empty()) continue;
    const auto [one, other] = std::minmax(rule.cells[0], rule.cells[1]);
    std::erase(edges, std::pair(one, other));
  }
  item.clashEach(edges, clashing);
}

void nonConsecutive(Item& item) {
  clashOnBareEdges(item, {"difference", "ratio"}, [](int a, int b) { return std::abs(a - b) == 1; });
}

void noOtherRatios(Item& item) {
  std::vector<int> ratios;
  for (const Rule& rule : item.rules().list) {
    if (rule.key() == "ratio") ratios.push_back(rule.clues.front());
  }
  if (ratios.empty()) ratios = {2};
  clashOnBareEdges(item, {"difference", "ratio"}, [&](int a, int b) {
    return std::ranges::any_of(ratios, [&](int ratio) { return a == ratio * b || b == ratio * a; });
  });
}

void negative(Item& item) {
  if (!item.json().isArray()) item.refuse("negative", {{"value", quoted(item.json())}});
  std::vector<std::string_view> done;
  for (const Json& mark : item.json().items()) {
    if (std::ranges::count(done, mark.string()) != 0) continue;
    done.push_back(mark.string());
    if (mark.string() == "ratio") {
      noOtherRatios(item);
    } else if (mark.string() == "xv") {
      clashOnBareEdges(item, {"xv"}, [](int a, int b) { return a + b == 5 || a + b == 10; });
    } else {
      item.refuse("negative", {{"value", quoted(mark)}});
      return;
    }
  }
}

}  // namespace

std::span<const RuleKind> switchKinds() {
  static constexpr auto kinds = std::to_array<RuleKind>({
      {"diagonal-", fallingDiagonal},
      {"diagonal+", risingDiagonal},
      {"disjointgroups", disjointGroups},
      {"antiking", antiKing},
      {"antiknight", antiKnight},
      {"nonconsecutive", nonConsecutive},
      {"negative", negative},
  });
  return kinds;
}

}  // namespace pigeonhole
