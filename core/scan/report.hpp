// A reading as the plain data of wasm/scan-types.ts.
#pragma once

#include "formats/json.hpp"
#include "scan/scan.hpp"

namespace pigeonhole::scan {

/// A record without steps, so every command reads it, with what is doubtful and where the grid is.
Json jsonOf(const Reading& reading);

}  // namespace pigeonhole::scan
