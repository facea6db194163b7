// The door to formats/variants. The page's engine has no room for those readers, so it links
// wasm/without-variants.cpp behind the same door.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/json_view.hpp"
#include "formats/read.hpp"
#include "formats/write.hpp"

namespace pigeonhole::reading {

class LineReader;

/// Nothing where the input is in none of these formats.
using Import = std::optional<Result<Entry>>;

/// Stands before a LineReader, and takes out the variants and the grids of other sizes.
class Importer {
 public:
  explicit Importer(LineReader& lines) : lines_(lines) {}

  void addLine(std::string_view line);
  /// Whether lines are being held back, as the start of a grid.
  bool holding() const { return !held_.empty(); }
  /// Settles what those lines are.
  void flush();

 private:
  bool hold(std::string_view line, std::string_view folded);
  /// Stands for so many lines. The solution of the puzzle before is passed over.
  void send(Result<Entry> entry, size_t lines);

  LineReader& lines_;
  /// Each with its line feed.
  std::string held_;
  size_t rows_ = 0;
  size_t width_ = 0;
  std::string lastGivens_;
};

/// Stands before an Importer, and turns grids in markup, or with spaces for blanks, into plain rows.
class Unwrapper {
 public:
  explicit Unwrapper(LineReader& lines) : lines_(lines), importer_(lines) {}

  void addLine(std::string_view line);
  bool holding() const { return !held_.empty() || importer_.holding(); }
  void flush();

 private:
  void addUnheld(std::string_view line, bool isLatex);
  void release();
  /// Sends on `text` in the place of so many lines.
  void send(std::string_view text, int64_t lines);

  LineReader& lines_;
  Importer importer_;
  /// Lines of one wrapping, each with its line feed.
  std::string held_;
  /// The name of the HTML element that is being held, if one is, and how many of that name are open.
  std::string element_;
  int depth_ = 0;
};

/// For a long field of digits and spaces in a line, whose spaces may be blanks.
std::optional<Result<Puzzle>> importSpacedField(std::string_view field, std::string_view line);

/// For numbers after a puzzle and a colon, which strike candidates unless they prove to be something else.
Result<Puzzle> importTriples(const Puzzle& puzzle, std::string_view numbers);

/// For a value that `mayBeSave`. Nothing if its grids are not those of one game.
Import importSave(const Json& json);

/// An f-puzzles object, a string in one of the formats, or a list that is a grid of another size.
Import importValue(const Json& json);

/// A record of version 2. Its steps, which may be very long, are passed over.
Import importRecord(JsonView record);

/// Makes an error of a variant that was not asked for, and fits an error about size to what was asked for.
void screen(Result<Entry>& entry, const ReadOptions& options);

/// For a link in which no puzzle was found.
Error whyNoPuzzleIn(std::string_view link);

/// The part of `allFormats` that write.cpp writes.
std::span<const Format> classicFormats();

}  // namespace pigeonhole::reading
