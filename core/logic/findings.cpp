#include "logic/findings.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "grid/sorting.hpp"

namespace pigeonhole {
namespace {

void sortDistinct(std::vector<Candidate>& candidates) {
  sortAscending(candidates);
  candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
}

// A placement is worth more than any number of removals.
size_t yieldOf(const Step& step) { return (step.place.size() * Candidate::count) + step.remove.size(); }

template <class Visit>
void forEachConclusion(const Step& step, Visit visit) {
  for (const Candidate candidate : step.remove) visit(candidate.index);
  for (const Candidate candidate : step.place) visit(Candidate::count + candidate.index);
}

}  // namespace

void Findings::add(Step step) {
  sortDistinct(step.place);
  sortDistinct(step.remove);
  if (yieldOf(step) == 0) return;
  const int size = sizeOf(step.proof);
  Sized found{std::move(step), size};
  if (!wants(size) || (sieve_ != nullptr && !(*sieve_)(found.step)) || !improvesOnKept(found)) return;
  found.step.technique = rowOf(technique_).id;
  if (scope_ == Scope::Simplest) {
    kept_.clear();
    largest_ = size;
  }
  kept_.push_back(std::move(found));
}

bool Findings::wantsRemovals(int size, int removals) const {
  if (removals == 0 || !wants(size)) return false;
  if (scope_ == Scope::All || kept_.empty() || size < kept_.front().size) return true;
  return std::cmp_greater(removals, yieldOf(kept_.front().step));
}

bool Findings::improvesOnKept(const Sized& found) {
  if (scope_ == Scope::Simplest) {
    if (kept_.empty() || found.size < kept_.front().size) return true;
    return found.size == kept_.front().size && yieldOf(found.step) > yieldOf(kept_.front().step);
  }
  smallest_.resize(size_t{2} * Candidate::count, INT_MAX);
  bool improves = false;
  forEachConclusion(found.step, [&](int conclusion) {
    improves = improves || found.size < smallest_[conclusion];
    smallest_[conclusion] = std::min(smallest_[conclusion], found.size);
  });
  return improves;
}

std::vector<Step> Findings::take() {
  if (kept_.empty()) return {};
  std::vector<std::pair<int, size_t>> order;
  order.reserve(kept_.size());
  for (size_t i = 0; i < kept_.size(); ++i) order.emplace_back(kept_[i].size, i);
  sortAscending(order);
  std::vector<Step> steps;
  for (const auto& entry : order) {
    Sized& found = kept_[entry.second];
    bool best = scope_ == Scope::Simplest;
    if (!best)
      forEachConclusion(found.step,
                        [&](int conclusion) { best = best || smallest_[conclusion] == found.size; });
    if (best) steps.push_back(std::move(found.step));
  }
  kept_.clear();
  return steps;
}

std::vector<Step> findSteps(Analysis& analysis, Technique technique, Scope scope, int largest,
                            const KeepGoing& keepGoing) {
  // The earlier finders are over in less time than it takes to ask.
  if (technique >= Technique::XChain && !mayGoOn(keepGoing)) return {};
  if (!isClassic && rowOf(technique).finder == nullptr) return {};
  Findings findings(technique, scope, largest, &keepGoing);
  rowOf(technique).finder(analysis, findings);
  return findings.take();
}

}  // namespace pigeonhole
