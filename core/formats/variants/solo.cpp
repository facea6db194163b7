#include "formats/variants/solo.hpp"

#include <algorithm>

#include "formats/reading/links.hpp"
#include "formats/reading/problems.hpp"
#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/sketch.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

struct Parameters {
  size_t height = 0;
  size_t size = 0;
  bool jigsaw = false;
  bool diagonals = false;
  bool killer = false;
};

bool isRunLetter(char c) { return c >= 'a' && c <= 'z'; }

std::optional<int> takeNumber(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return numberIn(digits);
}

std::optional<Parameters> parametersOf(std::string_view text) {
  const int height = takeNumber(text).value_or(0);
  int width = 1;
  if (text.starts_with('x')) {
    text.remove_prefix(1);
    width = takeNumber(text).value_or(0);
  }
  // Symmetry and difficulty only steer the generator, and have none of the three letters that matter.
  if (height < 1 || height > 99 || width < 1 || width > 99 || !madeOf(text, "jxkarmd248tbieu"))
    return std::nullopt;
  return Parameters{.height = static_cast<size_t>(height),
                    .size = static_cast<size_t>(height) * width,
                    .jigsaw = contains(text, "j"),
                    .diagonals = contains(text, "x"),
                    .killer = contains(text, "k")};
}

Error strayIn(std::string_view part, std::string_view rest) {
  return problem("bad-id.character", {{"character", charactersOf(rest.substr(0, 4))[0]}, {"part", part}});
}

/// Givens or sums: numbers, and letters that skip cells.
Result<Numbers> numbersOf(std::string_view part, size_t size) {
  Numbers numbers;
  size_t count = 0;
  for (std::string_view rest = part; !rest.empty();) {
    if (const std::string_view before = rest; isDigit(rest[0])) {
      const std::optional<int> number = takeNumber(rest);
      if (!number) return strayIn(part, before);
      if (count++ < size * size) numbers.push_back(*number);
      continue;
    }
    if (rest[0] != '_' && !isRunLetter(rest[0])) return strayIn(part, rest);
    if (rest[0] != '_') count += rest[0] - 'a' + 1;
    numbers.resize(std::min(count, size * size));
    rest.remove_prefix(1);
  }
  if (count != size * size)
    return problem("cell-count.part", {{"part", part}, {"count", count}, {"needed", size * size}});
  return numbers;
}

/// The groups of cells that walls enclose.
Result<Numbers> enclosuresOf(std::string_view part, size_t size) {
  if (const size_t stray = part.find_first_not_of("_abcdefghijklmnopqrstuvwxyz"); stray != nowhere)
    return strayIn(part, part.substr(stray));
  const size_t perDirection = size * (size - 1);
  // Solo writes `z` for 25 open borders and reads it as 26, so the length has to tell.
  for (const size_t longestRun : {25, 26}) {
    std::vector<bool> open;
    for (const char c : part.substr(0, (2 * perDirection) + 2)) {
      open.insert(open.end(), c == '_' ? 0 : c == 'z' ? longestRun : c - 'a' + 1, true);
      if (c != 'z') open.push_back(false);
    }
    if (open.size() != (2 * perDirection) + 1) continue;
    return groupsOf(size, [&](size_t first, size_t second) -> bool {
      const size_t row = first / size;
      const size_t column = first % size;
      return open[second == first + 1 ? (row * (size - 1)) + column
                                      : perDirection + (column * (size - 1)) + row];
    });
  }
  return problem("bad-id.walls", {{"part", part}, {"side", size}});
}

Result<Entry> entryOfDescription(const Parameters& parameters, std::string_view description) {
  const size_t size = parameters.size;
  const Texts parts = fieldsOf(description, ',');
  const size_t needed = 1 + (parameters.jigsaw ? 1 : 0) + (parameters.killer ? 2 : 0);
  if (parts.size() != needed) return problem("bad-id.parts", {{"count", parts.size()}, {"needed", needed}});
  Sketch sketch(size);
  const Result<Numbers> givens = numbersOf(parts[0], size);
  if (!givens) return givens.error();
  sketch.givens = *givens;
  const Result<Numbers> regions =
      parameters.jigsaw ? enclosuresOf(parts[1], size) : Result<Numbers>(boxesOf(size, parameters.height));
  if (!regions) return regions.error();
  sketch.regions = *regions;
  if (parameters.diagonals) sketch.addDiagonals();
  if (parameters.killer) {
    const Result<Numbers> groups = enclosuresOf(parts[needed - 2], size);
    if (!groups) return groups.error();
    const Result<Numbers> sums = numbersOf(parts.back(), size);
    if (!sums) return sums.error();
    const Result<std::vector<Cage>> cages = cagesOf(size, *groups, *sums);
    if (!cages) return cages.error();
    sketch.cages = *cages;
  }
  return entryOfFPuzzle(sketch.toFPuzzle());
}

}  // namespace

Import readSoloId(std::string_view line) {
  for (const std::string_view page : {"solo.html#", "#p="}) {
    if (const size_t at = line.find(page); at != nowhere) line.remove_prefix(at + page.size());
  }
  const std::string id = percentDecoded(upTo(line, " \t\"'<>)]&"));
  const std::string_view head = upTo(id, ":#");
  const std::optional<Parameters> parameters = parametersOf(head);
  if (!parameters || head.size() == id.size()) return std::nullopt;
  if (id[head.size()] == '#') return problem("link-without-puzzle.solo");
  if (std::optional<Error> fault = faultInSize(static_cast<int64_t>(parameters->size)))
    return std::move(*fault);
  return entryOfDescription(*parameters, std::string_view(id).substr(head.size() + 1));
}

}  // namespace pigeonhole::importing
