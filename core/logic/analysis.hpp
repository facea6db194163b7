#pragma once

#include "grid/position.hpp"

namespace pigeonhole {

/// One position, and the indexes of it that several finders share, each built when first asked for.
class Analysis {
 public:
  /// The position must outlive the analysis and stay unchanged.
  explicit Analysis(const Position& position) : position_(position) {}

  const Position& position() const { return position_; }

 private:
  const Position& position_;
};

}  // namespace pigeonhole
