#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <fstream>

#include "formats/write.hpp"
#include "logic/path.hpp"
#include "proof/checker.hpp"
#include "proof/record.hpp"
#include "proof/trim.hpp"
#include "support/puzzles.hpp"
#include "support/samples.hpp"
#include "words/errors.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;

namespace {

/// An empty grid in which some cells hold only the digits listed.
Position holding(std::initializer_list<std::pair<const char*, std::string_view>> cells) {
  Position position;
  for (const auto& [name, digits] : cells) {
    for (const Digit digit : all<Digit>) {
      if (digits.find(nameOf(digit)) == std::string_view::npos) position.remove({*cellNamed(name), digit});
    }
  }
  return position;
}

Step stepOf(std::string_view json) {
  auto step = readStep(*parseJson(json));
  REQUIRE(step);
  return *step;
}

/// "holds", or the fault with its subject and its node.
std::string verdictOn(const Position& position, std::string_view json) {
  const auto fault = faultInStep(position, stepOf(json));
  if (!fault) return "holds";
  std::string verdict = fault->variant;
  for (const Fact& fact : fault->facts) verdict += fact.value.empty() ? "" : " " + fact.value;
  return verdict;
}

std::string messageFor(const std::string& fields) {
  const auto record =
      readRecord(*parseJson(R"({"givens":"12345678)" + std::string(73, '.') + "\"," + fields + "}"));
  if (!record) return describe(record.error(), Language::English);
  const auto verified = verify(*record);
  return verified ? "holds" : describe(verified.error(), Language::English);
}

const Position wing = holding({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}});

}  // namespace

TEST_CASE("a count removes what is heavier than the slots to spare, and nothing else") {
  const std::string count =
      R"("proof":[{"needs":["r1c5","r1c1","r5c1"],"slots":["3c5","1r1","2c1","3r5"]}]})";
  CHECK(verdictOn(wing, R"({"remove":["3r5c5"],)" + count) == "holds");
  CHECK(verdictOn(wing, R"({"remove":["3r5c6"],)" + count) == "not-removed 3r5c6");
  CHECK(verdictOn(wing, R"({"remove":["3r1c1"],)" + count) == "already-gone 3r1c1");
  CHECK(verdictOn(wing, R"({"place":["3r1c5"],)" + count) == "not-forced 3r1c5");
  CHECK(verdictOn(wing, "{" + count) == "claims-nothing");
  CHECK(verdictOn(holding({{"r1c1", "124"}, {"r1c5", "13"}, {"r5c1", "23"}}),
                  R"({"remove":["3r5c5"],)" + count) == "uncovered 4r1c1 1");
}

TEST_CASE("a set listed twice counts twice") {
  CHECK(
      verdictOn(wing, R"({"remove":["1r1c2"],"proof":[{"needs":["r1c1","r1c1"],"slots":["1r1","2r1"]}]})") ==
      "uncovered 1r1c1 1");
}

TEST_CASE("a supposition must reach a contradiction") {
  const auto supposing = [](const std::string& claim, const std::string& nodes) {
    return verdictOn(
        wing, R"({"remove":["3r5c5"],"proof":[{"suppose":")" + claim + R"(","then":[)" + nodes + "]}]}");
  };
  CHECK(supposing("3r5c5", R"({"only":"r1c5"},{"only":"r5c1"},{"only":"r1c1"})") == "holds");
  CHECK(supposing("3r5c5", R"({"only":"r1c5"},{"only":"r5c1"})") == "no-contradiction 3r5c5 1");
  CHECK(supposing("3r5c5", R"({"only":"r1c5"},{"only":"r9c9"})") == "not-only r9c9 1.2");
  CHECK(supposing("-3r5c5", R"({"only":"r1c5"})") == "not-only r1c5 1.1");
  CHECK(supposing("9r1c1", R"({"only":"r1c1"})") == "supposed-gone 9r1c1 1");
}

TEST_CASE("a swap needs uniqueness, forced candidates and the same sets on both sides") {
  const Position rectangle = holding({{"r1c1", "12"}, {"r1c4", "12"}, {"r2c1", "12"}, {"r2c4", "127"}});
  const auto swapping = [&](const std::string& unique, const std::string& last, const std::string& to) {
    return verdictOn(rectangle, R"({"unique":)" + unique +
                                    R"(,"remove":["1r2c4"],"proof":[{"suppose":"1r2c4","then":[
        {"only":"r1c4"},{"only":"r2c1"},{"swap":["1r2c4","2r1c4","2r2c1",")" +
                                    last + R"("],"for":["2r2c4","1r1c4","1r2c1",")" + to + R"("]}]}]})");
  };
  CHECK(swapping("true", "1r1c1", "2r1c1") == "holds");
  CHECK(swapping("false", "1r1c1", "2r1c1") == "swap-not-unique 1.3");
  CHECK(swapping("true", "1r9c9", "2r1c1") == "swap-not-forced 1r9c9 1.3");
  CHECK(swapping("true", "2r2c1", "2r1c1") == "swap-repeats 2r2c1 1.3");
  CHECK(swapping("true", "1r1c1", "3r1c1") == "swap-unbalanced 2r1 1.3");
  CHECK(verdictOn(Position(puzzleOf("1")),
                  R"({"unique":true,"remove":["5r5c5"],"proof":[{"swap":["1r1c1"],"for":["2r1c1"]}]})") ==
        "swap-given r1c1 1");
}

