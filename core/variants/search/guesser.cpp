#include "variants/search/guesser.hpp"

namespace pigeonhole::search {
namespace {

/// A weight is divided by the number of options less a half. A filled cell scores nothing.
constexpr auto worthOfOptions = [] {
  std::array<uint64_t, largestSize + 1> worth{};
  for (size_t options = 2; options < worth.size(); ++options) worth[options] = 65536 / ((2 * options) - 1);
  return worth;
}();

/// Before any contradiction, a cell weighs more for each constraint on it, and most for the small ones.
uint32_t firstWeightOf(const Constraint& constraint) {
  switch (constraint.kind) {
    case Constraint::Kind::Subsets: return unitWeight;
    case Constraint::Kind::Pairs: return 4 * unitWeight;
    default: return 12 * unitWeight / constraint.spots.size();
  }
}

}  // namespace

Guesser::Guesser(const Network& network) : network_(network) {
  for (const Constraint& constraint : network.constraints) {
    // A derived total may have no cells left, and only say that the sums cannot all hold.
    if (constraint.spots.empty()) continue;
    const uint32_t weight = firstWeightOf(constraint);
    for (const Spot spot : constraint.spots) weights_[spot] += weight;
  }
}

std::optional<Guess> Guesser::guess(const Settled& settled) const {
  Board sizes;
  for (int i = 0; i < network_.rivals.vectorCount(); ++i)
    sizes.lanes()[i] = sizesOf(settled.board.lanes()[i]);
  Spot spot = 0;
  uint64_t bestScore = 0;
  for (int other = 0; other < network_.spotCount; ++other) {
    const uint64_t score = (weights_[other] + uint64_t{1}) * worthOfOptions[sizes[other]];
    spot = score > bestScore ? other : spot;
    bestScore = std::max(score, bestScore);
  }
  if (bestScore == 0) return std::nullopt;
  Guess best{spot, static_cast<uint16_t>(lowestOf(settled.board[spot])), sizes[spot]};
  if (best.options > 2) preferPairOfPlaces(settled, best, bestScore);
  return best;
}

// A digit with two places in a house is as good as a cell with two digits. It weighs the mean of the two
// cells, and is tried in the heavier.
void Guesser::preferPairOfPlaces(const Settled& settled, Guess& best, uint64_t bestScore) const {
  for (size_t index = 0; index < network_.houses.size(); ++index) {
    const Spots house = network_.houses[index];
    forEachBit(settled.tallies[index / laneCount].two[index % laneCount], [&](int digit) {
      const uint32_t places = holdersOf(settled.board, house, digit);
      const Spot one = house[std::countr_zero(places)];
      const Spot other = house[std::bit_width(places) - 1];
      const uint64_t score = (uint64_t{weights_[one]} + weights_[other]) * worthOfOptions[2] / 2;
      if (score <= bestScore) return;
      bestScore = score;
      best = {weights_[one] >= weights_[other] ? one : other, static_cast<uint16_t>(1U << digit), 2};
    });
  }
}

void Guesser::blame(Guess guess, Spots culprits, const Board& before, const Board& after) {
  weights_[guess.spot] += penalty_;
  // A long total says little about any one of its cells.
  const size_t few = std::min<size_t>(culprits.size(), 4);
  for (const Spot spot : culprits) weights_[spot] += penalty_ * few / culprits.size();
  // The cells that were filled on the way take a little too.
  for (int i = 0; i < network_.rivals.vectorCount(); ++i) {
    const Lanes filled = whereAtMostOne(after.lanes()[i]) & ~whereAtMostOne(before.lanes()[i]);
    forEachBit(occupiedLanes(filled), [&](int lane) { weights_[(i * laneCount) + lane] += penalty_ / 8; });
  }
  // Each penalty is a little more than the last, so that old ones fade.
  penalty_ += penalty_ / 150;
  constexpr uint32_t scale = 256;
  if (penalty_ < scale * unitWeight) return;
  penalty_ /= scale;
  for (uint32_t& weight : weights_) weight /= scale;
}

}  // namespace pigeonhole::search
