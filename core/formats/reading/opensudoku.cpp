#include "formats/reading/opensudoku.hpp"

#include <utility>

#include "formats/limits.hpp"
#include "formats/reading/cells.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/one_line.hpp"
#include "formats/reading/problems.hpp"
#include "formats/reading/variant_signs.hpp"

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

Result<Entry> entryOfGame(std::string_view data) {
  if (data.empty()) return problem("no-grid");
  Import saved = variantTextOf(data) == VariantText::OpenSudoku ? importValue(Json(data)) : std::nullopt;
  return saved ? std::move(*saved) : entryOf(puzzleOfCharacters(data));
}

void send(Result<Entry> entry, int64_t line, const Reader::Sink& sink) {
  (entry ? entry->line : entry.error().line) = line;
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
  send(entryOfGame(trim(data, " \t\n")), tagLine_, sink);
}

void OpenSudokuReader::finish(int64_t number, const Reader::Sink& sink) {
  if (!tag_.empty() && opens(tag_, "game")) {
    send(problem("truncated.game", {{"game", games_ + 1}}), tagLine_, sink);
  } else if (!idle()) {
    send(problem("truncated"), number, sink);
  }
}

}  // namespace pigeonhole::reading
