// Hands each line to the format that it belongs to.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "formats/limits.hpp"
#include "formats/read.hpp"
#include "formats/reading/lists.hpp"
#include "formats/reading/opensudoku.hpp"
#include "formats/reading/row_run.hpp"
#include "formats/reading/saved_game.hpp"

namespace pigeonhole::reading {

class LineReader final : RowRun::Listener {
 public:
  LineReader(Reader::Sink sink, ReadOptions options);

  /// The fast path. Takes a line of 81 plain cells, unless something else is being read.
  bool addPlainLine(std::string_view cells);
  /// The same for a line of a table, whose puzzle stands in the first or second field.
  bool addTableLine(std::string_view line);
  void addLine(std::string_view line);
  /// Stands for so many lines, in which the Importer found this. The `line` of an error counts from the
  /// first.
  void addImported(Result<Entry> entry, size_t lines);
  /// Stands for a line that could not be read.
  void addError(Error error);
  /// Reports an error that belongs to no line of its own.
  void refuse(Error error);
  void finish();
  /// Ends a list whose brackets have not closed, so that it swallows no more.
  void endList() {
    if (list_) closeList();
  }
  /// Corrects the count of lines, after markup has given more or fewer of them than it stood on.
  void shiftLines(int64_t by) { number_ += by; }

  /// False for a comment, and for a line that belongs to JSON, XML or a saved game.
  bool mayImport(std::string_view line) const;
  bool isWithinGrid() const { return rows_.unfinished(); }

  /// Whether a line that starts like this is JSON or XML, which may hold much more than one puzzle's text.
  bool allowsLongLine(std::string_view start) const;

 private:
  /// A line that holds no puzzle. Within a collection of lines it may be a bad entry.
  struct Skipped {
    Error error;
    bool hasCells;
  };

  bool addToList(std::string_view line);
  void closeList();
  bool addStructure(std::string_view line);
  void addText(std::string_view line);
  void addProse(std::string_view line);
  void skip(Error error, int64_t line, bool hasCells);
  void reportSkipped(bool beforeEntry);
  void addOneLine(Result<Puzzle> puzzle);
  void endGrids();
  bool solvesEarlierPuzzle(const Grid& grid, bool announced);
  void send(Result<Entry>& entry);

  void onGrid(Result<Puzzle> puzzle, int64_t line) override;
  void onStray(const Row& row) override;

  Reader::Sink sink_;
  Reader::Sink send_;
  ReadOptions options_;
  RowRun rows_{*this};
  SavedGame game_{send_};
  OpenSudokuReader xml_;
  std::optional<ListText> list_;

  int64_t number_ = 0;
  size_t bytesSinceEntry_ = 0;
  bool sentAny_ = false;
  bool afterRule_ = false;
  bool inClipboardFrame_ = false;
  /// Whether the last puzzle took one line.
  bool afterOneLiner_ = false;
  /// Whether this input gives its puzzles titles, so that prose between them is no fault.
  bool titled_ = false;
  bool afterSolutionHeading_ = false;
  Grid lastGivens_{};
  /// The latest puzzles, whose solutions may stand together under a heading further down.
  std::array<Grid, 64> recent_{};
  size_t recentCount_ = 0;
  bool amongSolutions_ = false;
  std::vector<Skipped> skipped_;
  /// Those that have been sent while reading one line.
  BadEntries badEntries_;
  int64_t lineOfBadEntries_ = 0;
  /// What to say if the input ends without a puzzle.
  Error whyNone_;
};

}  // namespace pigeonhole::reading
