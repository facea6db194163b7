// The interactive assistant, which works on input.txt and graph.txt in the current folder.
#pragma once

#include "cli/command.hpp"

namespace pigeonhole::cli {

Status runShell(const Invocation& invocation);

}  // namespace pigeonhole::cli
