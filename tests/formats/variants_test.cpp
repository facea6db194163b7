// The formats of docs/variant-formats.md. The samples hold one killer and one jigsaw, each in every format.
#include <catch2/catch_test_macros.hpp>
#include <map>

#include "formats/limits.hpp"
#include "formats/support.hpp"
#include "formats/variants/lz_string.hpp"
#include "formats/variants/writers.hpp"
#include "grid/random.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;
using importing::pack;

namespace {

constexpr ReadOptions withVariants{.variants = true};
constexpr std::string_view classicLine =
    "91.......2..183.9...5.......4.658...8..4..........93.......6..55..34..8..69.2..3.";

std::string sample(const std::string& name) { return fileAt("variant-formats/" + name); }

/// For each entry `line:record`, `line:classic`, or the error's code and sentence.
std::string variantsIn(const std::string& text) {
  std::string lines;
  for (const Result<Entry>& entry : readAll(text, withVariants)) {
    if (entry) lines += std::to_string(entry->line) + ':';
    lines += !entry ? summaryOf(entry) : entry->isVariant() ? entry->imported->record.dump() : "classic";
    lines += '\n';
  }
  return lines;
}

std::string written(const std::string& text, std::string_view format) {
  const Result<Entry> entry = readOne(text, withVariants);
  if (!entry) return summaryOf(entry);
  const Result<std::string> out = convertEntry(*entry, *formatNamed(format));
  return out ? *out : out.error().code;
}

std::string warningsAbout(const std::string& text) {
  const Result<Entry> entry = readOne(text, withVariants);
  REQUIRE(entry);
  std::string codes;
  for (const Error& warning : entry->imported->warnings) codes += warning.code + ' ';
  return codes;
}

/// A 4×4 object whose first row is given, with more keys.
std::string small(const std::string& firstRow, const std::string& more = "") {
  return R"({"size":4,"grid":[[)" + firstRow + "],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]" + more + "}";
}
std::string smallWith(const std::string& more) { return small("{},{},{},{}", ',' + more); }

std::string padLink(const std::string& more) {
  return "https://sudokupad.app/scl" + pack("{ce:[[{v:1},,,],[,,,],[,,,],[,,,]]" + more + '}');
}
std::string padBoxes() {
  return ",re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],"
         "[[2,2],[2,3],[3,2],[3,3]]]";
}

/// A valid grid with two cells of every three filled, a row a string.
Strings patternRows(int size, int height, const std::function<std::string(int)>& symbol) {
  Strings rows(size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int digit = (((row % height * size / height) + (row / height) + column) % size) + 1;
      rows[row] += symbol((row + (2 * column)) % 5 == 0 ? 0 : digit);
    }
  }
  return rows;
}

std::string joined(const Strings& pieces, const std::string& ending) {
  std::string text;
  for (const std::string& piece : pieces) text += piece + ending;
  return text;
}

}  // namespace

TEST_CASE("lz-string packs as the original does, and unpacks whatever it packs") {
  CHECK(pack("Hello, world") == "BIUwNmD2A0AEDukBOYAmQ===");
  Random random(19);
  const Strings pieces = {"a", "a", "b", "ab", "é", "数", "😀", "{"};
  for (int round = 0; round < 300; ++round) {
    std::string text;
    for (int at = 0; at < round; ++at) text += pieces[random.below(1 + (round % 8))];
    const importing::Unpacked unpacked = importing::unpack(pack(text), maxPuzzleBytes);
    REQUIRE(unpacked.ending == importing::Unpacked::Ending::Whole);
    REQUIRE(unpacked.text == text);
  }
}

