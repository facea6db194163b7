// `generate` and `daily` with --variant or --size, which the variant engine answers.
#pragma once

#include "cli/console.hpp"

namespace pigeonhole::cli {

/// Prints the puzzle that the command's method makes of these arguments, or else ends the command with a
/// message.
void printNewVariant(const Invocation& invocation, const Json& arguments, const api::Watcher& watch,
                     Printout& printout);

}  // namespace pigeonhole::cli