TEST_CASE("trimming keeps what the conclusion uses") {
  const Position position =
      holding({{"r1c1", "12"}, {"r1c5", "13"}, {"r5c1", "23"}, {"r5c9", "38"}, {"r9c9", "4"}});
  Step step = stepOf(R"({"remove":["3r5c5"],"proof":[{"only":"r9c9"},{"suppose":"3r5c5","then":[
      {"only":"r5c9"},{"only":"r1c5"},{"only":"r5c1"},{"only":"r1c1"},{"only":"r9c9"}]}]})");
  const Premises premises = trim(position, step);
  CHECK(jsonOf(step.proof).dump() ==
        R"([{"suppose":"3r5c5","then":[{"only":"r1c5"},{"only":"r5c1"},{"only":"r1c1"}]}])");
  CHECK(premises.count() == 21);
  CHECK(premises[candidate("9r1c1").index]);
}

TEST_CASE("verify names the step and the node, or the field, at fault") {
  const std::string single = R"({"technique":"full-house","place":["9r1c9"],"proof":[{"only":"r1c9"}]})";
  CHECK(messageFor(R"("steps":[)" + single + "]") == "holds");
  CHECK(messageFor(R"("steps":[)" + single + "," + single + "]") ==
        "Step 2 (full-house) fills r1c9, which was already filled.");
  CHECK(messageFor(R"("steps":[{"technique":"\u001b[2J","place":["4r2c1"],"proof":[{"only":"r2c1"}]}])") ==
        "Step 1, node 1: r2c1 still has more than one candidate.");
  CHECK(messageFor(R"("steps":[],"refutation":[{"only":"r1c9"}])") ==
        "Step 1 (refutation) reaches no contradiction.");
  CHECK(messageFor(R"("steps":[{"unique":true,"place":["9r1c9"],"proof":[]}],"refutation":[])") ==
        "Step 1 relies on there being one solution, so no refutation can follow it.");
  CHECK(messageFor(R"("steps":[{"proof":[{"suppose":"5r2c2","then":[{"needs":["r1c0"],"slots":[]}]}]}])") ==
        "In the record, steps[0].proof[0].then[0].needs[0] must name a set, such as r1c2 or 5b3.");
  CHECK(messageFor(R"("steps":7)") == "In the record, steps must be a list.");
}

TEST_CASE("a path survives a round trip through its record") {
  const Puzzle puzzle = hardSampleOf(1, 120).puzzle;
  const Path path = explain(puzzle);
  Json json = jsonOf(puzzle);
  json.set("steps",
           Json::arrayOf(path.steps, [&](const Step& step) { return jsonOf(step, Position(puzzle)); }));
  const auto record = readRecord(*parseJson(json.dump()));
  REQUIRE(record);
  CHECK(std::ranges::equal(record->steps, path.steps, {}, &Step::proof, &Step::proof));
  CHECK(verify(*record)->solved);
}

TEST_CASE("the checker rejects tampered proofs") {
  int tampered = 0;
  for (uint64_t seed = 0; seed < 8; ++seed) {
    const Sample sample = hardSampleOf(seed, 130);
    Position position(sample.puzzle);
    Random random(seed);
    for (const Step& step : explain(sample.puzzle).steps) {
      const auto rejects = [&](auto change) {
        Step copy = step;
        change(copy, copy.proof.back());
        ++tampered;
        return faultInStep(position, copy).has_value();
      };
      const Cell cell = (step.remove.empty() ? step.place : step.remove).front().cell();
      const Candidate truth(cell, Digit::ofValue(sample.solution[cell.index]));
      const Candidate lie(cell, Digit((truth.digit().index + 1 + random.below(8)) % 9));
      CHECK(rejects([&](Step& copy, Node&) { copy.remove.push_back(truth); }));
      CHECK(rejects([&](Step& copy, Node&) { copy.place = {lie}; }));
      if (step.proof.back().kind == Node::Kind::Count) {
        CHECK(rejects([&](Step&, Node& count) {
          count.slots.erase(count.slots.begin() + random.below(count.slots.size()));
        }));
      } else if (step.proof.back().kind == Node::Kind::Suppose) {
        CHECK(rejects([](Step&, Node& suppose) { suppose.then.pop_back(); }));
        CHECK(rejects([](Step&, Node& suppose) { suppose.denied = !suppose.denied; }));
      }
      step.applyTo(position);
    }
  }
  CHECK(tampered > 1000);
}

TEST_CASE("records of version 1 still verify") {
  std::ifstream file("tests/data/records/v1.jsonl");
  std::vector<int> totals;
  for (std::string line; std::getline(file, line);) {
    const auto verified = verify(*readRecord(*parseJson(line)));
    REQUIRE(verified);
    totals.push_back(verified->total);
  }
  CHECK(totals == std::vector{3, 1, 10, 2});
}

TEST_CASE("a proof deeper than a record may be still becomes JSON") {
  Proof proof = {Node::only(set("r1c1"))};
  for (int level = 0; level < 40; ++level) proof = {Node::supposeTrue(candidate("1r1c1"), proof)};
  const Json json = jsonOf(proof);
  const Json* inner = &json;
  for (int level = 0; level < 40; ++level) inner = &inner->items().at(0)["then"];
  CHECK(inner->dump() == R"([{"only":"r1c1"}])");
}
