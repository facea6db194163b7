#include "formats/reading/one_line.hpp"

#include <algorithm>

#include "formats/reading/cells.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/links.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/struck.hpp"
#include "formats/reading/tokens.hpp"

namespace pigeonhole::reading {
namespace {

/// Fewer cells than this are a row, or a number in prose.
constexpr int shortestRun = 20;
/// From here on a run of cells cannot be a part of a puzzle in groups.
constexpr int mostOfAPuzzle = 55;

/// A long token of cell marks, with a few slips at most. Hashes and ids have more letters, and rules no
/// digit.
bool isRun(std::string_view token) {
  const int length = lengthInCharacters(token);
  if (length < shortestRun) return false;
  if (countOf(token, isNumeral) == 0)
    return madeOf(token, "0") || (length == Cell::count && madeOf(token, "._xX"));
  if (contains(token, "+-") && contains(token, "-+")) return length > Cell::count;
  const int slips = length - countOf(token, isCellMark) - countOf(token, '+');
  if (length == 16 * 16 || length == 25 * 25) return slips * 2 < length;
  // One stray character many times over is another way to write a blank, worth an error that names it.
  const size_t stray = token.find_first_not_of("123456789");
  if (length == Cell::count && stray != nowhere && countOf(token, token[stray]) == slips) return true;
  return slips <= (length < mostOfAPuzzle ? 1 : length / 8);
}

/// 81 cells without what clings to them in prose: Chinese words, the stars of bold type, punctuation.
std::string_view withoutProse(std::string_view token) {
  std::string_view cells = upTo(token, "#?!");
  while (!cells.empty() && !isAscii(cells.front())) cells.remove_prefix(1);
  cells = cells.substr(0, std::ranges::find_if_not(cells, isAscii) - cells.begin());
  if (countOf(cells, '*') == 4 && cells.starts_with("**") && cells.ends_with("**")) cells = trim(cells, "*");
  if (countOf(cells, '.') == 1 && cells.ends_with('.') && cells.size() > Cell::count) cells.remove_suffix(1);
  return cells.size() == Cell::count ? cells : token;
}

Texts runsIn(std::string_view line) {
  Texts runs;
  for (std::string_view token : tokensOf(line, " \t,;:|\"'()[]{}<>=")) {
    token = withoutProse(bareField(token));
    if (!contains(token, "/") && isRun(token)) runs.push_back(token);
  }
  return runs;
}

/// The first run is the puzzle, unless it is the solution of the second.
Result<Puzzle> puzzleOfRuns(const Texts& runs, std::string_view line) {
  Result<Puzzle> first = puzzleOfCharacters(runs[0]);
  if (!first) return first;
  const std::string_view triples = triplesAfter(line.substr(runs[0].data() + runs[0].size() - line.data()));
  if (!triples.empty()) return importTriples(*first, triples);
  if (runs.size() == 1 || !madeOf(runs[0], "123456789")) return first;
  Result<Puzzle> second = puzzleOfCharacters(runs[1]);
  if (!second) return first;
  Puzzle solved = *second;
  return setPlaced(solved, first->givens) ? first : second;
}

Attempt readFields(std::string_view line) {
  const char delimiter = delimiterOf(line, mostOfAPuzzle);
  if (delimiter == 0) return std::nullopt;
  Texts fields = sheetFieldsOf(trim(withoutComment(line), " []{}()"), delimiter);
  if (std::ranges::count_if(fields, isWord) * 2 > std::ssize(fields)) return std::nullopt;
  const auto isTitleField = [](std::string_view field) { return field.empty() || isWord(field); };
  if (std::ranges::all_of(fields, isTitleField)) return std::nullopt;
  if (isWord(fields.front()) && fields.size() > Cell::count) fields.erase(fields.begin());
  if (fields.size() <= Cell::count) return puzzleOfCells(fields);
  // One empty field too many is a trailing delimiter, unless it could as well be a leading one.
  if (fields.size() == Cell::count + 1 && fields.back().empty()) {
    const bool mayLead = fields.front().empty() && obeysRules({fields.begin() + 1, fields.end()});
    if (mayLead) return problem("ambiguous.fields");
    fields.pop_back();
  } else if (isWord(fields[Cell::count])) {
    fields.resize(Cell::count);
  }
  return puzzleOfCells(fields);
}

Attempt readSpacedField(std::string_view line) {
  if (line.size() < mostOfAPuzzle) return std::nullopt;
  for (const std::string_view field : tokensOf(line, "\"',;:=\t|<>")) {
    if (field.size() < mostOfAPuzzle || !isOneOf(' ', field) || !madeOf(field, " /123456789")) continue;
    if (Attempt spaced = importSpacedField(field, line)) return spaced;
  }
  return std::nullopt;
}

/// Nine groups of candidates can have as many characters as a puzzle, but they ascend and have no blanks.
bool isWholePuzzle(const Texts& tokens) {
  int marks = 0;
  int numerals = 0;
  int blanks = 0;
  for (std::string_view token : tokens) {
    token = bareField(token);
    marks += countOf(token, isCellMark);
    numerals += countOf(token, isNumeral);
    blanks += countOf(token, [](char c) { return isOneOf(c, ".0_xX"); });
  }
  if (numerals == 0) return blanks == Cell::count && marks == blanks;
  if (tokens.size() > 26) return true;
  if (marks < 26 || numerals < 4) return false;
  return blanks >= 10 || marks - numerals >= 25 || (marks >= 70 && !std::ranges::all_of(tokens, isAscending));
}

/// Drops what follows the 81st cell, unless it looks like more of the same.
void dropTail(Texts& tokens) {
  int cells = 0;
  for (size_t at = 0; at + 1 < tokens.size(); ++at) {
    cells += lengthInCharacters(tokens[at]);
    if (cells == Cell::count && tokens[at + 1].size() != tokens[at].size()) tokens.resize(at + 1);
  }
}

/// Groups mark the rows, so one that runs across the end of a row means a cell too few or too many.
std::vector<Texts> rowsOfGroups(const Texts& tokens) {
  std::vector<Texts> rows(1);
  for (const std::string_view token : tokens) {
    const Texts cells = charactersOf(token);
    if (rows.back().size() + (cells.size() / 2) > 9 || rows.back().size() >= 9) rows.emplace_back();
    for (const std::string_view cell : cells) {
      if (rows.back().size() == 9 && cells.size() % 9 == 0) rows.emplace_back();
      rows.back().push_back(cell);
    }
  }
  return rows;
}

std::vector<Texts> rowsBetween(std::string_view line, char separator) {
  std::vector<Texts> rows;
  for (const std::string_view piece : tokensOf(line, {&separator, 1})) {
    Texts row;
    for (const std::string_view token : cellTokensOf(piece)) {
      for (const std::string_view cell : charactersOf(token)) row.push_back(cell);
    }
    rows.push_back(std::move(row));
  }
  return rows;
}

std::string_view withoutTitle(std::string_view line) {
  const size_t end = line.find_first_of(":=");
  const Texts title = tokensOf(line.substr(0, end), spaces);
  return end != nowhere && !title.empty() && isWord(title[0]) ? line.substr(end + 1) : line;
}

/// Cells in groups, or each by itself.
Attempt readGroups(std::string_view line) {
  Texts tokens = cellTokensOf(line);
  if (!isWholePuzzle(tokens)) return std::nullopt;
  const bool candidateRows =
      tokens.size() == Cell::count &&
      std::ranges::all_of(tokens, [](std::string_view one) { return one.size() == 9; });
  if (tokens.size() == Cell::count && !candidateRows && !contains(line, "/") && !contains(line, ";")) {
    return puzzleOfCells(tokens);
  }
  dropTail(tokens);
  const char* end = tokens.back().data() + tokens.back().size();
  line = line.substr(0, end - line.data());
  std::vector<Texts> rows = rowsOfGroups(tokens);
  for (const char separator : {'/', ';'}) {
    if (countOf(line, separator) == 8) rows = rowsBetween(line, separator);
  }
  std::string joined;
  for (const std::string_view token : tokens) joined += token;
  const int count = lengthInCharacters(joined);
  const bool marksRows = rows.size() == 9 && std::ssize(tokens) < mostOfAPuzzle;
  if (count == Cell::count || marksRows) return puzzleOfRows(rows);
  return puzzleOfCharacters(joined);
}

Attempt readSeparatedCells(std::string_view line) {
  line = withoutTitle(line);
  Attempt fields = readFields(line);
  return fields ? fields : readGroups(line);
}

}  // namespace

Result<Entry> entryOf(Result<Puzzle> puzzle, int64_t line, bool nineRows) {
  if (puzzle) return Entry{*puzzle, line, nineRows};
  if (puzzle.error().line == 0) puzzle.error().line = line;
  return std::move(puzzle.error());
}

bool isFull(const Grid& grid) { return std::ranges::find(grid, 0) == grid.end(); }

bool obeysRules(const Texts& cells) {
  const Result<Puzzle> puzzle = puzzleOfCells(cells);
  return puzzle && !conflictAmong(puzzle->givens);
}

bool isAscending(std::string_view token) {
  std::string digits(upTo(token, "-"));
  std::erase_if(digits, [](char c) { return !isNumeral(c); });
  return std::ranges::is_sorted(digits);
}

Attempt readOneLine(std::string_view line) {
  if (Attempt library = readLibraryLine(trim(line))) return library;

  const std::string_view link = linkIn(line);
  const Texts runs = runsIn(link.empty() ? line : line.substr(0, link.data() - line.data()));
  if (Attempt spaced = runs.empty() || madeOf(runs[0], "123456789") ? readSpacedField(line) : std::nullopt)
    return spaced;
  if (!runs.empty() && lengthInCharacters(runs[0]) >= mostOfAPuzzle) {
    // The run may be the solution, after a puzzle in groups.
    Attempt earlier =
        readSeparatedCells(line.substr(0, std::max<size_t>(runs[0].data() - line.data(), 1) - 1));
    return earlier ? earlier : puzzleOfRuns(runs, line);
  }
  if (!link.empty()) {
    if (Attempt linked = readLink(link)) return linked;
    const Texts later = runsIn(line.substr(link.data() + link.size() - line.data()));
    if (!later.empty()) return puzzleOfRuns(later, line);
  }
  Attempt separated = readSeparatedCells(line);
  if (runs.empty() || (separated && *separated)) return separated;
  return puzzleOfRuns(runs, line);
}

}  // namespace pigeonhole::reading
