#include "cli/shell_io.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/descriptors.hpp"
#include "formats/limits.hpp"
#include "formats/reading/fold.hpp"
#include "formats/reading/text.hpp"
#include "grid/names.hpp"

namespace pigeonhole::cli {
namespace {

constexpr size_t longestLine = 4096;

Error fileError(std::string variant, const std::string& name) {
  return {.code = "shell-file",
          .variant = std::move(variant),
          .facts = {{"reason", std::strerror(errno)}, {"file", name}}};
}

std::string thirdOfCell(const Position& position, DigitSet digits, Cell cell, int third) {
  if (position.givenCells().has(cell)) return "    " + (third == 1 ? nameOf(digits.first()) : " ") + "    ";
  std::string text = "  ";
  for (int at = third * 3; at < (third + 1) * 3; ++at)
    text += (digits.has(Digit(at)) ? nameOf(Digit(at)) : " ") + ' ';
  return text + ' ';
}

}  // namespace

std::optional<std::string> Keyboard::ask(std::string_view prompt) {
  if (words_.empty()) {
    if (!writeAll(STDOUT_FILENO, prompt)) return std::nullopt;
    const bool answered = readLine();
    // A terminal echoes the line feed. Elsewhere the answer would start on the prompt's line.
    if (!answered || !isTerminal(STDIN_FILENO)) writeAll(STDOUT_FILENO, "\n");
    if (!answered) return std::nullopt;
  }
  std::string word = std::move(words_.front());
  words_.pop_front();
  return word;
}

bool Keyboard::readLine() {
  std::string line;
  char byte = 0;
  while (readSome(STDIN_FILENO, {&byte, 1}).value_or(0) == 1 && byte != '\n') {
    if (line.size() < longestLine) line += byte;
  }
  if (line.empty() && byte != '\n') return false;
  // Folded, so that a keyboard left in full-width mode still works.
  const std::string folded = reading::lowerCase(reading::fold(line));
  for (const std::string_view word : reading::tokensOf(folded, " \t\r")) words_.emplace_back(word);
  if (words_.empty()) words_.emplace_back();
  return true;
}

bool fileExists(const std::string& name) { return access(name.c_str(), F_OK) == 0; }

Result<std::string> readSmallFile(const std::string& name) {
  const int file = open(name.c_str(), O_RDONLY);
  if (file < 0) return fileError("read", name);
  std::string text;
  std::array<char, 4096> buffer{};
  std::optional<size_t> count;
  while (text.size() <= maxPuzzleBytes && (count = readSome(file, buffer)).value_or(0) > 0) {
    text.append(buffer.data(), count.value_or(0));
  }
  Result<std::string> result = count ? Result<std::string>(std::move(text)) : fileError("read", name);
  close(file);
  return result;
}

std::optional<Error> saveAtomically(const std::string& name, std::string_view text) {
  if (const Result<std::string> saved = readSmallFile(name); saved && *saved == text) return std::nullopt;
  const std::string draft = name + '.' + std::to_string(getpid()) + ".tmp";
  const int file = open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
  if (file < 0) return fileError("write", name);
  const bool written = writeAll(file, text) && fsync(file) == 0;
  if (close(file) == 0 && written && std::rename(draft.c_str(), name.c_str()) == 0) return std::nullopt;
  Error error = fileError("write", name);
  unlink(draft.c_str());
  return error;
}

std::string boardOf(const Position& position) {
  constexpr size_t ruleWidth = 92;
  const Marks marks = position.marks();
  std::string board;
  for (int row = 0; row < 9; ++row) {
    for (int third = 0; third < 3; ++third) {
      for (const Cell cell : cellsOf(House::row(row))) {
        board +=
            thirdOfCell(position, marks[cell.index], cell, third) + (cell.column() % 3 == 2 ? "||" : "|");
      }
      board += '\n';
    }
    board.append(ruleWidth, row % 3 == 2 ? '=' : '-') += '\n';
  }
  return board;
}

}  // namespace pigeonhole::cli
