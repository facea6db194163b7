// Errors as sentences.
#pragma once

#include <string>

#include "words/catalogue.hpp"

namespace pigeonhole {

/// The sentence under `error.<code>[.<variant>]`, after "Line 7: " if the error has a line. A fact called
/// `house` holds a name such as `r1` or `b3`, and is put into words.
std::string describe(const Error& error, Language language);

}  // namespace pigeonhole