TEST_CASE("Every format of a killer or a jigsaw gives the same object") {
  const std::map<std::string, Strings> formats = {
      {"killer",
       {"arrows", "fpuzzles", "scl", "solo", "sudokupad", "sudokuwiki", "sudokuwiki-packed", "sumocue"}},
      {"jigsaw", {"162", "scl", "solo", "spaced", "sudokuwiki"}}};
  for (const auto& [kind, names] : formats) {
    const std::string expected = parseJson(sample(kind + ".json"))->dump() + '\n';
    CHECK(written(sample(kind + ".json"), "fpuzzles") == expected);
    for (const std::string& name : names) {
      const std::string text = sample(std::string(kind).append("-").append(name).append(".txt"));
      INFO(kind << " as " << name);
      CHECK(written(text, "fpuzzles") == expected);
      CHECK(written("\xEF\xBB\xBF# A comment\r\nToday's puzzle\r\n  " + replaced(text, "\n", " \r\n"),
                    "fpuzzles") == expected);
      CHECK(written("[\"" + replaced(text, "\n", "\"]"), "fpuzzles") == expected);
      CHECK(warningsAbout(text).empty());
      CHECK(readingOf(text).starts_with("variant: "));
    }
  }
}

TEST_CASE("A variant never reaches a caller who did not ask for one") {
  const std::string solved = R"(,"solution":[)" + joined(Strings(80, "1"), ",") + "1]}";
  CHECK(readingOf(replaced(sample("killer.json"), "}\n", solved))
            .starts_with("variant: Line 1: This is a variant"));
  CHECK(readingOf(sample("size-4x4.txt")).starts_with("unsupported-size: Line 1: This is a 4x4"));
  for (const char* page : {"sudokux.aspx", "windoku.aspx"}) {
    const std::string link =
        std::string("https://www.sudokuwiki.org/") + page + "?bd=" + std::string(classicLine);
    CHECK(readingOf(link).starts_with("variant: "));
  }
}

TEST_CASE("A classic puzzle in a new format is an ordinary entry") {
  const std::string line(classicLine);
  const std::string expected = readingOf(line);
  const std::string object = written(line, "fpuzzles");
  for (const std::string& text :
       {object, written(line, "fpuzzles-link"),
        replaced(object, "]]}", R"(]],"killercage":[],"antiking":false})"),
        R"({"version":2,"puzzle":)" + object + "}",
        line + "111222333111222333111222333444555666444555666444555666777888999777888999777888999",
        std::string("3x3:9_1g2b1_8_3a9c5g4a6_5_8c8b4j9_3g6b5_5b3_4b8b6_9a2b3a"), "3x3:" + line,
        "A killer of a puzzle: https://www.sudokuwiki.org/sudoku.htm?bd=" + line}) {
    INFO(text);
    CHECK(readingOf(text) == expected);
  }
  for (const char* cell : {R"({"region":null})", R"({"region":1})", R"({"givenPencilMarks":[3,8]})"})
    CHECK(readingOf(std::string(object).replace(object.find("{}"), 2, cell)).starts_with("variant: "));
}

TEST_CASE("The player's digits and centre marks are the position, and corner marks are not") {
  const std::string game =
      small(R"({"value":1,"given":true},{"value":2},{"centerPencilMarks":[3,4]},{"cornerPencilMarks":[3]})");
  const Json record = *parseJson(written(game, "json"));
  CHECK(record["placed"].dump() == R"(["2r1c2"])");
  CHECK(record["struck"].dump() == R"(["1r1c3","2r1c3"])");
  CHECK(record["puzzle"].dump() == small(R"({"value":1,"given":true},{},{},{"cornerPencilMarks":[3]})"));
  CHECK(written(record.dump(), "fpuzzles") == game + '\n');
  CHECK(written(written(game, "fpuzzles-link"), "fpuzzles") == game + '\n');
  CHECK(written(replaced(replaced(game, ":4,", ":4.0,"), ":2}", ":2.0}"), "fpuzzles") == game + '\n');
  CHECK(written(game, "grid") == "cannot-hold");
  CHECK(written(sample("killer.json"), "line") == "cannot-hold");
  CHECK(written(sample("jigsaw.json"), "rows") == "cannot-hold");
}

