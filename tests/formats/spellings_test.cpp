// Spellings that the samples do not show, and slips that must not pass for another puzzle.
#include <catch2/catch_test_macros.hpp>
#include <map>

#include "formats/support.hpp"

using namespace pigeonhole;
using namespace pigeonhole::test;

namespace {

const char* const dotted =
    "....2.73.47......8..26..............7..43...163..1.52.2...........3....531....87.";
const char* const solved =
    "561824739473195268892673154189257346725436981634918527258761493947382615316549872";

/// Nine copies of a pattern, in which each `?` is the row's next cell and `@` is its number.
std::string rows(const std::string& pattern, const std::string& blank = ".") {
  std::string text;
  size_t cell = 0;
  for (char row = '1'; row <= '9'; ++row) {
    for (const char c : pattern) {
      const char value = c == '?' ? dotted[cell++] : c;
      text += c == '?' && value == '.' ? blank : std::string(1, c == '@' ? row : value);
    }
  }
  return text;
}

/// The same, with the nine cells parted by `separator`.
std::string rows(const std::string& before, const std::string& separator, const std::string& after,
                 const std::string& blank) {
  std::string pattern = before + "?";
  for (int cell = 1; cell < 9; ++cell) pattern += separator + "?";
  return rows(pattern + after, blank);
}

std::string withLine(const std::string& text, size_t at, const std::string& line, size_t replaces = 0) {
  Strings lines = split(text, '\n');
  lines.erase(lines.begin() + static_cast<ptrdiff_t>(at),
              lines.begin() + static_cast<ptrdiff_t>(at + replaces));
  lines.insert(lines.begin() + static_cast<ptrdiff_t>(at), line);
  std::string joined;
  for (const std::string& each : lines) joined += each + '\n';
  return joined;
}

std::string codesOf(const std::string& text) {
  std::string codes;
  for (const Result<Entry>& entry : readAll(text)) {
    codes += entry ? "ok " : entry.error().code + '@' + std::to_string(entry.error().line) + ' ';
  }
  return codes;
}

void checkAllRead(const Strings& spellings) {
  const std::string expected = R"({"givens":")" + std::string(dotted) + "\"}\n";
  for (const std::string& text : spellings) {
    INFO(text);
    CHECK(readingOf(text) == expected);
  }
}

}  // namespace

TEST_CASE("One line, however it is spaced, quoted or introduced") {
  const std::string line = dotted;
  const std::string zeros = replaced(line, ".", "0");
  checkAllRead({
      "Puzzle 12: " + line,
      "1. " + line + " (hard)",
      "**" + line + "**",
      "Can anyone solve " + line + "? Thanks",
      "Try " + zeros + ".",
      "请看" + line + "谢谢",
      "puzzle = \"" + line + "\";",
      "id,puzzle,solution\n7," + line + "," + solved,
      "solution\tpuzzle\n" + std::string(solved) + "\t" + line,
      line + "\nSolution:\n" + solved,
      "1\n" + line,
      replaced(line, ".", "。"),
      rows("? ? ? ? ? ? ? ? ? "),
      rows("??? ??? ??? ") + "10.1",
      rows("?????????,"),
      rows("????????? ", "-") + solved,
      rows("", ",", ",", "") + solved,
      rows("?????????|", "-"),
      rows("????????? / ", "*"),
      rows("? ? ? ? ? ? ? ? ?; ", "0"),
      rows("", ", ", ", ", "0"),
      "https://example.org/play?level=2&puzzle=" + zeros + "#top",
      "[this one](https://example.org/index.html#p=" + line + "&lang=en)",
      "#p=" + replaced(line, ".", "%2E"),
      "See https://example.org/rules first.\n" + line,
  });
}

TEST_CASE("Nine rows, with any frame, labels or comments") {
  const std::string columns = "    1 2 3   4 5 6   7 8 9\n";
  checkAllRead({
      rows("??? ??? ???\n", "x"),
      rows("> ? ? ?  ? ? ?  ? ? ?\n", "_"),
      rows("?????????\n", "*"),
      rows("? ? ? ! ? ? ? ! ? ? ? # row @\n"),
      rows("????????? @ of 9 checked\n"),
      rows("? ? ? ? ? ? ? ? ? @th row\n"),
      rows("Row @: ?????????\n"),
      rows("第@行：?????????\n", "□"),
      rows("@. ?????????\n", "0"),
      columns + rows("@ | ? ? ? | ? ? ? | ? ? ? |\n"),
      columns + rows("r@ | ? ? ? | ? ? ? | ? ? ? | @\n") + columns,
      rows("|| ? | ? | ? || ? | ? | ? || ? | ? | ? ||\n"),
      rows("| ? ? ? | ? ? ? | ? ? ? |\n", " "),
      rows("???|???|???\n", " "),
      withLine(rows("| ", " | ", " |\n", " "), 1, "|---|---|---|---|---|---|---|---|---|"),
      withLine(withLine(rows("?????????\n", "-"), 6, "---------"), 3, "---------"),
      withLine(rows("?????????\n"), 4, ""),
      withLine(rows("?????????\n"), 3, "(the middle band is the hard one)"),
      "20240115\n" + rows("?????????\n"),
      rows("? ? ? ? ? ? ? ? ?\n", "\xB7"),
      rows("?????????\n", "\xA3\xB0"),
      "\x1B[1m" + rows("?????????\x1B[0m\n"),
  });
}

