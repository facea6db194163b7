#include "variants/api/pictures.hpp"

#include "api/drawing.hpp"
#include "variants/rules/in_force.hpp"

namespace pigeonhole::api {

Result<Json> pictureJson(const Request& request) {
  const auto explain = [&] { return std::move(**adviceFor("explain", request)); };
  const Result<Json> board =
      boardJson({request.puzzle, InForce::rules().source, request.arguments, request.options, explain});
  if (!board) return board.error();
  return fileOf(*board);
}

}  // namespace pigeonhole::api
