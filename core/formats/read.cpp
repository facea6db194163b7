#include "formats/read.hpp"

#include <algorithm>
#include <utility>

#include "formats/limits.hpp"
#include "formats/reading/decoder.hpp"
#include "formats/reading/importer.hpp"
#include "formats/reading/line_reader.hpp"
#include "formats/reading/links.hpp"
#include "formats/reading/problems.hpp"
#include "grid/geometry.hpp"
#include "grid/names.hpp"

namespace pigeonhole {

using namespace reading;

namespace {

/// Free of branches, since it runs on every line of a collection. A house's bits add up to their union only
/// if none is there twice.
bool hasConflict(const Grid& givens) {
  uint32_t sum = 0;
  uint32_t unions = 0;
  std::array<uint32_t, 9> columns{};
  std::array<uint32_t, 9> boxes{};
  for (int row = 0; row < 9; ++row) {
    uint32_t inRow = 0;
    for (int column = 0; column < 9; ++column) {
      const uint32_t bit = (1U << givens[(row * 9) + column]) >> 1;
      sum += bit;
      inRow |= bit;
      columns[column] |= bit;
      boxes[(row / 3 * 3) + (column / 3)] |= bit;
    }
    unions += inRow;
  }
  for (int at = 0; at < 9; ++at) unions += columns[at] + boxes[at];
  return unions != 3 * sum;
}

}  // namespace

/// Decodes the bytes and cuts them into lines.
class Reader::Stages {
 public:
  Stages(Sink sink, ReadOptions options) : lines_(std::move(sink), options) {}

  void feed(std::string_view bytes, bool last) {
    if (refused()) return;
    std::string_view text = decoder_.decode(bytes, last);
    if (const auto& refusal = decoder_.refusal()) {
      lines_.refuse(*refusal);
      return;
    }
    while (!text.empty()) {
      if (std::exchange(afterReturn_, false) && text[0] == '\n') {
        text.remove_prefix(1);
      } else if (!takePlainLine(text)) {
        takeLine(text);
      }
    }
    if (!last) return;
    if (!partial_.empty()) endLine({});
    importer_.flush();
    lines_.finish();
  }

  bool refused() const { return decoder_.refusal().has_value(); }

 private:
  static bool endsLine(char c) { return c == '\n' || c == '\r'; }

  bool takePlainLine(std::string_view& text) {
    if (text.size() <= Cell::count || !endsLine(text[Cell::count]) || !partial_.empty() || overlong_)
      return false;
    if (importer_.holding() || !lines_.addPlainLine(text.substr(0, Cell::count))) return false;
    afterReturn_ = text[Cell::count] == '\r';
    text.remove_prefix(Cell::count + 1);
    return true;
  }

  void takeLine(std::string_view& text) {
    const auto length = static_cast<size_t>(std::ranges::find_if(text, endsLine) - text.begin());
    const std::string_view piece = text.substr(0, length);
    if (length == text.size()) {
      hold(piece);
    } else {
      afterReturn_ = text[length] == '\r';
      endLine(piece);
    }
    text.remove_prefix(std::min(length + 1, text.size()));
  }

  /// Keeps the start of a line, or refuses the line as soon as it passes its limit.
  void hold(std::string_view piece) {
    if (overlong_) return;
    partial_ += piece.substr(0, maxRecordBytes + 1 - partial_.size());
    if (partial_.size() <= maxPuzzleBytes) return;
    const bool isRecord = lines_.allowsLongLine(partial_);
    if (isRecord && partial_.size() <= maxRecordBytes) return;
    overlong_ = true;
    partial_ = std::string();
    importer_.flush();
    lines_.addError(isRecord ? recordTooLarge(0) : puzzleTooLarge(0));
  }

  void endLine(std::string_view piece) {
    if (!partial_.empty() || piece.size() > maxPuzzleBytes) {
      hold(piece);
      piece = partial_;
    }
    const bool isTaken =
        std::exchange(overlong_, false) || (!importer_.holding() && lines_.addTableLine(piece));
    if (!isTaken) importer_.addLine(piece);
    partial_.clear();
  }

