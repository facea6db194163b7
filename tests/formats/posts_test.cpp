// Grids as they come in pages, posts, links and other programs' saves.
#include <catch2/catch_test_macros.hpp>
#include <functional>

#include "formats/support.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;

namespace {

constexpr const char* givens =
    "....2.73.47......8..26..............7..43...163..1.52.2...........3....531....87.";
constexpr const char* solution =
    "561824739473195268892673154189257346725436981634918527258761493947382615316549872";
constexpr const char* other =
    "91.......2..183.9...5.......4.658...8..4..........93.......6..55..34..8..69.2..3.";

using OfCell = std::function<std::string(size_t)>;

/// The player has entered the first two cells.
std::string played() { return "56" + std::string(givens + 2); }
std::string zeros(const std::string& line) { return replaced(line, ".", "0"); }
bool isGiven(size_t cell) { return givens[cell] != '.'; }
std::string shown(char cell) { return cell == '.' ? "" : std::string(1, cell); }

/// Nine copies of a pattern, in which each `?` is the next cell.
std::string laidOut(const std::string& pattern, const OfCell& textOf) {
  std::string text;
  for (size_t cell = 0; cell < 81;) {
    for (const char c : pattern) text += c == '?' ? textOf(cell++) : std::string(1, c);
  }
  return text;
}

std::string laidOut(const std::string& pattern, const std::string& blank, const std::string& line = givens) {
  return laidOut(pattern,
                 [&](size_t cell) { return line[cell] == '.' ? blank : std::string(1, line[cell]); });
}

std::string listOf(const OfCell& textOf) { return '[' + laidOut(",?", textOf).substr(1) + ']'; }

std::string tableOf(const OfCell& textOf) {
  return "<table>" + laidOut("<tr>?????????\n", textOf) + "</table>";
}

std::string recordOf(const std::string& line) { return R"({"givens":")" + line + "\"}\n"; }

void checkAllGive(const std::string& expected, const Strings& texts) {
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(readingOf(text) == expected);
  }
}

}  // namespace

TEST_CASE("Rows with spaces for blanks are read however they are set apart") {
  const std::string rows = laidOut("?????????\n", " ");
  const std::string wide = laidOut("? ? ?   ? ? ?   ? ? ?\n", " ");
  const auto banded = [&](const std::string& rule) {
    const size_t band = wide.size() / 3;
    return wide.substr(0, band) + rule + wide.substr(band, band) + rule + wide.substr(2 * band);
  };
  checkAllGive(
      recordOf(givens),
      {banded("\n"), banded("------+-----\n"), banded("\n") + "\n" + laidOut("?????????\n", "", solution),
       laidOut("?   ?   ?   ?   ?   ?   ?   ?   ?\n", " "), laidOut("\"?????????\",\n", " "),
       laidOut("> ?????????\n", " "), laidOut("|?????????|\n", " "), laidOut("?????????\n", "\u3000"),
       laidOut("[?][?][?][?][?][?][?][?][?]\n", " "), "<pre>" + rows + "</pre>", "12\n" + rows,
       "<puzzle>" + laidOut("?", " ") + "</puzzle><solution>" + solution + "</solution>"});
  CHECK(readingOf(rows + laidOut("?????????\n", " ", other)) == recordOf(givens) + recordOf(other));
}

TEST_CASE("A solution never passes for a puzzle that could not be read") {
  const std::string unread = listOf([](size_t cell) { return R"({"v":")" + shown(givens[cell]) + "\"}"; });
  CHECK(readingOf(R"({"cells":)" + unread + R"(,"solution":")" + solution + "\"}").starts_with("no-grid"));
  CHECK(readingOf("2 7 3 1\n4 7 8\n" + laidOut("?????????\n", "", solution)).starts_with("cell-count"));
  checkAllGive(recordOf(solution), {R"({"id":7,"solution":")" + std::string(solution) + "\"}",
                                    "Solution:\n" + laidOut("?????????\n", "", solution)});
}

TEST_CASE("Solutions are passed over at the back, and in other sizes") {
  const std::string puzzles = std::string(givens) + '\n' + other + '\n';
  CHECK(readingOf(puzzles + "Solutions:\n" + solution) == recordOf(givens) + recordOf(other));
  CHECK(readingOf(puzzles + solution) == recordOf(givens) + recordOf(other) + recordOf(solution));
  const auto entriesIn = [](const std::string& text) { return readAll(text, {.variants = true}).size(); };
  CHECK(entriesIn("21............42\n2134342142131342\n") == 1);
  CHECK(entriesIn("21..\n....\n....\n..42\n\nSolution:\n2134\n3421\n4213\n1342\n") == 1);
  CHECK(entriesIn("21............42\n1234341221434321\n") == 2);
}

