#include "api/book_links.hpp"

#include "api/binding.hpp"
#include "formats/read.hpp"
#include "formats/variants/short_link.hpp"
#include "formats/write.hpp"

namespace pigeonhole::api {

void addFragments(Json::Array& leaves, const Json& options) {
  if (!options.has("site")) return;
  for (Json& leaf : leaves) {
    if (leaf["solutions"] != Json("one")) continue;
    if (const Json& position = leaf["position"]; position.has("puzzle")) {
      leaf.set("fragment", importing::shortFragmentOf(position["puzzle"]));
    } else if (const Result<Puzzle> puzzle = readPuzzle(position)) {
      leaf.set("fragment", fragmentOf(*puzzle));
    }
  }
}

Result<Json::Array> linkedLeaves(std::string_view leaves, const Json& options) {
  const Result<Json> parsed = parseJson(leaves);
  if (!parsed) return parsed.error();
  Json::Array linked = parsed->items();
  addFragments(linked, options);
  return linked;
}

Result<Json> linkedBookJson(std::string_view leaves, const Json& options) {
  const Result<Json::Array> linked = linkedLeaves(leaves, options);
  if (!linked) return linked.error();
  return bookJson(*linked, options);
}

}  // namespace pigeonhole::api