  Decoder decoder_;
  LineReader lines_;
  Unwrapper importer_{lines_};
  std::string partial_;
  bool afterReturn_ = false;
  bool overlong_ = false;
};

Reader::Reader(Sink sink, ReadOptions options)
    : stages_(std::make_unique<Stages>(std::move(sink), options)) {}
Reader::~Reader() = default;

bool Reader::feed(std::string_view bytes) {
  stages_->feed(bytes, false);
  return !stages_->refused();
}

void Reader::finish() { stages_->feed({}, true); }

void readEach(std::string_view bytes, const Reader::Sink& sink, ReadOptions options, size_t limit) {
  constexpr size_t chunk = size_t{1} << 16;
  if (bytes.size() > maxRecordBytes) {
    Result<Entry> refusal = recordTooLarge(0);
    sink(refusal);
    return;
  }
  // A link by itself is no file, and has no lines to speak of.
  const auto isLoneLink = [&] {
    return bytes.size() < chunk && !contains(bytes, "\n") && linkIn(bytes) == bytes;
  };
  size_t sent = 0;
  BadEntries badEntries;
  const auto wantsMore = [&] { return sent == 0 || sent < limit; };
  Reader reader(
      [&](Result<Entry>& entry) {
        if (!wantsMore() || (!entry && !badEntries.admit(entry.error()))) return;
        if (sent++ == 0 && !entry && isLoneLink()) entry.error().line = 0;
        sink(entry);
      },
      options);
  for (size_t at = 0; at < bytes.size() && wantsMore(); at += chunk) reader.feed(bytes.substr(at, chunk));
  if (wantsMore()) reader.finish();
}

std::vector<Result<Entry>> readAll(std::string_view bytes, ReadOptions options, size_t limit) {
  std::vector<Result<Entry>> entries;
  // Growing would hold a large collection twice. Room that is never used costs only addresses.
  if (bytes.size() <= maxRecordBytes) entries.reserve(std::min(limit, bytes.size() / Cell::count));
  readEach(bytes, [&](Result<Entry>& entry) { entries.push_back(std::move(entry)); }, options, limit);
  return entries;
}

Result<Entry> readOne(std::string_view bytes, ReadOptions options) {
  Entry plain{.line = 1};
  const bool isPlain = readPlainLine(bytes, plain.puzzle.givens);
  if (isPlain && (options.allowConflicts || !conflictAmong(plain.puzzle.givens))) return plain;
  std::vector<Result<Entry>> entries = readAll(bytes, options, 2);
  if (entries.size() == 1 || !entries[0]) return std::move(entries[0]);
  if (!entries[1]) return std::move(entries[1]);
  return problem("several-puzzles", {{"first", static_cast<size_t>(entries[0]->line)},
                                     {"second", static_cast<size_t>(entries[1]->line)}});
}

bool readPlainLine(std::string_view line, Grid& grid) {
  if (line.size() != Cell::count) return false;
  // Without a branch or a pointer that might alias, so that compilers turn it into vector instructions.
  Grid values;
  uint8_t largest = 0;
  for (size_t at = 0; at < values.size(); ++at) {
    values[at] = line[at] == '.' ? 0 : static_cast<uint8_t>(line[at] - '0');
    largest = std::max(largest, values[at]);
  }
  grid = values;
  return largest <= 9;
}

std::optional<Error> conflictAmong(const Grid& givens) {
  if (!hasConflict(givens)) return std::nullopt;
  for (const Cell second : all<Cell>) {
    const uint8_t value = givens[second.index];
    for (const House house : second.houses()) {
      for (const Cell first : cellsOf(house)) {
        if (value == 0 || first.index >= second.index || givens[first.index] != value) continue;
        return problem(
            "duplicate",
            {{"digit", size_t{value}}, {"house", nameOf(house)}, {"first", first}, {"second", second}});
      }
    }
  }
  return std::nullopt;
}

}  // namespace pigeonhole