TEST_CASE("A link survives what addresses do to it") {
  int collapsed = 0;
  for (int round = 0; round < 40; ++round) {
    Random random(round);
    std::string title;
    for (int at = 0; at < 600; ++at) title += static_cast<char>('a' + random.below(26));
    // Characters with long runs of ones, which become slashes.
    for (const char* ones : {"\u7FFF", "\uBFFF", "\u3FFF"})
      title.insert(title.find_first_of("abc", random.below(500)), ones);
    const std::string object = smallWith(R"("title":")" + title + '"');
    const std::string payload = pack(object);
    collapsed += payload.find("//") != std::string::npos ? 1 : 0;
    for (const std::string& link :
         {"sudokupad.app/fpuz" + replaced(replaced(payload, "//", "/"), "//", "/"),
          "www.f-puzzles.com/?load=" + replaced(payload, "+", " "), payload,
          "Try [this](https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" +
              replaced(replaced(payload, "/", "%2F"), "+", "%2b") + "&setting-nogrid=1)."}) {
      REQUIRE(written(link, "fpuzzles") == object + '\n');
    }
  }
  CHECK(collapsed >= 10);
}

TEST_CASE("Drawings and prose that may hold a rule give a warning") {
  const std::string line = R"([{"lines":[["R1C1","R1C2"]]}])";
  CHECK(warningsAbout(smallWith(R"("line":)" + line)) == "unread-drawing ");
  CHECK(warningsAbout(smallWith(R"("line":)" + line + R"(,"renban":)" + line)).empty());
  CHECK(warningsAbout(smallWith(R"("circle":[{"cells":["R1C1"],"fromConstraint":"Lockout"}])")).empty());
  CHECK(warningsAbout(smallWith(R"("cage":[{"value":"msgcorrect: Well done"},{"value":"FOW"}])")).empty());
  CHECK(warningsAbout(smallWith(R"("cage":[{"cells":["R1C1"],"value":"7"}])")) == "unread-drawing ");
  CHECK(warningsAbout(smallWith(R"("ruleset":"Normal Sudoku rules apply.")")).empty());
  CHECK(warningsAbout(smallWith(R"("ruleset":"Grey lines are renbans.")")) == "unread-prose ");
  CHECK(warningsAbout(small(R"({"fortress":true},{},{},{})")) == "unread-drawing ");

  CHECK(warningsAbout(padLink(padBoxes())).empty());
  CHECK(warningsAbout(padLink("")) == "unread-drawing ");
  CHECK(warningsAbout(padLink(padBoxes() + ",l:[{c:CFCFCF,wp:[[0.5,0.5],[1.5,0.5]]}]")) == "unread-drawing ");
  CHECK(warningsAbout(padLink(padBoxes() + ",metadata:{rules:'Knights differ'}")) == "unread-prose ");
  const std::string repeating = padLink(padBoxes() + ",ca:[{ce:[[0,1],[1,2]],v:4,unique:f}]");
  CHECK(warningsAbout(repeating) == "unread-drawing ");
  CHECK(written(repeating, "fpuzzles").find("killercage") == std::string::npos);
  CHECK(written(padLink(padBoxes() + ",ca:[{v:'antiknight: true'}]"), "fpuzzles")
            .ends_with("\"antiknight\":true}\n"));
}

TEST_CASE("Solo's boxes, diagonals and long runs of open borders are read") {
  CHECK(written("2x2x:1o", "fpuzzles") ==
        small(R"({"value":1,"given":true},{},{},{})", R"(,"diagonal+":true,"diagonal-":true)") + '\n');
  CHECK(written("2x3:zj", "fpuzzles").find("region") == std::string::npos);
  CHECK(
      written("3x2:zj", "fpuzzles").starts_with(R"({"size":6,"grid":[[{},{},{"region":1},{},{"region":2})"));
  // Each row is a region: 30 open borders, and then 31 walls.
  const std::string walls(30, '_');
  CHECK(written("6j:zj,ze" + walls, "fpuzzles").starts_with(R"({"size":6,"grid":[[{},{},{},{"region":0})"));
  CHECK(written("6j:zj,zd" + walls, "fpuzzles") == written("6j:zj,ze" + walls, "fpuzzles"));
}

