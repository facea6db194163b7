#include "formats/reading/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "formats/limits.hpp"
#include "formats/reading/cells.hpp"
#include "formats/reading/fold.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/links.hpp"
#include "formats/reading/one_line.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/tokens.hpp"
#include "formats/reading/variant_signs.hpp"

namespace pigeonhole::reading {
namespace {

/// More lines of prose than this are a passage of text, and not bad entries.
constexpr size_t mostSkipped = 100;

bool isComment(std::string_view line) {
  if (line.starts_with("//")) return true;
  if (!line.starts_with('#') || line.starts_with("#p=")) return false;
  const bool decoratesCandidates = line.size() > 1 && isNumeral(line[1]) && cellTokensOf(line).size() == 9;
  return !decoratesCandidates;
}

bool startsAsJson(std::string_view line) {
  return trim(line).starts_with('{') || trim(line).starts_with('[');
}

/// The first field of a table's line, or the second after a short id, if it can only be the puzzle.
std::string_view puzzleColumnOf(std::string_view line) {
  constexpr size_t longestId = 16;
  constexpr std::string_view separators = ", \t;";
  const std::string_view id = upTo(line.substr(0, longestId + 1), separators);
  const bool hasId = id.size() <= longestId && id.size() < line.size() && madeOf(id, "0123456789abcdef");
  if (hasId) line.remove_prefix(id.size() + 1);
  if (line.size() > maxPuzzleBytes || (line.size() > Cell::count && !isOneOf(line[Cell::count], separators)))
    return {};
  if (line.size() == (2 * Cell::count) + 1 && areRegionLabels(line.substr(Cell::count + 1))) return {};
  const std::string_view cells = line.substr(0, Cell::count);
  // A full grid may be the solution of a later field.
  return cells.find_first_of(".0") == nowhere ? std::string_view() : cells;
}

bool isHeader(std::string_view line) {
  const char delimiter = delimiterOf(line, 1);
  return delimiter != 0 && !contains(line, ", ") && !isOneOf(line.back(), ".?!");
}

bool announcesSolution(std::string_view line) {
  const std::string start = lowerCase(trim(line, " \t#[").substr(0, 24));
  for (const std::string_view word : {"solution", "solved", "answer", "output", "答案", "解答"}) {
    if (contains(start, word)) return true;
  }
  return false;
}

bool solves(const Grid& solution, const Grid& givens) {
  Puzzle puzzle{givens};
  return givens != Grid{} && !setPlaced(puzzle, solution);
}

/// Without a heading, a grid must be right, and the puzzle must have enough givens to rule out chance.
bool isPlainlySolution(const Grid& solution, const Grid& givens) {
  constexpr int fewestGivens = 17;
  const auto blanks = std::ranges::count(givens, 0);
  return blanks > 0 && Cell::count - blanks >= fewestGivens && !conflictAmong(solution);
}

/// The statistics and steps that qqwing prints after a puzzle.
bool isSolversRemark(std::string_view line) {
  return line.starts_with("Number of ") || line.starts_with("Difficulty: ") || line.starts_with("Time: ") ||
         line.starts_with("Puzzle is not ") || line.ends_with(" seconds.") || contains(line, ". Round: ");
}

}  // namespace

LineReader::LineReader(Reader::Sink sink, ReadOptions options)
    : sink_(std::move(sink)),
      send_([this](Result<Entry>& entry) { send(entry); }),
      options_(options),
      whyNone_(problem("empty")) {}

bool LineReader::addPlainLine(std::string_view cells) {
  if (list_ || !rows_.empty() || !game_.empty() || game_.takesLines() || !xml_.idle()) return false;
  Result<Entry> entry = Entry{.line = number_ + 1};
  if (!readPlainLine(cells, entry->puzzle.givens)) return false;
  if (!skipped_.empty()) reportSkipped(true);
  ++number_;
  afterOneLiner_ = true;
  send(entry);
  return true;
}

bool LineReader::addTableLine(std::string_view line) { return addPlainLine(puzzleColumnOf(line)); }

void LineReader::addLine(std::string_view line) {
  if (addTableLine(line)) return;
  ++number_;
  if (addToList(line)) return;
  const bool wasWithinLimit = bytesSinceEntry_ <= maxPuzzleBytes;
  bytesSinceEntry_ += line.size() + 1;
  if (!addStructure(line)) addText(fold(line));
  if (wasWithinLimit && bytesSinceEntry_ > maxPuzzleBytes && !list_) {
    endGrids();
    refuse(puzzleTooLarge(number_));
    // One refusal is enough, however much more follows.
    bytesSinceEntry_ = maxPuzzleBytes + 1;
  }
  bytesSinceEntry_ = std::min(bytesSinceEntry_, maxPuzzleBytes + 1);
}

void LineReader::addImported(Result<Entry> entry, size_t lines) {
  int64_t& line = entry ? entry->line : entry.error().line;
  line = number_ + std::max<int64_t>(line, 1);
  number_ += static_cast<int64_t>(lines);
  endGrids();
  reportSkipped(lines == 1);
  afterOneLiner_ = lines == 1;
  send(entry);
}

bool LineReader::mayImport(std::string_view line) const {
  const bool opensList = startsAsJson(line) && ListText::openingIn(line) != nowhere;
  return !list_ && !opensList && !game_.takesLines() && !isComment(trim(line)) && !xml_.claims(line);
}

void LineReader::addError(Error error) {
  ++number_;
  list_.reset();
  addOneLine(std::move(error));
}

void LineReader::refuse(Error error) {
  Result<Entry> failure = std::move(error);
  send(failure);
}

bool LineReader::allowsLongLine(std::string_view start) const {
  start = start.substr(0, 1000);
  return (list_ ? list_->verbatim() : startsAsJson(start) && ListText::openingIn(start) != nowhere) ||
         xml_.claims(start);
}

void LineReader::finish() {
  endList();
  xml_.finish(number_, send_);
  endGrids();
  reportSkipped(false);
  if (!sentAny_) refuse(whyNone_);
}

bool LineReader::addToList(std::string_view line) {
  if (!list_) return false;
  if (list_->isInterruptedBy(line)) {
    closeList();
    return false;
  }
  list_->add(list_->verbatim() ? line : std::string_view(fold(line)));
  if (list_->closed()) closeList();
  return true;
}

void LineReader::closeList() {
  const ListText list = std::move(*list_);
  list_.reset();
  if (announcesSolution(upTo(list.text(), "[{("))) afterSolutionHeading_ = true;
  const bool holdsRecords = options_.keepRecords || contains(list.text().substr(0, 200), "\"givens\"");
  const auto sendInTurn = [&](Result<Entry>& entry) {
    endGrids();
    reportSkipped(true);
    // A record is an entry of its own, even if it solves the one before.
    if (holdsRecords && !afterSolutionHeading_) lastGivens_ = {};
    afterOneLiner_ = number_ == list.firstLine();
    send(entry);
  };
  if (list.read(sendInTurn, options_.keepRecords, options_.recordsAsText)) return;
  // The brackets were a part of something else, such as prose or a single row.
  if (list.text().size() > maxPuzzleBytes) {
    addOneLine(puzzleTooLarge(list.firstLine()));
    return;
  }
  const int64_t reached = std::exchange(number_, list.firstLine() - 1);
  for (const std::string_view line : fieldsOf(list.text(), '\n')) {
    ++number_;
    addText(fold(line));
  }
  number_ = reached;
}

/// Takes a line of XML, or one that opens a list.
bool LineReader::addStructure(std::string_view line) {
  if (xml_.claims(line)) {
    endGrids();
    if (whyNone_.code == "empty") whyNone_ = problem("no-grid");
    xml_.add(line, number_, send_);
    return true;
  }
  // JSON is left as it is: folding would turn the curly quotes in its strings into real ones.
  const std::string_view bare = trim(line);
  const bool verbatim = startsAsJson(bare);
  const std::string folded = verbatim ? std::string() : fold(line);
  const std::string_view text = verbatim ? bare : trim(folded);
  const size_t opening = ListText::openingIn(text);
  if (opening == nowhere || isComment(text) || game_.takesLines()) return false;
  list_.emplace(text, opening, number_, verbatim);
  if (list_->closed()) closeList();
  return true;
}

void LineReader::addText(std::string_view line) {
  const std::string_view bare = trim(line);
  if (!bare.empty() && whyNone_.code == "empty") whyNone_ = problem("no-grid");
  if (isComment(bare) || (bare.empty() && countOf(line, '\t') < 8)) {
    rows_.gap();
    return;
  }
  if (game_.isDirective(bare)) {
    rows_.close();
    game_.addDirective(bare, number_);
    return;
  }
  if (game_.addLine(line, number_)) return;
  if (Attempt puzzle = readOneLine(line)) {
    if (announcesSolution(bare)) afterSolutionHeading_ = true;
    addOneLine(std::move(*puzzle));
    return;
  }

  Row row = rowOf(line, number_);
  if (row.kind != LineKind::Row && isSolversRemark(bare)) {
    row.kind = LineKind::Prose;
    titled_ = true;
  }
  const bool isRule = row.kind == LineKind::Rule;
  // Two rules are the bottom of one frame and the top of the next.
  if (std::exchange(afterRule_, isRule) && isRule) rows_.gap();
  if (isRule && rows_.empty()) inClipboardFrame_ = bare == "*-----------*";
  if (row.kind == LineKind::Prose) {
    addProse(bare);
  } else if (!isRule) {
    rows_.add(std::move(row));
  }
}

void LineReader::addProse(std::string_view line) {
  // A remark between two rows does not end their grid.
  if (rows_.unfinished() && !afterOneLiner_) {
    rows_.gap();
    return;
  }
  endGrids();
  afterSolutionHeading_ = announcesSolution(line);
  const std::string_view link = linkIn(line);
  if (!link.empty() && (link == line || contains(link, "sudoku.coach"))) {
    skip(whyNoPuzzleIn(link), number_, link == line && afterOneLiner_);
    return;
  }
  if (!sentAny_ && number_ == 1 && isHeader(line)) {
    whyNone_ = problem("no-grid.header");
    return;
  }
  if (whyNone_.variant == "header") whyNone_ = problem("no-grid");
  const bool breaksCollection = !titled_ && afterOneLiner_;
  if (breaksCollection && !afterSolutionHeading_ && !line.ends_with(':') && !contains(line, "<")) {
    skip(problem("no-grid.line", {{"text", line}}), number_, false);
  } else {
    titled_ = true;
  }
}

void LineReader::skip(Error error, int64_t line, bool hasCells) {
  error.line = line;
  if (whyNone_.line == 0) whyNone_ = error;
  if (skipped_.size() == mostSkipped) reportSkipped(false);
  if (hasCells || afterOneLiner_) skipped_.push_back({std::move(error), hasCells});
}

/// Skipped lines are bad entries where they stand among puzzles of one line each, so that answers stay in
/// line with them. After the last puzzle, only lines with cells are.
void LineReader::reportSkipped(bool beforeEntry) {
  for (Skipped& skipped : std::exchange(skipped_, {})) {
    if (beforeEntry || (skipped.hasCells && afterOneLiner_)) refuse(std::move(skipped.error));
  }
}

void LineReader::addOneLine(Result<Puzzle> puzzle) {
  rows_.close();
  Result<Entry> entry = entryOf(std::move(puzzle), number_, false);
  if (game_.awaitsState()) {
    game_.addGrid(std::move(entry), false);
    return;
  }
  game_.flush();
  reportSkipped(true);
  afterOneLiner_ = true;
  send(entry);
}

void LineReader::endGrids() {
  rows_.close();
  game_.flush();
}

bool LineReader::solvesEarlierPuzzle(const Grid& grid, bool announced) {
  amongSolutions_ = amongSolutions_ || announced;
  if (solves(grid, lastGivens_) && (announced || isPlainlySolution(grid, lastGivens_))) return true;
  return amongSolutions_ && std::ranges::any_of(recent_, [&](const Grid& givens) {
           return solves(grid, givens) && isPlainlySolution(grid, givens);
         });
}

void LineReader::send(Result<Entry>& entry) {
  bytesSinceEntry_ = 0;
  const bool announced = std::exchange(afterSolutionHeading_, false);
  if (!entry || entry->imported) screen(entry, options_);
  if (entry) {
    const Grid& givens = entry->puzzle.givens;
    // Every puzzle of a collection comes here, and nearly all show a blank within a cell or two.
    const bool full = isFull(givens);
    const bool isSolution = full && solvesEarlierPuzzle(givens, announced);
    lastGivens_ = givens;
    if (isSolution) return;
    if (!full) recent_[recentCount_++ % recent_.size()] = givens;
    if (full && (announced || entry->nineRows) && !sentAny_ && whyNone_.code == "cell-count") {
      // The rows above it could not be read, and their solution must not pass for them.
      entry = whyNone_;
    } else if (!options_.allowConflicts) {
      if (std::optional<Error> conflict = conflictAmong(givens)) {
        conflict->line = entry->line;
        entry = std::move(*conflict);
      }
    }
  }
  sentAny_ = true;
  // One line can end a list of millions, which a caller cannot put down until the line is read.
  if (!entry && std::exchange(lineOfBadEntries_, number_) != number_) badEntries_ = {};
  if (entry || badEntries_.admit(entry.error())) sink_(entry);
}

void LineReader::onGrid(Result<Puzzle> puzzle, int64_t line) {
  reportSkipped(false);
  afterOneLiner_ = false;
  game_.addGrid(entryOf(std::move(puzzle), line, true), std::exchange(inClipboardFrame_, false));
}

void LineReader::onStray(const Row& row) {
  const bool countsPuzzles = row.line == 1 && numberIn(trim(row.text)) && trim(row.text).size() < 9;
  if (row.kind == LineKind::Faint) return;
  skip(wrongCellCount(writtenCellsOf(row.text)), row.line, !countsPuzzles);
}

}  // namespace pigeonhole::reading
