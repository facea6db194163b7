#include "formats/reading/importer.hpp"

#include <algorithm>
#include <utility>

#include "formats/limits.hpp"
#include "formats/reading/fold.hpp"
#include "formats/reading/line_reader.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/variant_signs.hpp"
#include "formats/variants/coach.hpp"
#include "formats/variants/forum_strings.hpp"
#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/game_strings.hpp"
#include "formats/variants/loose_links.hpp"
#include "formats/variants/other_sizes.hpp"
#include "formats/variants/packed_links.hpp"
#include "formats/variants/solo.hpp"
#include "formats/variants/sudokuwiki.hpp"

namespace pigeonhole::reading {
namespace {

using namespace importing;

/// Grids with nothing between them are settled this many at a time, and nothing longer is held back.
constexpr size_t mostGridsHeld = 4;
constexpr size_t mostBytesHeld = size_t{1} << 16;
constexpr int mostLinesHeld = 300;

Import readVariantText(std::string_view line) {
  switch (variantTextOf(line)) {
    case VariantText::Packed: return readPackedLink(line);
    case VariantText::Coach: return readCoachString(line);
    case VariantText::OpenSudoku: return readOpenSudokuGame(line);
    case VariantText::SudokuWiki:
      if (Import variant = readSudokuWiki(line)) return variant;
      [[fallthrough]];
    case VariantText::PackedBoard: return readPackedBoard(line);
    case VariantText::Solo: return readSoloId(line);
    case VariantText::SumoCue: return readSumoCue(line);
    case VariantText::ArrowKiller: return readArrowKiller(line);
    case VariantText::Jigsaw: return readJigsaw(line);
    case VariantText::None: break;
  }
  return std::nullopt;
}

/// The text is tried as it stands first, since folding takes a killer's arrows for tags and quoting.
Import readVariantLine(std::string_view line, std::string_view folded) {
  Import asItStands = readVariantText(trim(line));
  if ((asItStands && *asItStands) || folded == line) return asItStands;
  Import asFolded = readVariantText(trim(folded));
  return asFolded && (*asFolded || !asItStands) ? asFolded : asItStands;
}

/// Whether 81 cells or 729 candidates stand together, which spares a classic collection any closer look.
bool hasClassicRun(std::string_view line) {
  size_t run = 0;
  for (size_t at = 0; at <= line.size(); ++at) {
    if (at < line.size() && (isCellMark(line[at]) || isAsciiLetter(line[at]))) {
      ++run;
    } else if (const size_t length = std::exchange(run, 0);
               length == Cell::count || length == Candidate::count) {
      return true;
    }
  }
  return false;
}

bool hasDigitOrLetter(std::string_view line) {
  return std::ranges::any_of(line, [](char c) { return isDigit(c) || isAsciiLetter(c); });
}

/// Dashes, stars or underscores alone are a rule, unless the grid writes its blanks with them.
bool isRowAmong(const WrittenCells& row, std::string_view line, std::string_view grid) {
  if (row.cells.size() < smallestSize - 1) return false;
  const size_t mark = line.find_first_of("-_*");
  if (hasDigitOrLetter(line) || mark == nowhere) return true;
  return std::ranges::any_of(fieldsOf(grid, '\n'), [&](std::string_view other) {
    return hasDigitOrLetter(other) && isOneOf(line[mark], other) &&
           cellsWrittenIn(other).cells.size() == row.cells.size();
  });
}

bool numbersItsColumns(const WrittenCells& row) {
  for (size_t at = 0; at < row.cells.size(); ++at) {
    if (row.cells[at] != std::to_string(at + 1)) return false;
  }
  return true;
}

struct HeldRows {
  std::vector<WrittenCells> rows;
  /// Where each stands among the held lines.
  std::vector<size_t> places;
};

HeldRows rowsAmong(const Texts& lines) {
  std::string grid;
  for (const std::string_view line : lines) grid += fold(line) + '\n';
  const Texts folded = fieldsOf(grid, '\n');
  HeldRows held;
  for (size_t at = 0; at < lines.size(); ++at) {
    WrittenCells row = cellsWrittenIn(folded[at]);
    if (!isRowAmong(row, folded[at], grid)) continue;
    held.rows.push_back(std::move(row));
    held.places.push_back(at);
  }
  if (!held.rows.empty() && held.rows.size() == held.rows[0].cells.size() + 1 &&
      numbersItsColumns(held.rows[0])) {
    held.rows.erase(held.rows.begin());
    held.places.erase(held.places.begin());
  }
  return held;
}

/// Every grid of the rows, or none if some rows are no grid.
std::vector<Result<Entry>> gridsOf(const std::vector<WrittenCells>& rows) {
  const size_t width = rows.empty() ? 0 : rows[0].cells.size();
  const size_t height = width != 0 && rows.size() % width == 0 ? width : rows.size();
  std::vector<Result<Entry>> grids;
  for (size_t at = 0; at < rows.size(); at += height) {
    Import grid = readOtherGrid(std::span(rows).subspan(at, height));
    if (!grid) return {};
    grids.push_back(std::move(*grid));
  }
  return grids;
}

}  // namespace

void Importer::addLine(std::string_view line) {
  const bool mayImport = lines_.mayImport(line);
  if (!mayImport && !holding()) {
    lines_.addLine(line);
    return;
  }
  const std::string folded = fold(line);
  Import whole = mayImport ? readVariantLine(line, folded) : std::nullopt;
  if (mayImport && !whole) whole = readLooseLink(folded);
  const bool mayBeOtherSize = mayImport && !whole && !lines_.isWithinGrid() && !hasClassicRun(folded);
  if (mayBeOtherSize && (!holding() || width_ >= largestSize)) whole = readOtherLine(folded);
  // Sixteen cells may be a 4×4 puzzle or a row of a 16×16 one.
  const bool mayBeRow = mayBeOtherSize && (!whole || !cellsWrittenIn(folded).repeats());
  if ((mayBeRow || (holding() && !whole)) && hold(line, folded)) return;
  if (holding()) {
    // This line ends one grid, and may start the next.
    flush();
    addLine(line);
    return;
  }
  whole ? send(std::move(*whole), 1) : lines_.addLine(line);
}

void Importer::send(Result<Entry> entry, size_t lines) {
  const std::string last = std::exchange(lastGivens_, entry && entry->isVariant() ? givensOf(*entry) : "");
  if (!completes(lastGivens_, last)) {
    lines_.addImported(std::move(entry), lines);
    return;
  }
  for (; lines > 0; --lines) lines_.addLine("");
}

bool Importer::hold(std::string_view line, std::string_view folded) {
  const WrittenCells row = cellsWrittenIn(folded);
  const size_t width = row.cells.size();
  const bool isRow =
      holding() ? width != Digit::count && width + 2 >= width_ && width <= width_ + 2 : isOtherWidth(width);
  if (!isRow && (!holding() || hasDigitOrLetter(folded))) return false;
  if (!holding()) width_ = width;
  held_.append(line).push_back('\n');
  if (isRow && isRowAmong(row, folded, held_)) ++rows_;
  const bool endsGrid = !isRow && trim(folded).empty() && rows_ >= width_;
  const bool isTooLong = held_.size() > mostBytesHeld || countOf(held_, '\n') > mostLinesHeld;
  if (endsGrid || isTooLong || rows_ == mostGridsHeld * width_) flush();
  return true;
}

void Importer::flush() {
  if (!holding()) return;
  const std::string text = std::exchange(held_, {});
  const bool isClassic = std::exchange(rows_, 0) == Digit::count && width_ > Digit::count;
  const Texts lines = fieldsOf(std::string_view(text).substr(0, text.size() - 1), '\n');
  const HeldRows held = isClassic ? HeldRows() : rowsAmong(lines);
  std::vector<Result<Entry>> grids = gridsOf(held.rows);
  size_t next = 0;
  for (size_t index = 0; index < grids.size(); ++index) {
    const size_t height = held.rows.size() / grids.size();
    const std::span places = std::span(held.places).subspan(index * height, height);
    Result<Entry>& grid = grids[index];
    if (!grid && grid.error().line != 0)
      grid.error().line = static_cast<int64_t>(places[grid.error().line - 1] - places[0]) + 1;
    for (; next < places[0]; ++next) lines_.addLine("");
    send(std::move(grid), places.back() + 1 - next);
    next = places.back() + 1;
  }
  for (; next < lines.size(); ++next) {
    Import whole = width_ >= largestSize ? readOtherLine(fold(lines[next])) : std::nullopt;
    whole ? send(std::move(*whole), 1) : lines_.addLine(lines[next]);
  }
}

Import importValue(const Json& json) {
  if (json.isArray()) return readOtherList(json.items());
  if (json.isString()) {
    const std::string_view line = trim(json.string(), " \t\r\n");
    Import variant = readVariantText(line);
    return variant || hasClassicRun(line) ? variant : readOtherLine(line);
  }
  if (isFPuzzle(json)) return entryOfFPuzzle(json);
  if (!isFPuzzle(json["puzzle"])) return std::nullopt;
  const Json& version = json["version"];
  if (version.isNull() && !json.has("placed") && !json.has("struck")) return entryOfFPuzzle(json["puzzle"]);
  // In a programming language's literal every value is a string, and the size will be refused for that.
  if (!version.isNull() && version != Json(2) && json["puzzle"]["size"].isInteger())
    return problem("unknown-version", {{"version", version.dump()}});
  return entryOfRecord(json["puzzle"], json["placed"], json["struck"],
                       json.has("steps") || json.has("refutation"));
}

Import importRecord(JsonView record) {
  constexpr std::array<std::string_view, 6> keys = {"steps",   "refutation", "puzzle",
                                                    "version", "placed",     "struck"};
  const auto values = record.pick(keys);
  if (!values[2].isObject()) return std::nullopt;
  Json head;
  for (size_t at = 0; at < keys.size(); ++at) {
    if (at >= 2 && values[at].text().size() > maxPuzzleBytes) return puzzleTooLarge(0);
    if (!values[at].isNull()) head.set(keys[at], at < 2 ? Json::array() : values[at].toJson());
  }
  return importValue(head);
}

void screen(Result<Entry>& entry, const ReadOptions& options) {
  if (!entry) {
    Error& error = entry.error();
    if (!options.variants || error.code != "unsupported-size" || !error.variant.empty()) return;
    const auto side = static_cast<size_t>(numberIn(error.facts[0].value).value_or(0));
    error.variant = side > largestSize ? "range" : "unread";
    if (side > Digit::count || error.facts.size() == 1) return;
    error.code = "cell-count";
    error.variant = "smaller";
    return;
  }
  Imported& imported = *entry->imported;
  // The steps of such a record are for the variant engine, whatever its puzzle.
  imported.isVariant = imported.isVariant || (imported.hasProof && options.keepRecords);
  if (!imported.isVariant || options.variants) return;
  const auto side = static_cast<size_t>(imported.record["puzzle"]["size"].integer());
  Error refusal = side == Digit::count ? problem("variant") : problem("unsupported-size", {{"side", side}});
  refusal.line = entry->line;
  entry = std::move(refusal);
}

}  // namespace pigeonhole::reading
