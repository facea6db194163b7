#include <cstdio>

#include "api/advice.hpp"

#include "formats/read.hpp"
#include "grid/names.hpp"
#include "search/search.hpp"
#include "words/errors.hpp"

int main(int argc, char** argv) {
  using namespace pigeonhole;
  const Result<Entry> entry = readOne(argc > 1 ? argv[1] : "");
  if (!entry) {
    std::puts(describe(entry.error(), Language::English).c_str());
    return 2;
  }
  const Solved solved = solveLowestFirst(entry->puzzle);
  if (solved.count != Solutions::None) std::puts(lineOf(solved.grids[0]).c_str());
  std::puts(api::endingText(api::wholePath(entry->puzzle, {}), Language::English).c_str());
}
