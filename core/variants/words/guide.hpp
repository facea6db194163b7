// The rules as a player is told them before a game, from the catalogue's `guide.<key>`.
#pragma once

#include "words/phrases.hpp"

namespace pigeonhole {

/// A sentence for the grid, and one for each kind of rule in force.
std::vector<std::string> rulesInWords(const Phrases& phrases);

/// What a sighted player sees at a cell, such as "cell 2 of 5 on the thermometer from r1c1".
std::vector<std::string> partsPlayedBy(Cell cell, const Phrases& phrases);

}  // namespace pigeonhole