TEST_CASE("Spreadsheets, with their headers and margins") {
  const std::string sheet = rows("", ",", "\n", "");
  checkAllRead({
      "sep=;\n" + rows("", ";", "\n", ""),
      "Sudoku 12,,,,,,,,\n" + sheet,
      "Sudoku 12,,,,,,,,\n,,,,,,,,\n" + sheet + ",,,,,,,,\n",
      rows("", ".000000000000000000e+00 ", ".000000000000000000e+00\n", "0"),
      "Sudoku" + std::string(80, ',') + "\n" + rows("", ",", ",", ""),
      "A,B,C,D,E,F,G,H,I\n" + sheet,
      "c1,c2,c3,c4,c5,c6,c7,c8,c9\n" + sheet,
      "1,2,3,4,5,6,7,8,9\n" + sheet,
      ",1,2,3,4,5,6,7,8,9\n" + rows("@,", ",", "\n", ""),
      sheet + "Total,17,11,2,13,6,0,20,12,14\n",
      rows("", ",", ",\n", ""),
      rows("\t\t", "\t", "\n", ""),
      rows("", ", ", "\n", ""),
      rows("", ",", ",checked\n", ""),
      rows("", ".0,", ".0\n", "0"),
      rows("\"", "\";\"", "\"\n", ""),
      rows("", "、", "\n", "0"),
  });
}

TEST_CASE("Lists in JSON and in code") {
  const std::string lists = rows("[", ", ", "],\n", "0");
  checkAllRead({
      lists,
      "A = [" + rows("", " ", ";\n", "0") + "];",
      "grid:\n" + rows("  - [", ", ", "]\n", "0"),
      "Input: board = [" + lists + "]\nOutput: [\"" + solved + "\"]",
      "np.array([" + lists + "], dtype=int)",
      "[" + rows("[", " ", "]\n", "0") + "]",
      "int board[9][9] = {\n" + rows("  {", ",", "}, // row @\n", "0") + "};",
      "grid = (\n" + rows("(", ", ", "),\n", "None") + ")",
      "let grid = vec![\n" + rows("vec!['", "','", "'],\n", ".") + "];",
      "[" + rows("\"?????????\",\n") + "]",
      "[" + rows("", ",", ",\n", "null") + "]",
      "{puzzle: [" + lists + "], level: 'hard'}",
      R"({"solution": ")" + std::string(solved) + R"(", "data": {"puzzle": ")" + dotted + "\"}}",
      "{\n \"steps\": [{\"text\": \"“]” }\"}],\n \"givens\": \"" + std::string(dotted) + "\"\n}",
  });
}

TEST_CASE("Decorations on pencil marks change nothing") {
  const std::string marks = fileAt("formats/good/marks-star-border.txt");
  for (const char* decorated :
       {"| abc378", "| A 378", "| 378 *", "| {378}", "| 37-8", "| @378#", "| 3(78)"}) {
    INFO(decorated);
    CHECK(readingOf(replaced(marks, "| 378", decorated)) == readingOf(marks));
  }
}

TEST_CASE("A slip is an error, and never another puzzle") {
  const std::string line = dotted;
  const std::string compact = rows("?????????\n");
  const std::string framed = rows("| ? ? ? | ? ? ? | ? ? ? |\n");
  const std::map<std::string, std::string> cases = {
      {line.substr(1) + " 5", "cell-count@1 "},
      {line + "1", "cell-count@1 "},
      {line.substr(0, 40) + "," + solved, "cell-count@1 "},
      {replaced(rows("????????? /"), "73. /47", "73 /.47"), "row-length@1 "},
      {replaced(rows("????????? "), "73. 47", "73 .47"), "row-length@1 "},
      {replaced(line, ".", "?"), "bad-character@1 "},
      {withLine(compact, 4, "7..4o...1", 1), "bad-character@5 "},
      {withLine(compact, 4, "........."), "row-count@1 "},
      {withLine(framed, 1, "| 4 7   | . . . | . . 8 |", 1), "row-length@2 "},
      {withLine(framed, 1, "| 4 7 | . . . . | . . 8 |", 1), "row-length@2 "},
      {withLine(framed, 1, "| 4 71 . | . . . | . . 8 |", 1), "bad-value@2 "},
      {withLine(rows("", ",", "\n", ""), 1, "4,7,,,,,,8", 1), "row-length@2 "},
      {withLine(rows("", ",", "\n", ""), 1, "n/a,7,,,,,,,8", 1), "bad-value@2 "},
      {withLine(rows("", ",", "\n", ""), 1, "Sudoku 12,,,,,,,,\n,,,,,,,,"), "row-count@1 "},
      {"[" + rows("[", ",", "],\n", "0"), "truncated@1 "},
      {compact + "\nI005\nI01\nI021\n", "bad-value@12 "},
      {"<opensudoku><name>a</name <game data='12'/></opensudoku>", "cell-count@1 "},
      {"#p=" + line + "&v=2&d=x", "unknown-version@0 "},
      {std::string(255, '.') + "G", "unsupported-size@1 "},
  };
  for (const auto& [text, codes] : cases) {
    INFO(text);
    CHECK(codesOf(text) == codes);
  }
}

