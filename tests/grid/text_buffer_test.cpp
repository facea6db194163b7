#include <catch2/catch_test_macros.hpp>

#include "grid/random.hpp"
#include "support/puzzles.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;

TEST_CASE("a text buffer holds what a string would, whatever the lengths of the pieces") {
  Random random(1);
  TextBuffer buffer;
  std::string expected;
  for (const int longest : {140, 40'000}) {
    for (int length = longest - 140; length <= longest; length += longest == 140 ? 1 : 70) {
      std::string piece(length, ' ');
      for (char& character : piece) character = static_cast<char>(random.below(256));
      buffer << piece;
      expected += piece;
      REQUIRE(buffer.view() == expected);
    }
  }
}

TEST_CASE("a text buffer writes numbers and names, and can be cut back") {
  TextBuffer buffer;
  buffer << 0 << ' ' << 10 << ' ' << 99 << ' ' << 100 << ' ' << -7 << ", " << candidate("5r4c8")
         << set("5b6");
  CHECK(buffer.view() == "0 10 99 100 -7, 5r4c85b6");
  buffer.truncate(4);
  CHECK((buffer << "!").view(2) == "10!");
}
