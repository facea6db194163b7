// What a board needs to know of the rules in force, as `VariantLayout` in wasm/variant-types.ts.
#pragma once

#include "formats/json.hpp"
#include "words/catalogue.hpp"

namespace pigeonhole::api {

Json layoutJson(Language language);

}  // namespace pigeonhole::api
