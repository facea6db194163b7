// The neural network that reads one cell. scripts/train-scan makes its weights.
#pragma once

#include <array>

#include "scan/patch.hpp"

namespace pigeonhole::scan {

struct Guess {
  /// For a blank and each digit, how much less likely it is than the likeliest, as a natural logarithm.
  std::array<float, 10> costs{};
  /// The log-odds that the cell holds a digit on its side or upside down, against the likeliest value.
  float turned = 0;
  /// The log-odds that the digit is handwritten.
  float handwriting = 0;

  /// The likeliest value; 0 is a blank.
  int value() const;
  /// The cost of the second likeliest.
  float margin() const;
  bool mayBeHandwritten() const { return handwriting > -3; }
  /// A smudge, or a blot on the print, can look a little like handwriting, but not this much.
  bool isPlainlyWritten() const { return costs[0] > 3 && handwriting > 3; }
  /// Makes the likeliest value cost nothing again, after the costs were changed.
  void rebase();
};

/// Reads a normalised patch.
Guess guess(const Patch& patch);

}  // namespace pigeonhole::scan
