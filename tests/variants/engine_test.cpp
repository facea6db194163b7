// The engine under the sanitizers and with its assertions, which also catch a missing sentence or slot.
// tests/node/variant-properties.test.js compares it with brute force.
#include "variants/engine.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fstream>

#include "formats/json.hpp"
#include "variants/api/request.hpp"
#include "variants/ties/work.hpp"

namespace {

using pigeonhole::Json;

std::vector<Json> recordsIn(const std::string& name) {
  std::ifstream file("tests/data/variants/" + name);
  std::vector<Json> records;
  for (std::string line; std::getline(file, line);)
    records.push_back(Json::object({{"version", 2}, {"puzzle", *pigeonhole::parseJson(line)}}));
  REQUIRE_FALSE(records.empty());
  return records;
}

Json ask(std::string_view method, const Json& record, const Json& arguments = Json::object(),
         const pigeonhole_variants::OnProgress& onProgress = {}) {
  return *pigeonhole::parseJson(
      pigeonhole_variants::call(method, record.dump(), arguments.dump(), onProgress));
}

/// The advice for a puzzle on which all the work allowed has gone, so that search counts as having failed.
Json askTooLate(std::string_view method, const Json& record, const Json& arguments = Json::object()) {
  namespace api = pigeonhole::api;
  std::string text;
  const auto answer = [&](const api::Request& request) -> pigeonhole::Result<bool> {
    pigeonhole::workSpent() = pigeonhole::workAllowed;
    const api::Advice advice = **api::adviceFor(method, request);
    CHECK(advice.troubled() == advice.path->outOfWork);
    text = pigeonhole::written(
        [&](pigeonhole::TextBuffer& out) { api::writeJson(out, advice, request.options); });
    return false;
  };
  REQUIRE_FALSE(api::serve(record.dump(), arguments, {}, answer));
  return *pigeonhole::parseJson(text);
}

}  // namespace

TEST_CASE("a path of each kind of rule is told in each language, verified, and walked") {
  const std::array<const char*, 3> languages = {"en", "zh-Hans", "zh-Hant"};
  size_t turn = 0;
  for (const Json& position : recordsIn("each-kind.jsonl")) {
    CAPTURE(position.dump());
    const char* const language = languages[turn++ % languages.size()];
    const Json path = ask("explain", position, Json::object({{"lang", language}}))["value"];
    CHECK(ask("verify", path)["value"]["solved"].boolean());
    const Json& first = path["steps"].items().front();
    const Json passages =
        ask("walk", position, Json::object({{"proof", first["proof"]}, {"lang", language}}));
    CHECK(passages["value"].items().size() == first["proof"].items().size());
  }
}

TEST_CASE("a path that needs suppositions inside suppositions is whole") {
  const Json path = ask("explain", recordsIn("nested.json").front())["value"];
  const Json verdict = ask("verify", path)["value"];
  CHECK(verdict["solved"].boolean());
  CHECK(verdict["depth"].integer() >= 2);
}

TEST_CASE("work that is stopped at any report is never an answer") {
  const Json killer = recordsIn("killer-6x6.json").front();
  for (const int reports : {0, 1, 5, 20}) {
    int asked = 0;
    const Json answer =
        ask("explain", killer, Json::object(), [&](std::string_view) { return asked++ < reports; });
    CHECK(asked == reports + 1);
    CHECK((answer["value"]["ending"].string() == "stopped" || answer["error"]["code"].string() == "stopped"));
  }
}

TEST_CASE("with no work left for search, the named techniques still give hints and a path") {
  const Json killer = recordsIn("killer-6x6.json").front();
  const Json path = askTooLate("explain", killer);
  CHECK(path["ending"].string() == "solved");
  CHECK(ask("verify", path)["value"]["solved"].boolean());
  CHECK(askTooLate("hint", killer)["steps"].items().size() == 1);
  const Json aimed = askTooLate("hint", killer, Json::object({{"aim", "digit"}}));
  REQUIRE_FALSE(aimed["steps"].items().empty());
  CHECK(aimed["steps"].items().back()["place"].items().size() == 1);
}

TEST_CASE("a path that runs out of work says so, and its steps are sound") {
  const Json path = askTooLate("explain", recordsIn("nested.json").front());
  CHECK(path["ending"].string() == "open");
  CHECK(path["outOfWork"].boolean());
  CHECK(path["text"].string().find("the work allowed ran out") != std::string_view::npos);
  const Json verdict = ask("verify", path);
  REQUIRE(verdict.has("value"));
  CHECK_FALSE(verdict["value"]["solved"].boolean());
}

TEST_CASE("a clash within one cell is told without naming a house or a rule for it") {
  Json position = recordsIn("killer-6x6.json").front();
  position.set("struck", *pigeonhole::parseJson(R"(["2r2c1", "2r3c1", "2r4c1", "2r5c1", "2r6c1"])"));
  const Json proof = *pigeonhole::parseJson(R"([{"needs": ["2c1"], "slots": [["2r1c1", "3r1c1"]]}])");
  const Json passages = ask("walk", position, Json::object({{"proof", proof}}))["value"];
  REQUIRE(passages.items().size() == 1);
  CHECK(passages.items().front()["text"].string() ==
        "In column 1, 2 can only go in r1c1, which rules out 3 in r1c1.");
}
