// Facts are derived without regard to each other: a candidate may come to be both forced and removed, by
// different routes. A proof takes only what one contradiction rests on, and is trimmed before it is used.
#include "logic/general/derivation.hpp"

#include <algorithm>

namespace pigeonhole {
namespace {

// Places in `made_` are kept in bytes.
constexpr size_t mostDeductions = 256;
constexpr uint8_t forced = 255;
constexpr unsigned everyMember = (1U << Digit::count) - 1;

/// A list on the stack. Adding to it takes no jump, since a processor cannot guess which items belong.
template <class Item, size_t Room>
class Sifted {
 public:
  void addIf(bool belongs, Item item) {
    items_[count_] = item;
    count_ += belongs ? 1 : 0;
  }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return items_.data() + count_; }

 private:
  std::array<Item, Room + 1> items_;
  size_t count_ = 0;
};

}  // namespace

Derivation::Derivation(const Board& board, int largest)
    : start_(board), level_{board}, search_{&level_, std::min(largest, highestCost), &waiting_}, made_(1) {
  for (const Set set : all<Set>) {
    if (mayGiveAMove(board.bits(set))) examine(search_, set, true);
  }
  run(search_, highestCost);
}

// Members with one remover come first, so that the others can choose a remover that is already paid for.
// Returns the cost of the support, which it leaves unfinished once that is above `most`.
int Derivation::addPremises(const Level& level, Set set, unsigned members, Support& support, int most) const {
  Support sum = support;
  Sifted<uint32_t, Digit::count> choices;
  for (const Candidate member : Members(set, members & start_.bits(set) & ~level.board.bits(set))) {
    const uint32_t removers = level.removers[member.index];
    choices.addIf(removers > 0xff, removers);
    sum |= made_[removers > 0xff ? 0 : removers].support;
  }
  int cost = prices_.of(sum);
  for (uint32_t removers : choices) {
    if (cost > most) break;
    // The lowest key is the cheapest remover, and of those the first to be made.
    uint32_t best = UINT32_MAX;
    for (; removers != 0; removers >>= 8)
      best = std::min(best, (prices_.of(made_[removers & 0xff].support - sum) << 8) | (removers & 0xff));
    sum |= made_[best & 0xff].support;
    cost += static_cast<int>(best >> 8);
  }
  support = sum;
  return cost;
}

void Derivation::offer(Search& search, const Move& move, unsigned members) const {
  int most = search.largest;
  // By how much a single loses to an earlier offer matters only while nothing has been cut.
  if (const int offered = search.level->offered[move.candidate.index];
      move.kind == Move::Kind::Single && offered != 0 && search.cut)
    most = std::min(most, offered - 1);
  Deduction deduction{move};
  for (int i = 0; i < move.size(); ++i) {
    deduction.cost = move.size() + addPremises(*search.level, move.needs[i], members, deduction.support,
                                               most - move.size());
  }
  offer(search, deduction);
}

void Derivation::offer(Search& search, const Deduction& deduction) const {
  if (deduction.cost > search.largest) {
    search.cut = true;
    return;
  }
  if (deduction.move.kind == Move::Kind::Single) {
    uint8_t& offered = search.level->offered[deduction.move.candidate.index];
    if (offered != 0 && offered <= deduction.cost) return;
    offered = static_cast<uint8_t>(deduction.cost);
  }
  search.waiting->push_back(deduction);
}

void Derivation::examine(Search& search, Set set, bool shrank) const {
  const Level& level = *search.level;
  const Board& board = level.board;
  const unsigned bits = board.bits(set);
  const unsigned afterOne = bits & (bits - 1);
#ifdef PIGEONHOLE_VARIANTS
  if (shrank && set.isCell() && bits != 0) offerLooks(search, set.cell());
#endif
  if (bits == 0) {
    Deduction empty{.move = {.needs = {set, set}}};
    empty.cost = addPremises(level, set, everyMember, empty.support, search.largest - 1) + 1;
    search.cut = search.failed = true;
    if (empty.cost > search.largest) return;
    search.contradiction = empty;
    search.largest = empty.cost - 1;
  } else if (afterOne == 0) {
    const Candidate last = board.live(set).first();
    const int offered = level.offered[last.index];
    // A new remover can only improve on an offer that costs more than it does.
    const bool settled = offered == forced || (offered != 0 && offered <= search.spent + 1);
    if (!settled && start_.hasRival(last))
      offer(search, {.candidate = last, .needs = {set, set}}, everyMember);
  } else if (shrank) {
    findIntersection(board, set, [&](const Move& move, unsigned inside) { offer(search, move, ~inside); });
    if ((afterOne & (afterOne - 1)) == 0)
      findPairs(board, set, [&](const Move& move) { offer(search, move, everyMember); });
  }
}

