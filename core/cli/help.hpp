#pragma once

#include <string>

#include "cli/commands.hpp"

namespace pigeonhole::cli {

std::string generalHelp(Language language);
std::string helpOn(const CommandRow& command, Language language);

}  // namespace pigeonhole::cli