TEST_CASE("Where two readings are possible, both are named") {
  const std::string sheet = withLine(rows("", ",", "\n", ""), 8, ",,,,,,,,", 1);
  CHECK(readingOf(",,,,,,,,\n" + sheet)
            .starts_with("ambiguous: Line 1: The grid could start on line 1 or on line 2"));
  CHECK(readingOf(",5" + std::string(80, ',')).starts_with("ambiguous: Line 1: There are 82 fields"));
  const std::string margins = replaced(rows(",?,?,?,?,?,?,?,?,\n", ""), "7", "");
  CHECK(readingOf(margins).starts_with("ambiguous: Line 1: The grid could start in field 1 or in field 2"));
}

TEST_CASE("A bad entry of a collection keeps its place") {
  const std::string line = std::string(dotted) + '\n';
  const std::string grid = rows("?????????\n");
  const std::string record = R"({"givens":")" + std::string(dotted) + "\"}\n";
  CHECK(codesOf(line + "oops\n" + line + "12345\n" + line + "123\n" + line) ==
        "ok no-grid@2 ok cell-count@4 ok no-grid@6 ok ");
  CHECK(codesOf("# set 1\n" + line + "# two\noops\n" + line + "\nbad again\n" + line) ==
        "ok no-grid@4 ok no-grid@7 ok ");
  CHECK(codesOf("Easy\n" + line + "Hard\n" + line + "Thanks.\n") == "ok ok ");
  CHECK(codesOf("quizzes,level\n" + line + "oops,3\n" + line) == "ok no-grid@3 ok ");
  CHECK(codesOf(grid + "\n" + grid.substr(10) + "\n" + grid) == "ok row-count@11 ok ");
  CHECK(codesOf(record + R"({"givens":"12","steps":[)" + "\n{\"a\":1}\n" + record) == "ok json-syntax@3 ok ");
  CHECK(codesOf(record + "{\"a\":1}\n" + record) == "ok no-grid@2 ok ");
  CHECK(readOne(line + line).error().code == "several-puzzles");
}

TEST_CASE("A player's conflicting digit still reads") {
  const Result<Entry> entry = readOne(":0000:x:+7" + std::string(dotted + 1) + ":::");
  REQUIRE(entry);
  CHECK(entry->puzzle.placed[0] == 7);
  CHECK(readOne("7" + std::string(dotted + 1)).error().code == "duplicate");
  CHECK(readOne("7" + std::string(dotted + 1), {.allowConflicts = true}));
}

TEST_CASE("Version 1 of our link stays readable") {
  const std::string link = "index.html#p=" + replaced(dotted, ".", "0") + "&v=1&d=5" + std::string(80, '0') +
                           "&m=0g15" + replaced(std::string(79, '?'), "?", "fv");
  const Result<Entry> entry = readOne(link);
  REQUIRE(entry);
  CHECK(entry->puzzle.placed[0] == 5);
  CHECK(entry->puzzle.marks.value_or(Marks{})[1] == DigitSet{Digit(0), Digit(2), Digit(5)});
  CHECK(formatNamed("link")->write(entry->puzzle) == link + '\n');
}

TEST_CASE("OpenSudoku's versions 1 and 4 hold notes too") {
  const auto notesIn = [](const std::string& version, const std::string& cell) {
    const std::string data = "version: " + version + "\n" + replaced(std::string(81, '?'), "?", cell);
    return readOne("<opensudoku><game data='" + data + "'/></opensudoku>")
        ->puzzle.marks.value_or(Marks{})[80];
  };
  CHECK(notesIn("1", "0|1,3,|1|") == DigitSet{Digit(0), Digit(2)});
  CHECK(notesIn("4", "0|1|4|1|") == DigitSet{Digit(0), Digit(2)});
}

TEST_CASE("A program without zlib says that it lacks it") {
  const std::string reading = readingOf(fileAt("formats/reported/sudoku-coach-state.txt"));
  CHECK(reading.starts_with("unknown-format: "));
  CHECK(reading.find("built without zlib") != std::string::npos);
}
