#include "formats/reading/struck.hpp"

#include "formats/reading/cells.hpp"
#include "formats/reading/problems.hpp"

namespace pigeonhole::reading {
std::optional<Error> strikeTriples(Puzzle& puzzle, std::string_view triples) {
  for (const std::string_view triple : tokensOf(triples, " ,")) {
    if (triple.size() != 3 || !madeOf(triple, "0123456789")) {
      return problem("bad-value.deletion", {{"value", triple}});
    }
    if (const size_t zero = triple.find('0'); zero != nowhere) {
      constexpr std::array keys = {"bad-value.deletion", "bad-value.deletion-row",
                                   "bad-value.deletion-column"};
      return problem(keys[zero], {{"value", triple}});
    }
    strike(puzzle, Candidate(Cell::at(triple[1] - '1', triple[2] - '1'), Digit(triple[0] - '1')));
  }
  return std::nullopt;
}

Attempt readLibraryLine(std::string_view line) {
  if (!line.starts_with(':')) return std::nullopt;
  const Texts fields = fieldsOf(line, ':');
  if (fields.size() < 4 || fields[1].empty() || !isDigit(fields[1][0])) return std::nullopt;
  Result<Puzzle> puzzle = puzzleOfCharacters(trim(fields[3]));
  if (!puzzle || fields.size() == 4) return puzzle;
  if (auto fault = strikeTriples(*puzzle, fields[4])) return std::move(*fault);
  return puzzle;
}

std::string_view triplesAfter(std::string_view tail) {
  if (!trim(tail).starts_with(':')) return {};
  tail = trim(trim(tail).substr(1));
  const std::string_view numbers = tail.substr(0, tail.find_first_not_of("0123456789 ,"));
  return upTo(numbers, " ,").size() == 3 ? numbers : std::string_view();
}

}  // namespace pigeonhole::reading
