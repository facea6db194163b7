// Steps in the compact notation of the forums, the same in every language.
#pragma once

#include <string>

#include "grid/text_buffer.hpp"
#include "proof/step.hpp"

namespace pigeonhole {

/// Eureka for a step with links, and otherwise its proof; then `=>` and the conclusion.
std::string notationOf(const Position& position, const Step& step);
void writeNotation(TextBuffer& out, const Position& position, const Step& step);

}  // namespace pigeonhole
