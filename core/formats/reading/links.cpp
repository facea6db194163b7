#include "formats/reading/links.hpp"

#include <algorithm>

#include "formats/reading/cells.hpp"
#include "formats/reading/problems.hpp"

namespace pigeonhole::reading {
namespace {

constexpr size_t pairedLength = size_t{2} * Cell::count;

Error wrongLength(size_t cells) {
  return problem(cells < Cell::count ? "cell-count.link" : "cell-count", {{"count", cells}});
}

/// Whether the text is cells, with a slip or two, and not some other program's code for them.
bool isSpelledOut(std::string_view text) {
  return static_cast<size_t>(countOf(text, isCellMark) + countOf(text, ',')) + 2 >= text.size();
}

Result<Puzzle> puzzleOfLinkCells(std::string_view cells) {
  if (countOf(cells, ',') > 8) {
    const Texts fields = fieldsOf(cells, ',');
    return fields.size() == Cell::count ? puzzleOfCells(fields) : wrongLength(fields.size());
  }
  // A link at the end of a sentence takes the full stop with it.
  if (cells.size() == Cell::count + 1 && cells.back() == '.' && countOf(cells, '.') == 1)
    cells.remove_suffix(1);
  Result<Puzzle> puzzle = puzzleOfCharacters(withDotsForSpaces(cells, Cell::count));
  if (puzzle || puzzle.error().code != "cell-count") return puzzle;
  if (!isSpelledOut(cells) || cells.size() > Cell::count + 9) return problem("unknown-format");
  return wrongLength(lengthInCharacters(cells));
}

constexpr int maskCount = 1 << Digit::count;

Result<Puzzle> puzzleOfOwnLink(std::string_view link, std::string_view givens) {
  Result<Puzzle> puzzle = puzzleOfLinkCells(givens);
  const auto version = parameterIn(link, "v");
  if (!puzzle || !version) return puzzle;
  if (*version != "1") return problem("unknown-version", {{"version", *version}});
  if (const auto text = parameterIn(link, "d")) {
    const Result<Puzzle> digits = puzzleOfLinkCells(*text);
    if (!digits) return digits.error();
    if (auto fault = setPlaced(*puzzle, digits->givens)) return std::move(*fault);
  }
  if (const auto text = parameterIn(link, "m")) {
    const auto masks = numbersOfPairs(*text, 32, maskCount);
    if (!masks) return masks.error();
    Marks& marks = puzzle->marks.emplace();
    for (const Cell cell : all<Cell>) marks[cell.index] = DigitSet::ofBits((*masks)[cell.index]);
  }
  return puzzle;
}

/// SudokuWiki: 1 to 9 is a given, 10 to 18 a player's digit, and the rest a mask of candidates.
Result<Puzzle> puzzleOfS9b(std::string_view text) {
  const auto numbers = numbersOfPairs(text, 36, 18 + maskCount);
  if (!numbers) return numbers.error();
  Puzzle puzzle;
  Marks notes;
  for (const Cell cell : all<Cell>) {
    const int number = (*numbers)[cell.index];
    if (number <= 9) {
      puzzle.givens[cell.index] = number;
    } else if (number <= 18) {
      puzzle.placed[cell.index] = number - 9;
    } else {
      notes[cell.index] = DigitSet::ofBits(number - 18);
    }
  }
  setNotes(puzzle, notes);
  return puzzle;
}

/// Sudoku Exchange: each character is a digit and the number of blanks after it.
std::string expanded(std::string_view text) {
  constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  std::string cells;
  for (const char c : text) {
    const size_t number = alphabet.find(c);
    cells += number == nowhere ? c : alphabet[number % 10];
    if (number != nowhere) cells.append(number / 10, '0');
  }
  return cells;
}

bool looksLikeCells(std::string_view text) { return text.size() >= 40 && isSpelledOut(text); }

}  // namespace

std::string percentDecoded(std::string_view link) {
  std::string text;
  while (!link.empty()) {
    const bool escaped = link.front() == '%' && link.size() >= 3;
    const std::optional<int> byte = escaped ? numberIn(link.substr(1, 2), 16) : std::nullopt;
    text += byte ? static_cast<char>(*byte) : link.front();
    link.remove_prefix(byte ? 3 : 1);
  }
  return text;
}

std::optional<std::string_view> parameterIn(std::string_view link, std::string_view name) {
  for (const std::string_view pair : tokensOf(link, "?#&;")) {
    if (upTo(pair, "=") == name && pair.size() > name.size()) return pair.substr(name.size() + 1);
  }
  return std::nullopt;
}

Result<std::vector<int>> numbersOfPairs(std::string_view text, int base, int limit) {
  if (text.size() != pairedLength)
    return wrongLength((text.size() + (text.size() > pairedLength ? 1 : 0)) / 2);
  std::vector<int> numbers;
  for (const Cell cell : all<Cell>) {
    const std::string_view pair = text.substr(size_t{2} * cell.index, 2);
    numbers.push_back(numberIn(pair, base).value_or(limit));
    if (numbers.back() >= limit) return problem("bad-value.code", {{"value", pair}, {"cell", cell}});
  }
  return numbers;
}

std::string_view linkIn(std::string_view line) {
  if (line.find_first_of("/=") == nowhere) return {};
  for (const std::string_view token : tokensOf(line, " \t\"'<>()[],")) {
    for (const std::string_view sign : {"://", "www.", "#p=", "?p=", "bd=", ".com/", ".app/", ".coach/"}) {
      if (!contains(token, sign)) continue;
      // A comma ends a link, unless it parts the cells of a value.
      const std::string_view longer = upTo(line.substr(token.data() - line.data()), " \t\"'<>()[]");
      return token.rfind('=') + 2 >= token.size() && countOf(longer, ',') > 8 ? longer : token;
    }
  }
  return {};
}

bool holdsOnlyId(std::string_view link) {
  const Texts pieces = tokensOf(link, "/?#&=.");
  return link.size() < 120 &&
         std::ranges::all_of(pieces, [](std::string_view one) { return one.size() <= 24; });
}

Attempt readLink(std::string_view link) {
  const std::string text = percentDecoded(link);
  const auto own = parameterIn(text, "p");
  if (own && (contains(text, "#p=") || looksLikeCells(*own))) return puzzleOfOwnLink(text, *own);
  if (const auto board = parameterIn(text, "bd")) {
    return board->starts_with("S9B") ? puzzleOfS9b(trim(board->substr(3), ".")) : puzzleOfLinkCells(*board);
  }
  if (const auto packed = parameterIn(text, "s"); packed && contains(lowerCase(text), "sudokuexchange")) {
    return puzzleOfLinkCells(expanded(*packed));
  }
  Attempt game;
  for (const std::string_view piece : tokensOf(text, "/?#&=;")) {
    if (!looksLikeCells(piece)) continue;
    Result<Puzzle> grid = puzzleOfLinkCells(piece);
    if (!game || (*game && isFull((*game)->givens))) {
      game = std::move(grid);
    } else if (*game && grid && !isFull(grid->givens)) {
      // A second grid with blanks is the player's, unless it changes a given.
      if (Puzzle played = **game; !setPlaced(played, grid->givens)) game = played;
    }
  }
  return game;
}

}  // namespace pigeonhole::reading
