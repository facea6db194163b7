// Small values as the plain data of wasm/types.ts.
#pragma once

#include "formats/write.hpp"
#include "grid/names.hpp"
#include "proof/record.hpp"
#include "words/steps.hpp"

namespace pigeonhole::api {

using pigeonhole::jsonOf;
using pigeonhole::writeJson;

/// `{code, message, line, cells}`.
Json jsonOf(const Error& error, Language language);

/// The step with its proof, its pattern and its words, in the position where it is open.
Json jsonOf(const Step& step, const Position& position, Language language);
void writeJson(TextBuffer& out, const Step& step, const Position& position, Language language);

Json jsonOf(const std::vector<Passage>& passages);
Json jsonOf(const Verified& verdict);
Json jsonOf(const TechniqueRow& row, Language language);

std::string_view techniqueName(Technique technique, Language language);

}  // namespace pigeonhole::api
