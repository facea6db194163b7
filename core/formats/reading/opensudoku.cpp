#include "formats/reading/opensudoku.hpp"

#include <utility>

#include "formats/limits.hpp"
#include "formats/reading/cells.hpp"
#include "formats/reading/problems.hpp"

namespace pigeonhole::reading {
namespace {

bool opens(std::string_view tag, std::string_view name) { return upTo(tag.substr(1), " \t\n>") == name; }

/// The value of an attribute, with a space for each entity: only line ends are ever escaped in a game.
std::string attribute(std::string_view tag, std::string_view name) {
  while (true) {
    const size_t open = tag.find_first_of("\"'");
    if (open == nowhere) return {};
    const std::string_view value = upTo(tag.substr(open + 1), tag.substr(open, 1));
    const Texts words = tokensOf(tag.substr(0, open), " \t\n=");
    tag.remove_prefix(std::min(tag.size(), open + value.size() + 2));
    if (words.empty() || words.back() != name) continue;
    const Texts pieces = fieldsOf(value, '&');
    std::string text(pieces[0]);
    for (size_t at = 1; at < pieces.size(); ++at)
      (text += ' ') += pieces[at].substr(pieces[at].find(';') + 1);
    return text;
  }
}

/// Version 1 lists the notes; later ones give a mask.
std::optional<DigitSet> notesIn(std::string_view text, int version) {
  if (version == 1 || text == "-")
    return madeOf(text, "123456789,-") ? std::optional(digitsIn(text)) : std::nullopt;
  const std::optional<int> mask = numberIn(text);
  if (!mask || *mask > DigitSet::full().bits) return std::nullopt;
  return DigitSet::ofBits(*mask);
}

/// For each cell `value|notes|editable|`; version 4 has two sets of notes, and 5 a colour after them.
Result<Puzzle> puzzleOfProgress(std::string_view text, int version) {
  const size_t stride = std::max(version, 3);
  Texts fields = fieldsOf(trim(text, " \t\n|"), '|');
  if (fields.size() != stride * Cell::count) {
    return problem("cell-count",
                   {{"count", (fields.size() + (fields.size() > stride * 81 ? stride - 1 : 0)) / stride}});
  }
  for (std::string_view& field : fields) field = trim(field, " \t\n");
  Puzzle puzzle;
  Marks notes;
  for (const Cell cell : all<Cell>) {
    const size_t first = cell.index * stride;
    const std::string_view value = fields[first];
    const std::string_view editable = fields[first + stride - 1];
    if (value.size() != 1 || !isDigit(value[0])) return badCell(value, cell);
    if (editable != "0" && editable != "1")
      return problem("bad-value.code", {{"value", editable}, {"cell", cell}});
    (editable == "1" ? puzzle.placed : puzzle.givens)[cell.index] = value[0] - '0';
    for (size_t at = first + 1; at <= first + (version < 4 ? 1 : 2); ++at) {
      const std::optional<DigitSet> digits = notesIn(fields[at], version);
      if (!digits) return problem("bad-value.code", {{"value", fields[at]}, {"cell", cell}});
      notes[cell.index] |= *digits;
    }
  }
  setNotes(puzzle, notes);
  return puzzle;
}

Result<Puzzle> puzzleOfGame(std::string_view data) {
  constexpr std::string_view label = "version:";
  data = trim(data, " \t\n");
  if (!data.starts_with(label)) return puzzleOfCharacters(data);
  data = trim(data.substr(label.size()));
  const std::string_view version = upTo(data, " \t\n");
  if (version.size() != 1 || !isOneOf(version[0], "12345"))
    return problem("unknown-version", {{"version", version}});
  return puzzleOfProgress(data.substr(1), version[0] - '0');
}

void send(Result<Puzzle> puzzle, int64_t line, const Reader::Sink& sink) {
  if (!puzzle) puzzle.error().line = line;
  Result<Entry> entry = puzzle ? Result<Entry>(Entry{*puzzle, line}) : std::move(puzzle.error());
  sink(entry);
}

}  // namespace

bool OpenSudokuReader::claims(std::string_view line) const {
  if (!idle()) return true;
  return trim(line).starts_with('<') && (contains(line, "<opensudoku") || contains(line, "<game "));
}

void OpenSudokuReader::add(std::string_view line, int64_t number, const Reader::Sink& sink) {
  if (!tag_.empty()) tag_ += '\n';
  for (const char c : line) {
    // A tag that was never closed must not swallow the game after it.
    if (c == '<' && quote_ == 0 && !tag_.empty() && !tag_.starts_with("<!--")) endTag(sink);
    if (tag_.empty() && c != '<') continue;
    if (tag_.empty()) tagLine_ = number;
    tag_ += c;
    const bool comment = tag_.starts_with("<!--");
    if (!comment && (quote_ == 0 ? c == '"' || c == '\'' : c == quote_)) quote_ = quote_ == 0 ? c : '\0';
    if (comment ? tag_.ends_with("-->") : c == '>' && quote_ == 0) endTag(sink);
    if (tag_.size() <= maxPuzzleBytes) continue;
    send(puzzleTooLarge(0), tagLine_, sink);
    tag_.clear();
    quote_ = 0;
  }
}

void OpenSudokuReader::endTag(const Reader::Sink& sink) {
  const std::string tag = std::exchange(tag_, {});
  if (opens(tag, "opensudoku")) inDocument_ = true;
  if (opens(tag, "/opensudoku")) inDocument_ = false;
  if (!opens(tag, "game")) return;
  ++games_;
  const std::string data = attribute(tag, contains(tag, "cells_data") ? "cells_data" : "data");
  send(data.empty() ? problem("no-grid") : puzzleOfGame(data), tagLine_, sink);
}

void OpenSudokuReader::finish(int64_t number, const Reader::Sink& sink) {
  if (!tag_.empty() && opens(tag_, "game")) {
    send(problem("truncated.game", {{"game", games_ + 1}}), tagLine_, sink);
  } else if (!idle()) {
    send(problem("truncated"), number, sink);
  }
}

}  // namespace pigeonhole::reading
