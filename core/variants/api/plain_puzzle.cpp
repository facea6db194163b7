#include "variants/api/plain_puzzle.hpp"

#include "api/solving.hpp"
#include "search/search.hpp"
#include "variants/rules/for_search.hpp"
#include "variants/rules/in_force.hpp"

namespace pigeonhole {
namespace {

/// It has no digit of a player's, no colour and no notes.
bool isPlainCell(const Json& cell) {
  using namespace std::string_view_literals;
  bool hasValue = false;
  bool isGiven = false;
  for (const auto& [key, value] : cell.members()) {
    if (value.isInteger() && key == "value"sv) {
      hasValue = true;
    } else if (value.boolean() && key == "given"sv) {
      isGiven = true;
    } else if (key != "region"sv && key != "givenPencilMarks"sv) {
      return false;
    }
  }
  return hasValue == isGiven;
}

bool hasPlainCells(const Rules& rules) {
  return std::ranges::all_of(rules.source["grid"].items(),
                             [](const Json& row) { return std::ranges::all_of(row.items(), isPlainCell); });
}

/// Drawings and prose may state further rules, of which the readers warn.
bool mayBeWarnedOf(const Rules& rules) {
  static constexpr std::array<std::string_view, 5> harmless = {"size", "grid", "title", "author", "solution"};
  return std::ranges::any_of(rules.source.members(), [&](const Json::Member& member) {
    return std::ranges::find(harmless, member.key) == harmless.end() &&
           std::ranges::find(rules.list, member.key, &Rule::key) == rules.list.end();
  });
}

bool isClassicPuzzle(const Rules& rules) {
  const auto isUsual = [&](Cell cell) {
    const int region = rules.regionOf[cell.index];
    return region >= 0 &&
           region == rules.regionOf[Cell::at(cell.row() / 3 * 3, cell.column() / 3 * 3).index] &&
           geometry().allowed[cell.index] == DigitSet::full();
  };
  return gridSize() == 9 && rules.list.empty() && std::ranges::all_of(all<Cell>, isUsual);
}

template <class Answer>
std::string answerIfPlain(std::string_view text, bool carriesWarnings, Answer answer) {
  Result<Json> json = parseJson(text);
  if (!json) return {};
  const size_t keyCount = json->members().size();
  const Result<std::unique_ptr<Rules>> rules = readRulesForSearch(std::move(*json));
  // A key that says nothing to the rules may say something to the readers.
  if (!rules || (*rules)->source.members().size() != keyCount) return {};
  const InForce inForce(**rules);
  if (!hasPlainCells(**rules) || isClassicPuzzle(**rules) || (carriesWarnings && mayBeWarnedOf(**rules)))
    return {};
  return answer(Puzzle{.givens = (*rules)->givens}).dump();
}

}  // namespace

std::string solvePlainPuzzle(std::string_view text) {
  return answerIfPlain(text, true,
                       [](const Puzzle& puzzle) { return api::jsonOf(solveLowestFirst(puzzle)); });
}

std::string countPlainPuzzle(std::string_view text, uint32_t limit) {
  return answerIfPlain(text, false,
                       [&](const Puzzle& puzzle) { return Json(countSolutions(puzzle, limit)); });
}

}  // namespace pigeonhole
