#include <algorithm>
#include <utility>

#include "formats/reading/cells.hpp"
#include "formats/reading/one_line.hpp"
#include "formats/variants/markup.hpp"

namespace pigeonhole::importing {
namespace {

using namespace reading;

/// Nine candidates, or a label, in up to three bytes each.
constexpr size_t longestCellText = 27;

/// Without white space, and without entities but those of digits.
void appendShown(std::string& cell, std::string_view text) {
  while (!text.empty() && cell.size() <= longestCellText) {
    const size_t end = text[0] == '&' ? text.substr(0, 10).find(';') : nowhere;
    if (end != nowhere) {
      const int code = text[1] == '#' ? numberIn(text.substr(2, end - 2)).value_or(0) : 0;
      if (code >= '1' && code <= '9') cell += static_cast<char>(code);
    } else if (!isOneOf(text[0], " \t\n|")) {
      cell += text[0];
    }
    text.remove_prefix(end == nowhere ? 1 : end + 1);
  }
}

/// An attribute's value may have a `>` of its own.
size_t endOfTag(std::string_view text, size_t at) {
  for (; at < text.size() && text[at] != '>'; ++at) {
    if (text.substr(at).starts_with("=\"")) at = std::min(text.find('"', at + 2), text.size());
  }
  return at;
}

std::string_view valueOfInput(std::string_view tag) {
  const size_t at = std::min(tag.find(" value="), tag.find("\nvalue="));
  if (at == nowhere) return {};
  const std::string_view value = tag.substr(at + 7);
  return !value.empty() && isOneOf(value[0], "\"'") ? upTo(value.substr(1), "\"'") : upTo(value, " \n/");
}

/// From cells that come box by box.
RowCells inReadingOrder(const RowCells& cells) {
  RowCells ordered(Cell::count);
  for (size_t at = 0; at < cells.size(); ++at)
    ordered[(at / 27 * 27) + (at % 9 / 3 * 9) + (at / 9 % 3 * 3) + (at % 3)] = cells[at];
  return ordered;
}

std::string nineRowsOf(const RowCells& cells) {
  std::string rows;
  for (auto row = cells.begin(); row != cells.end(); row += 9) rows += plainRowOf({row, row + 9});
  return rows;
}

bool hasNoConflict(const RowCells& cells) { return obeysRules({cells.begin(), cells.end()}); }

/// The rows, or a saved game if enough of the digits are `givens` to make a puzzle.
std::string gameOf(const RowCells& cells, const RowCells& givens) {
  constexpr int fewestGivens = 17;
  const auto isDigitCell = [](const std::string& cell) { return cell.size() == 1 && isNumeral(cell[0]); };
  const auto count = std::ranges::count_if(givens, isDigitCell);
  if (count < fewestGivens || count == std::ranges::count_if(cells, isDigitCell)) return nineRowsOf(cells);
  return "[Puzzle]\n" + nineRowsOf(givens) + "[State]\n" + nineRowsOf(cells);
}

struct ShownCell {
  std::string text;
  /// Whether one of its tags says that it cannot be changed.
  bool isFixed = false;
};

using ShownRow = std::vector<ShownCell>;

RowCells textsOf(const ShownRow& row, bool onlyFixed = false) {
  RowCells texts;
  for (const ShownCell& cell : row) texts.push_back(cell.isFixed || !onlyFixed ? cell.text : "");
  return texts;
}

/// Cells that follow one another, with the part of the text that they fill.
struct CellRun {
  std::vector<ShownRow> rows;
  size_t begin = 0;
  size_t end = 0;

  void add(ShownRow row, size_t from, size_t to) {
    if (rows.empty()) begin = from;
    end = to;
    rows.push_back(std::move(row));
  }

  ShownRow cells() const {
    ShownRow all;
    for (const ShownRow& row : rows) all.insert(all.end(), row.begin(), row.end());
    return all;
  }
};

class HtmlScanner {
 public:
  explicit HtmlScanner(std::string text) : text_(std::move(text)) {}

  std::vector<WrappedGrid> grids() {
    const std::string_view text = text_;
    while (at_ < text.size()) {
      const std::string_view shown = upTo(text.substr(at_), "<");
      if (!row_.empty()) appendShown(row_.back().text, shown);
      at_ += shown.size();
      if (at_ == text.size()) break;
      const bool isComment = text.substr(at_).starts_with("<!--");
      const size_t end = std::min(isComment ? text.find("-->", at_) : endOfTag(text, at_), text.size());
      if (!isComment) addTag(text.substr(at_ + 1, end - at_ - 1), std::min(end + 1, text.size()));
      at_ = end + (isComment ? 3 : 1);
    }
    at_ = text.size();
    endRow();
    endRun();
    return std::move(grids_);
  }