// A single touches some fifty sets, and few of them give anything. Those are sifted out without a jump.
void Derivation::propagate(Search& search, const Move& move, uint32_t remover) const {
  Level& level = *search.level;
  Sifted<uint16_t, Candidate::count> hit;
  const auto remove = [&](Candidate candidate) {
    uint32_t& removers = level.removers[candidate.index];
    const bool isNew = (removers & 0xff) != remover && removers <= 0xffffff;
    removers = isNew ? (removers << 8) | remover : removers;
    hit.addIf(isNew, candidate.index);
  };
  constexpr uint8_t listed = 1;
  constexpr uint8_t shrank = 2;
  std::array<uint8_t, Set::count> marks{};
  if (move.kind == Move::Kind::Lemma) {
    remove(move.candidate);
  } else if (move.kind == Move::Kind::Single) {
    level.offered[move.candidate.index] = forced;
    for (size_t i = 0; i < setsOf(move.candidate).size(); ++i) {
      const Set set = setsOf(move.candidate)[i];
      marks[set.index] = listed;
      for (const Candidate rival : Members(set, start_.bits(set) & ~memberBitsOf(move.candidate)[i]))
        remove(rival);
    }
    for (const Candidate rival : clashesOf(move.candidate)) {
      if (start_.has(rival)) remove(rival);
    }
  } else {
    forEachTarget(move, start_, remove);
  }

  Sifted<uint16_t, Candidate::count> removed;
  for (const uint16_t index : hit) removed.addIf(level.removers[index] <= 0xff, index);
  for (const uint16_t index : removed) {
    ++search.removed;
    level.board.remove(Candidate(index));
    for (const Set set : setsOf(Candidate(index))) marks[set.index] |= shrank;
  }
  Sifted<uint16_t, Set::count> touched;
  for (const uint16_t index : hit) {
    for (const Set set : setsOf(Candidate(index))) {
      const uint8_t mark = marks[set.index];
      touched.addIf((mark & listed) == 0, set.index);
      marks[set.index] = mark | listed;
    }
  }
  Sifted<uint16_t, Set::count> promising;
  for (const uint16_t index : touched) {
    const unsigned bits = level.board.bits(Set(index));
    const bool isNarrow = mayGiveAMove(bits);
    const bool isDecided = (bits & (bits - 1)) == 0;
    promising.addIf((marks[index] & shrank) != 0 ? isNarrow : isDecided, index);
  }
  for (const uint16_t index : promising) examine(search, Set(index), (marks[index] & shrank) != 0);
}

void Derivation::make(Search& search, Deduction deduction) {
  Level& level = *search.level;
  const Move& move = deduction.move;
#ifdef PIGEONHOLE_VARIANTS
  if (move.kind == Move::Kind::Look) {
    lookAt(search, move.tie);
    return;
  }
#endif
  const bool lemma = move.kind == Move::Kind::Lemma;
  const bool useless = lemma                             ? !level.board.has(move.candidate)
                       : move.kind == Move::Kind::Single ? level.offered[move.candidate.index] == forced
                                                         : !hasTarget(move, level.board);
  const bool full = (lemma ? prices_.lemmaCount() + 1 : level.moveBits + move.size()) > Support::bitCount;
  if (useless || full || made_.size() == mostDeductions) return;
  if (lemma) {
    Support::set(deduction.support.lemmas, prices_.addLemma(deduction.lemmaSize));
  } else {
    for (int i = 0; i < move.size(); ++i) Support::set(deduction.support.moves, level.moveBits++);
  }
  made_.push_back(deduction);
  search.spent = deduction.cost;
  propagate(search, move, made_.size() - 1);
}

void Derivation::run(Search& search, int horizon) {
  std::vector<Deduction>& waiting = *search.waiting;
  while (!waiting.empty()) {
    const auto cheapest = std::ranges::min_element(waiting, {}, &Deduction::cost);
    // A contradiction costs at least one more than what it rests on.
    if (cheapest->cost > std::min(horizon, search.largest - 1)) {
      search.cut = true;
      return;
    }
    if (search.failed && --search.patience < 0) return;
    const Deduction next = *cheapest;
    waiting.erase(cheapest);
    make(search, next);
  }
}