TEST_CASE("Lines and grids of other sizes read the same however they are spelled") {
  const auto letter = [](int digit) { return std::string(1, ".123456789ABCDEFG"[digit]); };
  for (const auto& [size, height] : std::map<int, int>{{4, 2}, {6, 2}, {8, 2}, {10, 2}, {12, 3}, {16, 4}}) {
    const Strings rows = patternRows(size, height, letter);
    const Strings spaced = patternRows(size, height, [](int digit) { return ' ' + std::to_string(digit); });
    Strings sheet =
        patternRows(size, height, [](int digit) { return (digit == 0 ? "" : std::to_string(digit)) + ';'; });
    for (std::string& row : sheet) row.pop_back();
    Strings banded = rows;
    for (int row = 0; row < size; row += height) banded[row].insert(0, "------------\n\n");
    const std::string list = "[[" + replaced(replaced(joined(spaced, "],["), "[ ", "["), " ", ",").substr(1);
    const std::string line = joined(rows, "") + '\n';
    for (const std::string& text :
         {line, "Easy " + replaced(line, ".", "0"), joined(rows, "\n"), joined(spaced, "\r\n"),
          joined(spaced, ""), joined(sheet, "\n"), "Puzzle 1\n" + joined(banded, "\n"),
          list.substr(0, list.size() - 2) + "]"}) {
      INFO(text);
      CHECK(written(text, "line") == line);
    }
  }
  const std::string line = joined(patternRows(16, 4, letter), "") + '\n';
  for (const std::string_view symbols : {".0123456789abcdef", ".ABCDEFGHIJKLMNOP"}) {
    const std::string text =
        joined(patternRows(16, 4, [&](int digit) { return std::string(1, symbols[digit]); }), "\n");
    CHECK(written(text, "line") == line);
    CHECK(warningsAbout(text) == "renumbered ");
  }
  CHECK(written(sample("size-4x4.txt"), "line") == "1..4.4....4.4..1\n");
  CHECK(written(joined(Strings(6, "..|..|.."), "\n"), "fpuzzles") == written("3x2:zj", "fpuzzles"));
}

TEST_CASE("A classic puzzle with cells missing gets its count, and never passes for a smaller grid") {
  const std::string sparse =
      "......1.2..3..4......5.6.......1....7.......3.....86.....2.1...4......5...6......";
  for (const std::string& line : {std::string(classicLine), sparse}) {
    for (const size_t count : {16, 25, 36, 49, 64}) {
      for (const std::string& part : {line.substr(0, count), line.substr(line.size() - count)}) {
        INFO(part);
        CHECK(variantsIn(part).starts_with("cell-count: Line 1: The puzzle has " + std::to_string(count)));
      }
    }
  }
  std::string corner;
  for (size_t row = 0; row < 8; ++row) corner += sparse.substr(row * 9, 8) + '\n';
  CHECK(variantsIn(corner).starts_with("row-count: Line 1: The grid has 8 rows"));
}

TEST_CASE("In a mixed collection each entry keeps its line, wherever the stream is cut") {
  const std::string line = std::string(classicLine) + '\n';
  const std::string text = line + sample("size-4x4.txt") + sample("size-4x4.txt") + line +
                           sample("killer-solo.txt") + "2x2:zz\n\n" + sample("size-6x6.txt") +
                           "\n21............42\n" + line;
  std::string places;
  for (const std::string& entry : split(variantsIn(text), '\n'))
    places += entry.substr(0, entry.find(':')) + ' ';
  CHECK(places == "1 2 6 10 11 cell-count 15 25 26 ");
  for (const size_t chunk : {1, 7, 82}) {
    std::string streamed;
    Reader reader(
        [&](Result<Entry>& entry) {
          streamed += (entry ? std::to_string(entry->line) : entry.error().code) + ' ';
        },
        withVariants);
    for (size_t at = 0; at < text.size(); at += chunk) reader.feed(std::string_view(text).substr(at, chunk));
    reader.finish();
    CHECK(streamed == places);
  }
}

