// What an engine tells core/draw: the facts of a position, and the board that `draw` is asked for.
#pragma once

#include "api/advice.hpp"

namespace pigeonhole::api {

inline int sideOfGrid() { return DigitSet::full().size(); }

/// The drawing of a subject of draw/steps.hpp in this position.
Json drawingJson(const Puzzle& puzzle, const Json& subject);

struct PictureRequest {
  const Puzzle& puzzle;
  /// The f-puzzles object that it came from, if any.
  const Json& source;
  /// `step`, `candidates`, `digit`, `labels` and `theme`, as docs/pictures.md gives them.
  const Json& arguments;
  const Options& options;
  /// Finds the path in which a step is numbered.
  std::function<Advice()> explain;
};

/// In `candidates`, `labels` or `theme`.
std::optional<Error> faultInLooks(const Json& arguments);

/// The board to draw, for `fileOf`.
Result<Json> boardJson(const PictureRequest& request);

/// `{svg, title, text}` for a board of `draw::pictureOfBoard` with its `theme`, `labels`, `lang`, `title` and
/// `notes`. The page's engine has no room for this and gives the board back, for the variant engine to draw.
Json fileOf(const Json& board);

}  // namespace pigeonhole::api
