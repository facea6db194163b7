// The XML files of the OpenSudoku app.
#pragma once

#include <string>

#include "formats/read.hpp"

namespace pigeonhole::reading {

class OpenSudokuReader {
 public:
  /// Whether a line belongs to such a file.
  bool claims(std::string_view line) const;
  bool idle() const { return !inDocument_ && tag_.empty(); }

  void add(std::string_view line, int64_t number, const Reader::Sink& sink);
  void finish(int64_t number, const Reader::Sink& sink);

 private:
  void endTag(const Reader::Sink& sink);

  bool inDocument_ = false;
  /// The tag or comment that has begun and not ended.
  std::string tag_;
  char quote_ = 0;
  int64_t tagLine_ = 0;
  size_t games_ = 0;
};

}  // namespace pigeonhole::reading
