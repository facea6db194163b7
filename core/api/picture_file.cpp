#include <algorithm>

#include "api/drawing.hpp"
#include "draw/svg.hpp"

namespace pigeonhole::api {

Json fileOf(const Json& board) {
  draw::Picture picture = draw::pictureOfBoard(board);
  const auto theme = std::ranges::find(draw::themeIds, board["theme"].string());
  if (theme != draw::themeIds.end()) picture.theme = static_cast<draw::Theme>(theme - draw::themeIds.begin());
  picture.labels = board["labels"].boolean();
  picture.language = languageOf(board);
  picture.title = board["title"].string();
  for (const Json& note : board["notes"].items()) picture.notes.emplace_back(note.string());
  return Json::object(
      {{"svg", svgOf(picture)}, {"title", titleOf(picture)}, {"text", descriptionOf(picture)}});
}

}  // namespace pigeonhole::api
