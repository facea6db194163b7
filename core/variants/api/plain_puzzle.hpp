// The short way to solve or count an f-puzzles object. The usual one has the classic engine read the text and
// write it out again, which takes longer than most searches.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pigeonhole_variants {

// Each gives the JSON of the method's value. It gives nothing unless the text is a plain variant: one in
// which the readers of core/formats would find nothing to refuse or to change. Nor may they warn of anything,
// except for a count, which is a bare number.

std::string solvePlainPuzzle(std::string_view text);
std::string countPlainPuzzle(std::string_view text, uint32_t limit);

}  // namespace pigeonhole_variants
