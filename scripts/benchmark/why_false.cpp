// The command has no whyFalse, so the benchmark links this with a build's library.
// Usage: why_false CANDIDATE < POSITION
#include <iostream>
#include <iterator>
#include <string>

#include "api/call.hpp"

int main(int count, char** arguments) {
  if (count != 2) return 2;
  const std::string position(std::istreambuf_iterator<char>(std::cin), {});
  const std::string options = std::string(R"({"candidate":")") + arguments[1] + R"("})";
  std::cout << pigeonhole::api::call("whyFalse", position, options) << '\n';
}
