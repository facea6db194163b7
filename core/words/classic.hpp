// What the classic assistant says.
#pragma once

#include <string>
#include <vector>

#include "logic/classic/classic.hpp"
#include "words/catalogue.hpp"

namespace pigeonhole::classic {

using Lines = std::vector<std::string>;

/// One line for a step of an outcome.
std::string describe(const Step& step, Language language);
std::string describe(const Removal& removal, Language language);
Lines describe(const Trail& trail, Language language);

/// That the position has no solution, because this set is empty.
std::string describeDeadEnd(Set emptied, Language language);

/// All that an operation found. `fruitless` is the key of what to say if it found nothing before its singles.
Lines describe(const Outcome& outcome, std::string_view fruitless, Language language);

}  // namespace pigeonhole::classic
