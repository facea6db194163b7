#include "formats/reading/struck.hpp"

#include "formats/reading/cells.hpp"
#include "formats/reading/problems.hpp"
#include "grid/position.hpp"

namespace pigeonhole::reading {
namespace {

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

}  // namespace

Attempt readLibraryLine(std::string_view line) {
  if (!line.starts_with(':')) return std::nullopt;
  const Texts fields = fieldsOf(line, ':');
  if (fields.size() < 4 || fields[1].empty() || !isDigit(fields[1][0])) return std::nullopt;
  Result<Puzzle> puzzle = puzzleOfCharacters(trim(fields[3]));
  if (!puzzle || fields.size() == 4) return puzzle;
  if (auto fault = strikeTriples(*puzzle, fields[4])) return std::move(*fault);
  return puzzle;
}

Result<Puzzle> withStruckTail(Puzzle puzzle, std::string_view tail) {
  if (!trim(tail).starts_with(':')) return puzzle;
  tail = trim(tail).substr(1);
  const std::string_view numbers = tail.substr(0, tail.find_first_not_of("0123456789 ,"));
  const Texts tokens = tokensOf(numbers, " ,");
  size_t triples = 0;
  for (const std::string_view token : tokens) triples += token.size() == 3 ? 1 : 0;
  // A solution in groups has 27 of them too.
  const bool isSolution = triples == 27 && countOf(numbers, '1') == 9 && countOf(numbers, '9') == 9;
  if (triples == 0 || triples * 2 < tokens.size() || isSolution) return puzzle;
  Puzzle struck = puzzle;
  if (!struck.marks) struck.marks = Position(puzzle).marks();
  const Marks before = *struck.marks;
  std::optional<Error> fault = strikeTriples(struck, numbers);
  // A number that stands alone and strikes nothing is a score or an id.
  if (triples == 1 && (fault || before == *struck.marks)) return puzzle;
  if (fault) return std::move(*fault);
  return struck;
}

}  // namespace pigeonhole::reading
