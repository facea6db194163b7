#pragma once

#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "formats/write.hpp"
#include "words/errors.hpp"

namespace pigeonhole::test {

using Strings = std::vector<std::string>;

inline std::string fileAt(const std::string& path) {
  const std::ifstream file("tests/data/" + path, std::ios::binary);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

inline Strings split(const std::string& text, char separator) {
  Strings pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// The record, or `code: sentence`.
inline std::string summaryOf(const Result<Entry>& entry) {
  if (entry) return jsonOf(entry->puzzle).dump();
  return entry.error().code + ": " + describe(entry.error(), Language::English);
}

/// A line for each entry.
inline std::string readingOf(const std::string& text) {
  std::string lines;
  for (const Result<Entry>& entry : readAll(text)) lines += summaryOf(entry) + '\n';
  return lines;
}

}  // namespace pigeonhole::test
