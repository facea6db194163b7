// Ratings and new puzzles.
#pragma once

#include "api/options.hpp"
#include "generate/practice.hpp"

namespace pigeonhole::api {

/// The rating of the givens; of the whole position only where they alone have many solutions.
Result<Rating> ratePuzzle(const Puzzle& puzzle, const Options& options);

/// `{er, ep, ed, grade, gradeName}`, and with `options.path` the `techniques` and `largest` of our own path,
/// and with `options.effort` the `effort`, unless those are stopped.
Json jsonOf(const Rating& rating, const Puzzle& puzzle, const Options& options);

/// Whether `variant` or `size` asks for other than the classic 9×9 puzzle.
bool asksForNewVariant(const Json& options);

/// Puzzle number `index` of `options.seed`.
Result<Generated> newPuzzle(const Options& options, uint64_t index);
Result<Generated> newPuzzle(const Options& options, uint64_t index, const Wishes& wishes);

/// `{givens, solution}`.
Json jsonOf(const Generated& generated);

/// `{position, step, lesson, leftAside, note}`.
Json jsonOf(const Practice& practice, Technique technique, Language language);

}  // namespace pigeonhole::api