TEST_CASE("A save keeps the player's digits apart, however it tells them") {
  const std::string game =
      R"({"givens":")" + std::string(givens) + R"(","placed":"56)" + std::string(79, '.') + "\"}\n";
  const auto quoted = [](const std::string& text) { return '"' + text + '"'; };
  const auto flag = [](size_t cell) { return isGiven(cell) ? "true" : "false"; };
  const auto value = [](size_t cell) { return zeros(played()).substr(cell, 1); };
  const std::string numbers =
      laidOut("?", [](size_t cell) { return isGiven(cell) ? ',' + std::to_string(cell + 1) : ""; });
  const std::string board = R"({"board":)" + quoted(played());
  checkAllGive(
      game,
      {R"({"question":)" + quoted(givens) + R"(,"answer":)" + quoted(played()) + '}',
       board + R"(,"mutable":)" + listOf([](size_t cell) { return isGiven(cell) ? "false" : "true"; }) + '}',
       board + R"(,"clueCells":[)" + numbers.substr(1) + "]}",
       R"({"save":)" + quoted(replaced(board + R"(,"start":)" + quoted(givens) + '}', "\"", "\\\"")) + '}',
       listOf([&](size_t cell) {
         return R"({"value":)" + value(cell) + R"(,"type":)" + quoted(isGiven(cell) ? "given" : "own") + '}';
       }),
       listOf([&](size_t at) {
         const size_t cell = (at % 9 * 9) + (at / 9);
         return R"({"row":)" + std::to_string(at % 9) + R"(,"col":)" + std::to_string(at / 9) +
                R"(,"value":)" + value(cell) + R"(,"fixed":)" + flag(cell) + '}';
       }),
       "https://example.org/?puzzle=" + zeros(givens) + "&progress=" + zeros(played()),
       tableOf([&](size_t cell) {
         return "<td><input value=" + quoted(shown(played()[cell])) + (isGiven(cell) ? " readonly>" : ">");
       })});
  const std::string puzzle = R"({"puzzle":)" + quoted(givens);
  const std::string fromZero =
      listOf([](size_t cell) { return isGiven(cell) ? std::to_string(givens[cell] - '1') : "null"; });
  checkAllGive(recordOf(givens), {puzzle + R"(,"history":[)" + quoted(played()) + "]}", fromZero,
                                  R"({"answer":)" + quoted(givens) + '}'});
  CHECK(readingOf(puzzle + R"(,"cages":[{"sum":11,"cells":[0,1]}]})").starts_with("unknown-format"));
  const std::string notes =
      listOf([](size_t) { return "[true,false,false,false,true,false,false,false,false]"; });
  CHECK(readingOf(puzzle + R"(,"notes":)" + notes + '}').find(R"("candidates":"1...5....)") !=
        std::string::npos);
}

TEST_CASE("A whole link is read, however it spells its cells") {
  const std::string site = "https://example.org/";
  const std::string cells = zeros(givens);
  checkAllGive(
      recordOf(givens),
      {site + cells + ".html", site + laidOut("/?????????", "0"), site + laidOut("-?????????", "."),
       site + "?p=" + laidOut("?", "+"), site + "?p=" + laidOut("?", "%20"),
       site + "?b=%5B" + laidOut("%5B?,?,?,?,?,?,?,?,?%5D,", "0") + "%5D",
       site + "?solution=" + solution + "&puzzle=" + cells, "See " + site + "rules and " + site + cells});
  const Strings cutShort = {site + "?bd=" + cells.substr(9) + "&solution=" + solution,
                            site + std::string(givens + 1) + ".html",
                            site + "#p=" + cells + "&v=1&d=56" + std::string(70, '0')};
  for (const std::string& cut : cutShort) {
    INFO(cut);
    CHECK(!readOne(cut));
  }
}

TEST_CASE("A page's styles, scripts and buttons do not hide its grid") {
  const std::string table = tableOf([](size_t cell) { return "<td title=\"a>1\">" + shown(givens[cell]); });
  const std::string cells = laidOut("<div>?</div>\n", "");
  checkAllGive(recordOf(givens),
               {"<style>\ntd { width: 2em, color: #000 }\n</style>\n" + table,
                "<script>\nf([1, /[/]);\n</script>\n" + table,
                "<div><div></div><div>" + cells + "</div><button>1</button><div>2</div></div>",
                "<div>" + laidOut("<button>?</button>", "") + "</div>",
                "<p>Help!<br>" + laidOut("? ? ? ? ? ? ? ? ?<br>", ".") + "Thanks</p>",
                "<div class=post>" + laidOut("????????? <br />\n", "0") + "</div>",
                laidOut("<div>????????? </div>", ".")});
}

TEST_CASE("Markdown's escapes, bullets and close-set bold type are taken off") {
  const auto bold = [](size_t cell) { return isGiven(cell) ? "**" + shown(givens[cell]) + "**" : "."; };
  checkAllGive(
      recordOf(givens),
      {laidOut("? ? ? ? ? ? ? ? ?\n", "\\_"), laidOut("?", "\\*"), laidOut("?????????\\\n", "."),
       laidOut("- ? ? ? ? ? ? ? ? ?\n", "."), laidOut("* ?????????\n", "0"), laidOut("?????????\n", bold),
       laidOut("? ? ? ? ? ? ? ? ?\n", "-"), std::string(givens) + "\n>!" + solution + "!<"});
}

TEST_CASE("Seven cells to a row of markup do not pass for nine") {
  const auto cell = [](size_t at) { return at % 9 < 7 ? "<td>" + shown(givens[at]) : ""; };
  CHECK(!readOne(tableOf(cell)));
}
