// The scan command, built only where libjpeg and libpng are installed.
#pragma once

#include "cli/command.hpp"

namespace pigeonhole::cli {

Status runScan(const Invocation& invocation);

}  // namespace pigeonhole::cli
