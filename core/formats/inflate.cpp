#include "formats/inflate.hpp"

namespace pigeonhole {

// The library depends on no other, so it has only this.
Inflation inflateInto(std::string& /*text*/, std::string_view /*packed*/) { return Inflation::Unavailable; }

}  // namespace pigeonhole