 private:
  void addTag(std::string_view tag, size_t end) {
    const std::string name = ' ' + std::string(upTo(tag, " \t\n=")) + ' ';
    const bool isInput = name == " input " && !contains(tag, "hidden");
    if (contains(" tr /tr /table ", name)) {
      endRow();
      inRow_ = name == " tr ";
      rowBegin_ = at_;
      if (name == " /table " && (width() != 3 || run_.rows.size() % 27 == 0)) endRun();
    } else if (name == " table ") {
      // The row around this table only lays it out.
      row_.clear();
      inRow_ = false;
    } else if (inRow_) {
      if (name == " td " || name == " th ") row_.emplace_back();
    } else if (isInput || contains(" div li button ", name)) {
      row_ = {{}};
      rowBegin_ = at_;
      if (!isInput) open_.emplace_back(elements_, at_);
    } else if (contains(" /div /li /button ", name)) {
      endElement(end);
      endContainer();
    }
    if (row_.empty()) return;
    if (containsAny(tag, "readonly disabled given clue fixed prefill") && !contains(tag, "false"))
      row_.back().isFixed = true;
    if (isInput) appendShown(row_.back().text, valueOfInput(tag));
    if (isInput && !inRow_) endElement(end);
  }

  /// An element with 81 cells in it is the grid, whatever small things stand around it.
  void endContainer() {
    if (open_.empty()) return;
    const auto [before, begin] = open_.back();
    open_.pop_back();
    if (elements_ - before != Cell::count || run_.rows.size() < Cell::count || width() != 1) return;
    run_.rows.erase(run_.rows.begin(), run_.rows.end() - Cell::count);
    run_.begin = std::max(run_.begin, begin);
    endRun();
  }

  size_t width() const { return run_.rows.empty() ? 0 : run_.rows[0].size(); }

  /// An element with no other inside it may be a cell, and counts as a row of one.
  void endElement(size_t end) {
    if (row_.empty()) return;
    ++elements_;
    ShownRow cell = std::exchange(row_, {});
    const bool isCell = lengthInCharacters(cell[0].text) <= 1;
    if (!isCell || width() > 1) endRun();
    if (isCell) run_.add(std::move(cell), rowBegin_, end);
  }

  void endRow() {
    ShownRow row = std::exchange(row_, {});
    if (!inRow_) return;
    const bool hasText =
        std::ranges::any_of(row, [](const ShownCell& cell) { return cell.text.size() > longestCellText; });
    if (!hasText && row.size() < 3) return;
    if (hasText || width() == 1 || (width() == 3) != (row.size() == 3)) endRun();
    if (!hasText) run_.add(std::move(row), rowBegin_, at_);
  }

  void endRun() {
    const size_t wide = width();
    const CellRun run = std::exchange(run_, {});
    const RowCells cells = textsOf(run.cells());
    const RowCells givens = textsOf(run.cells(), true);
    const auto hasDigit = [](const std::string& cell) { return cell.size() <= 9 && !digitsIn(cell).empty(); };
    if (std::ranges::none_of(cells, hasDigit)) return;
    std::string rows;
    const auto isNine = [](const ShownRow& row) { return row.size() == 9; };
    if (run.rows.size() == 9 && std::ranges::all_of(run.rows, isNine)) {
      rows = gameOf(cells, givens);
    } else if (wide > 3) {
      // Any other table of a page is left alone.
      const auto tiny =
          std::ranges::count_if(cells, [](const std::string& cell) { return cell.size() <= 2; });
      const bool isSquare = run.rows.size() >= 4 && run.rows.size() + 2 >= wide;
      if (!isSquare || (wide < 9 && tiny < std::ssize(cells))) return;
      for (const ShownRow& row : run.rows) rows += plainRowOf(textsOf(row));
    } else if (cells.size() == Cell::count) {
      const RowCells boxed = inReadingOrder(cells);
      const std::string_view source = std::string_view(text_).substr(run.begin, run.end - run.begin);
      const bool namesBoxes = containsAny(source, "box block") && !contains(source, "row");
      const bool byBoxes = wide == 3 || (hasNoConflict(boxed) && (namesBoxes || !hasNoConflict(cells)));
      rows = byBoxes ? gameOf(boxed, inReadingOrder(givens)) : gameOf(cells, givens);
    }
    if (!rows.empty()) grids_.push_back({run.begin, run.end, std::move(rows)});
  }

  std::string text_;
  size_t at_ = 0;
  bool inRow_ = false;
  /// The cells of the open row of a table, or the one of an open element.
  ShownRow row_;
  /// How many elements have ended with no other inside them.
  size_t elements_ = 0;
  /// For each open element, that count at its start, and where it starts.
  std::vector<std::pair<size_t, size_t>> open_;
  size_t rowBegin_ = 0;
  CellRun run_;
  std::vector<WrappedGrid> grids_;
};

}  // namespace

std::vector<WrappedGrid> gridsInHtml(std::string_view text) {
  std::string lower = lowerCase(text);
  if (contains(lower, "[td")) {
    std::ranges::replace(lower, '[', '<');
    std::ranges::replace(lower, ']', '>');
  }
  return HtmlScanner(std::move(lower)).grids();
}

}  // namespace pigeonhole::importing
