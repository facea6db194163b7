// What each candidate, if true, makes false by plain chains. Working this out for all of them at once, as
// rows of bits, is far quicker than following the chains, and shows which few are worth following.
#pragma once

#include "rating/graph.hpp"

namespace pigeonhole::scale {

class Reach {
 public:
  void load(const Graph& graph);

  Bits rivalsOf(Id id) const { return rivals_[id]; }
  Bits falsifiedBy(Id id) const { return falsified_[id]; }

 private:
  /// If `from` is true, so is `to`.
  struct Implication {
    Id from;
    Id to;
  };

  void listImplications(const Graph& graph);

  BitRows rivals_;
  BitRows falsified_;
  /// Those from candidates that have a strong link, and so may be passed through; and those from the rest.
  std::vector<Implication> inner_;
  std::vector<Implication> outer_;
};

}  // namespace pigeonhole::scale
