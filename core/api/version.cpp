#include "api/version.hpp"

namespace pigeonhole::api {

std::string_view version() { return PIGEONHOLE_VERSION; }

}  // namespace pigeonhole::api
