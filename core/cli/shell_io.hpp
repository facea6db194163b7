// The shell's keyboard, files and board.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "grid/error.hpp"
#include "grid/position.hpp"

namespace pigeonhole::cli {

/// Words from standard input. Several on a line answer the prompts that follow, as in `p 4`.
class Keyboard {
 public:
  /// The next word in lower case; empty for an empty line, and nothing at the end of input.
  std::optional<std::string> ask(std::string_view prompt);

 private:
  bool readLine();

  std::deque<std::string> words_;
};

bool fileExists(const std::string& name);

/// Reads a little past the limit for one puzzle at most.
Result<std::string> readSmallFile(const std::string& name);

/// Writes beside the file and renames, so that the file is always whole. A file that has the text is left
/// alone.
std::optional<Error> saveAtomically(const std::string& name, std::string_view text);

/// Each cell as a 3×3 grid of its candidates, with a given in the middle.
std::string boardOf(const Position& position);

}  // namespace pigeonhole::cli
