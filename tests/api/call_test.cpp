// The facade under the sanitizers, with arguments that no typed caller would send. tests/node covers the
// rest.
#include "api/call.hpp"

#include <catch2/catch_test_macros.hpp>

namespace pigeonhole::api {
namespace {

constexpr std::string_view easy =
    "...........18.6.2.5...91.6.......27.........864...5...9...2.61..1..5.....2..4..9.";

Json answerTo(std::string_view method, std::string_view arguments, std::string_view input = easy) {
  return *parseJson(call(method, input, arguments));
}

std::string codeOf(std::string_view method, std::string_view arguments, std::string_view input = easy) {
  return std::string(answerTo(method, arguments, input)["error"]["code"].string());
}

TEST_CASE("A call answers with a value") {
  CHECK(answerTo("solve", "{}")["value"]["solution"].string().starts_with("269574183"));
  CHECK(answerTo("explain", "{}")["value"]["ending"].string() == "solved");
  CHECK(answerTo("count", R"({"limit": 3})", std::string(81, '.'))["value"].integer() == 3);
}

TEST_CASE("A call that makes no sense answers with an error") {
  CHECK(codeOf("guess", "{}") == "no-such-method");
  CHECK(codeOf("solve", "{") == "json-syntax");
  CHECK(codeOf("solve", R"({"position": 5})") == "bad-record");
  CHECK(codeOf("verify", "{}") == "not-a-record");
  CHECK(codeOf("reason", R"({"mistake": []})") == "no-such-mistake");
  CHECK(codeOf("walk", R"({"proof": [{"suppose": "2r1c1", "then": []}]})") == "wrong-proof");
  CHECK(codeOf("apply", R"({"steps": [{"place": ["2r1c1"]}, {"place": ["3r1c1"]}]})") == "not-open");
}

TEST_CASE("Options of the wrong kind or size are refused") {
  for (const char* arguments :
       {R"({"limit": 1.5})", R"({"limit": 1e30})", R"({"seed": -1})", R"({"budget": 0})", R"({"lang": 3})",
        R"({"techniques": "aic"})", R"({"without": [null]})", R"({"rating": "4-", "grade": "easy"})",
        R"({"index": "first"})"}) {
    CAPTURE(arguments);
    CHECK(codeOf("generate", arguments) == "option");
  }
  for (const char* method : {"convert", "practice", "whyFalse"}) CHECK(codeOf(method, "{}") == "option");
}

TEST_CASE("No method trips over a game whose digits conflict") {
  const std::string arguments =
      Json::object({{"position", Json::object({{"givens", easy}, {"placed", "5" + std::string(80, '.')}})}})
          .dump();
  for (const char* method : {"hint", "explain", "steps"}) {
    CHECK(answerTo(method, arguments)["value"]["ending"].string() == "mistake");
  }
  for (const char* method : {"whyFalse", "apply", "walk"}) CHECK(codeOf(method, arguments) == "duplicate");
  CHECK(answerTo("solve", arguments)["value"]["solutions"].string() == "none");
}

}  // namespace
}  // namespace pigeonhole::api