TEST_CASE("Bad input in the formats for variants names its cause and its place") {
  const std::string record = R"({"version":2,"puzzle":)" + small(R"({"value":1,"given":true},{},{},{})");
  const std::string wiki = "https://www.sudokuwiki.org/";
  const std::string arrows = sample("killer-arrows.txt");
  const std::map<std::string, Strings> cases = {
      {R"({"size":25,"grid":[]})", {"unsupported-size:", "25x25", "16x16"}},
      {"5x5:a", {"unsupported-size:", "25x25"}},
      {joined(Strings(20, "1 . 20 . 19 . . . 11 . . . . . . . . . . ."), "\n"),
       {"unsupported-size:", "20x20"}},
      {R"({"size":4,"grid":[[{}]]})", {"row-count:", "1 row;", "4 are"}},
      {small("{},{},{}"), {"row-length:", "row 1 has 3 cells"}},
      {small(R"({},{"value":5,"given":true},{},{})"), {"bad-value:", "5 at r1c2", "1 to 4"}},
      {small("{},{},7,{}"), {"bad-puzzle:", "r1c3"}},
      {"{size: 4, grid: [[{}]]}", {"bad-puzzle:", "strict JSON"}},
      {record + R"(,"placed":["5r1c2"]})", {"bad-record:", "5r1c2", "placed"}},
      {record + R"(,"placed":["2r1c1"]})", {"state-conflict:", "r1c1"}},
      {record + R"(,"placed":["2r1c2","3r1c2"]})", {"bad-record:", "two digits in r1c2"}},
      {record + R"(,"struck":"2r1c2"})", {"bad-record:", "struck"}},
      {replaced(record, ":2,", ":3,") + "}", {"unknown-version:", "'3'"}},
      {sample("killer-fpuzzles.txt").substr(0, 300), {"bad-link:", "cut short"}},
      {"f-puzzles.com/?load=" + pack(R"({"title":")" + std::string(maxPuzzleBytes, 'a')),
       {"too-large:", "1 MiB"}},
      {"https://f-puzzles.com/?id=abcdefgh", {"link-without-puzzle:", "only an id", "?load="}},
      {"https://sudokupad.app/sclNabc12", {"link-without-puzzle:", "only an id", "long link"}},
      {"https://sudokumaker.app/?puzzle=abc", {"unknown-format:", "Export"}},
      {padLink(",ca:[{ce:[[0,4]],v:3}]"), {"bad-puzzle:", "Item 1", "cages", "[0,4]"}},
      {padLink(",re:[[[0,0]],[[0,0]],[[1,1]]]"), {"bad-puzzle:", "r1c1 is in two regions"}},
      {"3x3k#12345", {"link-without-puzzle:", "seed"}},
      {"2x2:1n", {"cell-count:", "15 cells", "16"}},
      {"2x2k:p,__a", {"bad-id:", "2 parts", "3"}},
      {"4j:p,abc", {"bad-id:", "walls 'abc'"}},
      {"2x2:1N?", {"bad-id:", "'N'"}},
      {"2x2k:p,x,1_2n", {"bad-puzzle:", "starts at r1c1", "r1c2"}},
      {wiki + "jigsaw.aspx?shape=4&bd=" + std::string(classicLine), {"link-without-puzzle:", "shape"}},
      {wiki + "killersudoku.aspx?bd=L9B1234", {"unknown-format:", "L9B"}},
      {wiki + "killersudoku.aspx?bd=1122", {"bad-link:", "no sums"}},
      {"3x3::k:513:513:", {"cell-count:", "2 cells", "81"}},
      {"3x3:w:k:513:", {"unknown-format:", "'w'"}},
      {"^" + arrows.substr(1), {"bad-puzzle:", "r1c1"}},
      {arrows.substr(1), {"cell-count:", "80 cells"}},
      {"Title\n1..4\n.4.\n..4.\n4..1\n", {"row-length:", "Line 3", "row 2 has 3 cells; 4"}},
      {"1..4\n.4..\n\n..7.\n4..1\n", {"bad-value:", "Line 4", "7 at r3c3"}},
      {"1..4\n.4..\n..4.\n", {"row-count:", "3 rows; 4"}},
  };
  for (const auto& [text, wanted] : cases) {
    const std::string reading = variantsIn(text);
    INFO(text.substr(0, 200) << " gives " << reading.substr(0, 200));
    for (const std::string& fact : wanted) CHECK(reading.find(fact) != std::string::npos);
    const Result<Entry> entry = readOne(text, withVariants);
    REQUIRE(!entry);
    CHECK(describe(entry.error(), Language::SimplifiedChinese).ends_with("。"));
    CHECK(describe(entry.error(), Language::TraditionalChinese).ends_with("。"));
  }
}
