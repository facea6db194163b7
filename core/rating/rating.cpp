#include "rating/rating.hpp"

#include "rating/rater.hpp"
#include "search/search.hpp"

namespace pigeonhole {

Result<Rating> rate(const Puzzle& puzzle, const RatingProgress& onProgress) {
  const uint64_t solutions = countSolutions(puzzle, 2);
  if (solutions != 1)
    return Error{.code = solutions == 0 ? "no-solution" : "many-solutions", .variant = "rating"};
  const std::optional<Rating> rating = rateProper(Position(puzzle), onProgress);
  if (!rating) return Error{.code = "stopped", .variant = "rating"};
  return *rating;
}

std::string ratingText(int tenths) { return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10); }

std::string ratingText(const Rating& rating) {
  return ratingText(rating.hardest) + '/' + ratingText(rating.toFirstPlacement) + '/' +
         ratingText(rating.firstStep);
}

}  // namespace pigeonhole
