// Steps and the nodes of their proofs, as drawings. A drawing says what to show and not how it looks:
//
//   {"areas":  [{"cells": [0, 1, 2], "role": "base", "outlined": true}],
//    "bands":  [{"candidates": ["5r1c1", "5r1c2"], "role": "group"}],
//    "arrows": [{"from": ["5r1c1"], "to": ["5r4c1"], "strong": true, "number": 1}],
//    "marks":  {"5r1c1": "off"}}
#pragma once

#include "draw/geometry.hpp"

namespace pigeonhole::draw {

/// What a drawing needs to know of a position. Its engine answers, so that no rule is known here.
class Facts {
 public:
  Facts() = default;
  Facts(const Facts&) = delete;
  Facts& operator=(const Facts&) = delete;

  virtual int size() const = 0;
  /// Of a house such as `b3`, or an item such as `killercage 2`. Empty for any other name.
  virtual Cells cellsOf(std::string_view name) const = 0;
  virtual bool isOpen(Spot candidate) const = 0;
  /// The cell whose digit rules out a candidate of a blank cell at sight. Negative if there is none.
  virtual int holderOf(Spot candidate) const = 0;
  /// The name of the item by which two candidates clash, or empty. A cell stands for the digit in it.
  virtual std::string itemBetween(Spot one, Spot other) const = 0;

 protected:
  ~Facts() = default;
};

/// The subject is `{step}`, or `{passage, open}` with the candidates that are still possible when the proof
/// comes to that passage.
Json drawingOf(const Json& subject, const Facts& facts);

}  // namespace pigeonhole::draw
