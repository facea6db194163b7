#include "formats/reading/row_run.hpp"

#include <algorithm>
#include <utility>

#include "formats/reading/grid_text.hpp"
#include "formats/reading/problems.hpp"

namespace pigeonhole::reading {
namespace {

/// The most rows held at once: a whole number of grids, with or without a line between them.
constexpr size_t longestRun = 90;
constexpr size_t fewestRows = 4;

bool isFaint(const Row& row) { return row.kind == LineKind::Faint; }
bool isFirm(const Row& row) { return row.kind == LineKind::Row; }
size_t countFirm(std::span<const Row> rows) { return std::ranges::count_if(rows, isFirm); }

/// A line of dashes is a rule in a grid that writes its blanks in another way.
void dropForeignRules(std::vector<Row>& rows) {
  std::string blanks;
  for (const Row& row : rows) {
    for (const char c : row.text) {
      if (!isFaint(row) && isBlankMark(c) && !isOneOf(c, blanks)) blanks += c;
    }
  }
  if (blanks.empty()) return;
  std::erase_if(rows, [&](const Row& row) {
    const size_t mark = row.text.find_first_of("-_*");
    return isFaint(row) && mark != nowhere && !isOneOf(row.text[mark], blanks);
  });
}

/// One way to find nine rows: leave out lines above and below, and perhaps one between each two bands.
struct Layout {
  size_t above = 0;
  size_t below = 0;
  bool bandRules = false;
  /// How unlikely it is. A frame has two sides, and a line with digits in it is seldom a decoration.
  size_t cost = 0;
};

bool keeps(const Layout& layout, size_t at, size_t count) {
  if (at < layout.above || at >= count - layout.below) return false;
  return !layout.bandRules || (at - layout.above) % 4 != 3;
}

std::vector<Row> rowsIn(const Layout& layout, std::span<const Row> rows) {
  std::vector<Row> kept;
  for (size_t at = 0; at < rows.size(); ++at) {
    if (keeps(layout, at, rows.size())) kept.push_back(rows[at]);
  }
  return kept;
}

/// Sets the layout's cost, unless it would leave out what must be a row.
bool weigh(Layout& layout, std::span<const Row> rows) {
  layout.cost = layout.above == layout.below ? 0 : 1;
  for (size_t at = 0; at < rows.size(); ++at) {
    const bool doubtful = rows[at].kind == LineKind::Doubtful;
    const bool outside = at < layout.above || at >= rows.size() - layout.below;
    if (keeps(layout, at, rows.size())) {
      layout.cost += doubtful ? 2 : 0;
    } else if (isFirm(rows[at]) || (doubtful && !outside)) {
      return false;
    }
  }
  return true;
}

std::vector<Layout> likeliestLayouts(std::span<const Row> rows) {
  std::vector<Layout> best;
  for (const bool bandRules : {false, true}) {
    const size_t height = bandRules ? 11 : 9;
    for (size_t above = 0; above + height <= rows.size(); ++above) {
      Layout layout{above, rows.size() - height - above, bandRules};
      if (!weigh(layout, rows) || (!best.empty() && layout.cost > best[0].cost)) continue;
      if (!best.empty() && layout.cost < best[0].cost) best.clear();
      best.push_back(layout);
    }
  }
  return best;
}

Result<Puzzle> puzzleOfRun(std::vector<Row>& rows) {
  const std::vector<Layout> layouts = likeliestLayouts(rows);
  if (layouts.empty()) {
    if (rows.size() > 9 && countFirm(rows) >= 9) std::erase_if(rows, isFaint);
    return puzzleOfGrid(rows);
  }
  const std::vector<Row> first = rowsIn(layouts.front(), rows);
  const std::vector<Row> last = rowsIn(layouts.back(), rows);
  rows = first;
  Result<Puzzle> puzzle = puzzleOfGrid(first);
  if (layouts.size() == 1) return puzzle;
  Result<Puzzle> other = puzzleOfGrid(last);
  if (!puzzle || !other || *puzzle == *other) return other ? other : puzzle;
  return problem("ambiguous.rows", {{"first", static_cast<size_t>(first[0].line)},
                                    {"second", static_cast<size_t>(last[0].line)}});
}

}  // namespace

bool RowRun::unfinished() const { return countFirm(rows_) > 0 && rows_.size() < 9; }

void RowRun::add(Row row) {
  if (rows_.size() == longestRun) close();
  rows_.push_back(std::move(row));
}

void RowRun::gap() {
  const size_t latest = rows_.size() - beforeGap_;
  if (latest == 0) return;
  const bool oneGrid = countFirm(rows_) <= 9 && countFirm(std::span(rows_).first(beforeGap_)) > 0;
  if (beforeGap_ > 0 && !oneGrid && (latest >= 9 || (latest >= fewestRows && rows_.size() > 11))) {
    const auto cut = rows_.begin() + static_cast<ptrdiff_t>(beforeGap_);
    resolve({rows_.begin(), cut});
    rows_.erase(rows_.begin(), cut);
  }
  dropForeignRules(rows_);
  beforeGap_ = rows_.size();
  const bool mayOpenWithTitle = !rows_.empty() && rows_[0].kind == LineKind::Doubtful && latest < 3;
  if (rows_.size() < (mayOpenWithTitle ? 10 : 9)) return;
  beforeGap_ = 0;
  resolve(std::exchange(rows_, {}));
}

void RowRun::close() {
  gap();
  beforeGap_ = 0;
  if (!rows_.empty()) resolve(std::exchange(rows_, {}));
}

void RowRun::resolve(std::vector<Row> rows) {
  dropForeignRules(rows);
  const size_t solid = rows.size() - std::ranges::count_if(rows, isFaint);
  if (solid < fewestRows && (solid == 0 || rows.size() < 9)) {
    for (const Row& row : rows) listener_.onStray(row);
    return;
  }
  if (resolveSeveral(rows)) return;
  Result<Puzzle> puzzle = puzzleOfRun(rows);
  listener_.onGrid(std::move(puzzle), rows[0].line);
}

/// Grids that follow one another with nothing between them, or with one empty row of a spreadsheet.
bool RowRun::resolveSeveral(std::span<const Row> rows) {
  if (rows.size() < 18 || countFirm(rows) <= 9) return false;
  bool parted = rows.size() % 10 == 9 || rows.size() % 10 == 0;
  for (size_t at = 9; at < rows.size(); at += 10) parted = parted && isFaint(rows[at]);
  if (!parted && rows.size() % 9 != 0) return false;
  for (size_t at = 0; at < rows.size(); at += parted ? 10 : 9) {
    listener_.onGrid(puzzleOfGrid(rows.subspan(at, 9)), rows[at].line);
  }
  return true;
}

}  // namespace pigeonhole::reading
