#include "variants/search/rivals.hpp"

#include "variants/rules/in_force.hpp"

namespace pigeonhole::search {
namespace {

using Against = std::array<uint16_t, largestSize>;

constexpr Lanes lowBitsOfLanes = {1, 2, 4, 8, 16, 32, 64, 128};
constexpr Lanes highBitsOfLanes = {256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

/// The same clashes as seen from the other cell.
Against reversed(const Against& against, int size) {
  Against result;
  Lanes low{};
  Lanes high{};
  for (int digit = 0; digit < size; ++digit) {
    const Lanes foes = copiesOf(against[digit]);
    const Lanes bit = copiesOf(1U << digit);
    low |= bit & ~whereEmpty(foes & lowBitsOfLanes);
    high |= bit & ~whereEmpty(foes & highBitsOfLanes);
  }
  storeLanes(result.data(), low);
  storeLanes(&result[laneCount], high);
  return result;
}

/// Writes the cells as a board, and up to two vectors of nothing after it.
void spread(CellSet cells, int size, uint16_t* board) {
  static_assert(std::endian::native == std::endian::little);
  const auto rows = std::bit_cast<std::array<uint16_t, largestSize>>(cells);
  // Each row is written with the gap after it, which the next row covers.
  repeat<usualSize>(size, [&](int row) {
    const Lanes bits = copiesOf(rows[row]);
    storeLanes(board, ~whereEmpty(bits & lowBitsOfLanes));
    storeLanes(board + laneCount, ~whereEmpty(bits & highBitsOfLanes));
    board += size;
  });
  storeLanes(board, Lanes{});
}

}  // namespace

Rivals::Rivals() : links_(static_cast<size_t>(size_) * size_) {
  const int spotCount = size_ * size_;
  differing_.reserve(spotCount);
  for (const Cell cell : all<Cell>) differing_.push_back(peersOf(cell));
  for (const Rule& rule : InForce::rules().list) {
    for (const PairClash& pair : rule.clashes) add(pair);
  }
  // NOLINTBEGIN(modernize-avoid-c-arrays)
  differingBoards_ = std::make_unique_for_overwrite<Block[]>((spotCount * vectorCount_) + 2);
  for (int spot = 0; spot < spotCount; ++spot)
    spread(differing_[spot], size_, reinterpret_cast<uint16_t*>(&differingBoards_[spot * vectorCount_]));
  const auto linkedCount = spotCount - std::ranges::count_if(links_, &std::vector<Link>::empty);
  if (linkedCount == 0) return;
  packedAt_.resize(static_cast<size_t>(spotCount) * size_);
  packed_ = std::make_unique_for_overwrite<Block[]>(linkedCount * size_ * vectorCount_);
  // NOLINTEND(modernize-avoid-c-arrays)
}

void Rivals::add(const PairClash& pair) {
  const auto against = std::bit_cast<Against>(pair.against);
  const Lanes low = lanesAt(against.data());
  const Lanes high = lanesAt(&against[laneCount]);
  const Spot first = spotOf(pair.first);
  const Spot second = spotOf(pair.second);
  const bool barsEqual = unionOf((low & lowBitsOfLanes) | (high & highBitsOfLanes)) == DigitSet::full().bits;
  if (barsEqual) {
    differing_[first].add(pair.second);
    differing_[second].add(pair.first);
  }
  if (barsEqual && !hasAny((low & ~lowBitsOfLanes) | (high & ~highBitsOfLanes))) return;
  link(first, second, against);
  link(second, first, reversed(against, size_));
}

void Rivals::link(Spot from, Spot to, const Against& against) {
  std::vector<Link>& links = links_[from];
  const auto known = std::ranges::find(links, to, &Link::other);
  if (known != links.end()) {
    std::ranges::transform(known->against, against, known->against.begin(), std::bit_or<>());
    return;
  }
  links.reserve(laneCount);
  links.push_back({against, to});
}

bool Rivals::allDiffer(CellSet cells) const {
  for (const Cell cell : cells) {
    if (cells - differingFrom(cell) != CellSet{cell}) return false;
  }
  return true;
}

/// There must be several options.
template <class RivalsAt>
void Rivals::strikeCommon(Board& board, uint32_t options, Digits digits, RivalsAt rivalsAt) {
  // Three are met in the pass that strikes, and most often there are no more. Of two, one is met twice.
  const uint32_t others = options & (options - 1);
  const Lanes* common = rivalsAt(std::countr_zero(options));
  const Lanes* const second = rivalsAt(std::countr_zero(others));
  const Lanes* const last = rivalsAt(std::bit_width(others) - 1);
  Board sofar;
  for (uint32_t rest = others & (others - 1); hasSeveral(rest); rest &= rest - 1) {
    const Lanes* const next = rivalsAt(std::countr_zero(rest));
    forEachVector([&](int i) { sofar.lanes()[i] = common[i] & next[i]; });
    common = sofar.lanes();
  }
  const Lanes struck = copiesOf(digits);
  forEachVector([&](int i) { board.lanes()[i] &= ~(common[i] & second[i] & last[i] & struck); });
}

void Rivals::strikeAroundCell(Board& board, Spot spot) {
  strikeCommon(board, board[spot], ~0U, [&](int digit) { return of(spot, digit); });
}

void Rivals::strikeAroundDigit(Board& board, Spots spots, int digit) {
  const uint32_t holders = holdersOf(board, spots, digit);
  if (holders == 0) return;
  if (!hasSeveral(holders)) {
    board[spots[std::countr_zero(holders)]] = 1U << digit;
    return;
  }
  // A cell without links clashes with no other digit than its own.
  bool areAllLinked = packed_ != nullptr;
  for (uint32_t rest = holders; rest != 0 && areAllLinked; rest &= rest - 1)
    areAllLinked = !links_[spots[std::countr_zero(rest)]].empty();
  if (areAllLinked) {
    strikeCommon(board, holders, ~0U, [&](int i) { return of(spots[i], digit); });
  } else {
    strikeCommon(board, holders, 1U << digit, [&](int i) { return differingLanes(spots[i]); });
  }
}

void Rivals::pack(int spot, int digit) {
  Lanes* const lanes = &packed_[packedCount_ * vectorCount_].lanes;
  packedAt_[(spot * size_) + digit] = ++packedCount_;
  const Lanes bit = copiesOf(1U << digit);
  const Lanes* const differing = differingLanes(spot);
  forEachVector([&](int i) { lanes[i] = differing[i] & bit; });
  auto* const cells = reinterpret_cast<uint16_t*>(lanes);
  cells[spot] = ~(1U << digit);
  for (const Link& link : linksOf(spot)) cells[link.other] |= link.against[digit];
}

}  // namespace pigeonhole::search
