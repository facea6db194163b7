#include "rating/reach.hpp"

namespace pigeonhole::scale {

void Reach::load(const Graph& graph) {
  rivals_.reset(graph.size(), graph.size());
  for (Id id = 0; id < graph.size(); ++id) {
    for (const Set set : graph.setsOf(id)) rivals_[id].unite(graph.memberBitsOf(set));
    rivals_[id].remove(id);
  }
  falsified_ = rivals_;
  listImplications(graph);
  for (bool grew = true; grew;) {
    grew = false;
    for (const auto [from, to] : inner_) {
      grew |= !falsified_[to].within(falsified_[from]);
      falsified_[from].unite(falsified_[to]);
    }
    std::ranges::reverse(inner_);
  }
  for (const auto [from, to] : outer_) falsified_[from].unite(falsified_[to]);
}

void Reach::listImplications(const Graph& graph) {
  inner_.clear();
  outer_.clear();
  for (Id id = 0; id < graph.size(); ++id) {
    for (const StrongLink link : graph.strongLinksOf(id)) {
      for (const Id rival : graph.rivalsOf(id)) {
        (graph.strongLinksOf(rival).empty() ? outer_ : inner_).push_back({rival, link.partner});
      }
    }
  }
}

}  // namespace pigeonhole::scale
