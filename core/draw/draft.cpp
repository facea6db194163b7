#include "draw/draft.hpp"

namespace pigeonhole::draw {

void Draft::addArea(const Cells& cells, std::string_view role, bool isOutlined) {
  if (cells.empty()) return;
  Json numbers;
  for (const int cell : cells) numbers.push(cell);
  areas.push(Json().set("cells", numbers).set("role", role).set("outlined", isOutlined));
}

void Draft::addBand(const Json& candidates, std::string_view role) {
  const Json band = Json().set("candidates", candidates).set("role", role);
  if (!candidates.items().empty() && !holds(bands, band)) bands.push(band);
}

void Draft::mark(const Json& candidates, std::string_view role) {
  for (const Json& name : candidates.items()) marks.set(name.string(), role);
}

void Draft::light(std::string_view item) {
  // A total such as `arrow 2.1` belongs to the item before its dot.
  item = item.substr(0, item.find('.'));
  if (item.find(' ') == std::string_view::npos || lit.has(item)) return;
  lit.set(item, true);
  light(facts.cellsOf(item));
}

// An indexer can take in the whole grid, and then shading would single out nothing.
void Draft::light(const Cells& cells) {
  if (std::ssize(cells) * 2 <= size * size) addArea(cells, "rule", false);
}

Json Draft::finished() const {
  return Json().set("areas", areas).set("bands", bands).set("arrows", arrows).set("marks", marks);
}

bool holds(const Json& list, const Json& item) {
  return std::ranges::find(list.items(), item) != list.items().end();
}

}  // namespace pigeonhole::draw