// Leaves the probe's deductions at the end of `made_`.
Derivation::Search Derivation::suppose(Candidate candidate, int largest, Level& level, int patience) {
  waitingInProbe_.clear();
  Search probe{&level, std::min(largest, highestCost), &waitingInProbe_, patience};
  if (made_.size() == mostDeductions) return probe;
  made_.emplace_back();
  propagate(probe, {.candidate = candidate}, made_.size() - 1);
  run(probe, highestCost);
  return probe;
}

// Takes the probe's deductions off `made_`, and folds those that its contradiction uses into one.
std::optional<Derivation::Deduction> Derivation::lemmaOf(Candidate candidate, const Search& probe,
                                                         size_t outerCount) {
  std::optional<Deduction> lemma = probe.contradiction;
  if (lemma) {
    lemma->firstMove = static_cast<int>(lemmaMoves_.size());
    for (size_t i = outerCount + 1; i < made_.size(); ++i) {
      if (lemma->support.holds(made_[i].support)) lemmaMoves_.push_back(made_[i].move);
    }
    lemmaMoves_.push_back(std::exchange(lemma->move, {.kind = Move::Kind::Lemma, .candidate = candidate}));
    lemma->lastMove = static_cast<int>(lemmaMoves_.size());
    for (int word = 0; word < 2; ++word) {
      const int outerBits = std::clamp(level_.moveBits - (word * 64), 0, 64);
      if (outerBits < 64) lemma->support.moves[word] &= (uint64_t{1} << outerBits) - 1;
    }
    lemma->lemmaSize = lemma->cost - prices_.of(lemma->support);
  }
  made_.resize(outerCount);
  return lemma;
}

std::optional<Derivation::Deduction> Derivation::cheapestRemoval(Candidate candidate, int largest,
                                                                 int& reach) {
  if (level_.board.has(candidate)) {
    const size_t outerCount = made_.size();
    Level inside = level_;
    const Search probe = suppose(candidate, largest, inside);
    reach = probe.removed;
    return lemmaOf(candidate, probe, outerCount);
  }
  std::optional<Deduction> cheapest;
  for (uint32_t removers = level_.removers[candidate.index]; removers != 0; removers >>= 8) {
    const Deduction& remover = made_[removers & 0xff];
    if (remover.cost > largest) continue;
    cheapest = remover;
    largest = remover.cost;
  }
  return cheapest;
}

Derivation::Probe Derivation::probe(Candidate candidate, int largest) {
  Probe probe;
  const size_t moveCount = lemmaMoves_.size();
  if (const auto removal = cheapestRemoval(candidate, largest, probe.reach)) probe.size = removal->cost;
  lemmaMoves_.resize(moveCount);
  return probe;
}

std::optional<Proof> Derivation::removal(Candidate candidate, int largest) {
  int reach = 0;
  const auto removal = cheapestRemoval(candidate, largest, reach);
  if (!removal) return std::nullopt;
  Proof proof = proofOf(removal->support);
  if (level_.board.has(candidate)) proof.push_back(nodeOf(*removal));
  return proof;
}

std::optional<Proof> Derivation::contradiction() const {
  if (!search_.contradiction) return std::nullopt;
  Proof proof = proofOf(search_.contradiction->support);
  proof.push_back(search_.contradiction->move.node());
  return proof;
}

Proof Derivation::everything() const { return proofOf({{UINT64_MAX, UINT64_MAX}, {UINT64_MAX, UINT64_MAX}}); }

Node Derivation::nodeOf(const Deduction& deduction) const {
  if (deduction.move.kind != Move::Kind::Lemma) return deduction.move.node();
  Proof then;
  for (int i = deduction.firstMove; i < deduction.lastMove; ++i) then.push_back(lemmaMoves_[i].node());
  return Node::supposeTrue(deduction.move.candidate, std::move(then));
}

Proof Derivation::proofOf(const Support& support) const {
  Proof proof;
  for (size_t i = 1; i < made_.size(); ++i) {
    if (support.holds(made_[i].support)) proof.push_back(nodeOf(made_[i]));
  }
  return proof;
}

}  // namespace pigeonhole
