// A grid, and the progress that programs write below it: sections of an .sdk file, moves of an .ss file, and
// the stacked grids of Simple Sudoku's clipboard.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/read.hpp"

namespace pigeonhole::reading {

class SavedGame {
 public:
  explicit SavedGame(const Reader::Sink& sink) : sink_(sink) {}

  bool empty() const { return !game_; }

  /// Whether the line is a section's heading or a move, either of which ends the grid above it.
  bool isDirective(std::string_view line) const;
  void addDirective(std::string_view line, int64_t number);

  /// Whether the current section takes lines as they are, and not as the rows of a grid.
  bool takesLines() const { return section_ == Section::PencilMarks || section_ == Section::Colours; }
  /// False if the line is not for such a section.
  bool addLine(std::string_view line, int64_t number);

  bool awaitsState() const { return section_ == Section::State && game_; }
  /// Starts the next game, unless the grid is progress in this one.
  void addGrid(Result<Entry> grid, bool inClipboardFrame);

  /// Sends on the game: nothing more belongs to it.
  void flush();

 private:
  enum class Section : uint8_t { None, State, PencilMarks, Colours };

  Puzzle* puzzle() { return game_ && *game_ ? &(*game_)->puzzle : nullptr; }
  void fail(Error error, int64_t line);
  void addMove(std::string_view move, int64_t number);
  void setState(Result<Entry> state);
  bool stack(const Entry& grid, bool inClipboardFrame);
  void endSection();

  const Reader::Sink& sink_;
  std::optional<Result<Entry>> game_;
  /// A fuller grid below the game: the player's digits if marks follow it, and otherwise a puzzle of its own.
  std::optional<Entry> fuller_;
  Section section_ = Section::None;
  std::vector<std::string> markLines_;
  int64_t marksLine_ = 0;
  bool hasMoves_ = false;
  Marks struck_{};
};

}  // namespace pigeonhole::reading
