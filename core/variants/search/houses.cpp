#include "variants/search/houses.hpp"

#include "variants/rules/in_force.hpp"

namespace pigeonhole::search {

Houses::Houses(const Rivals& rivals) {
  houses_.reserve(House::count);
  for (const House house : all<House>) houses_.push_back(spotsOf(cellListOf(house)));
  // The columns come first, since eight of them lie side by side on the board.
  std::swap_ranges(houses_.begin(), houses_.begin() + gridSize(), houses_.begin() + gridSize());
  for (const Rule& rule : InForce::rules().list) {
    if (std::ssize(rule.cells) != gridSize() || size() == House::count) continue;
    const CellSet cells = CellSet::of(rule.cells);
    if (housesHolding(cells).empty() && rivals.allDiffer(cells)) houses_.push_back(spotsOf(cells));
  }
  const size_t length = gridSize();
  across_.resize(tallyCount() * length);
  // The lanes that are left over repeat the last house.
  for (size_t index = 0; index < tallyCount() * laneCount; ++index) {
    const FewSpots& house = houses_[std::min(index, size() - 1)];
    auto* const across = &across_[index / laneCount * length];
    for (size_t at = 0; at < length; ++at) across[at][index % laneCount] = house[at];
  }
}

Houses::Finding Houses::placeHiddenSingles(Board& board, Tallies& tallies) const {
  Finding finding;
  const size_t length = houses_.front().size();
  const Lanes allDigits = copiesOf((1U << length) - 1);
  for (size_t eight = 0; eight < tallyCount(); ++eight) {
    Lanes once{};
    Lanes twice{};
    Lanes thrice{};
    Lanes more{};
    Lanes filled{};
    const auto count = [&](Lanes digits) {
      more |= thrice & digits;
      thrice |= twice & digits;
      twice |= once & digits;
      once |= digits;
      filled |= digits & whereAtMostOne(digits);
    };
    if ((eight + 1) * laneCount <= length) {
      repeat<usualSize>(static_cast<int>(length),
                        [&](int row) { count(lanesAt(&board[(row * length) + (eight * laneCount)])); });
    } else {
      repeat<usualSize>(static_cast<int>(length), [&](int place) {
        const auto& at = across_[(eight * length) + place];
        count(Lanes{board[at[0]], board[at[1]], board[at[2]], board[at[3]], board[at[4]], board[at[5]],
                    board[at[6]], board[at[7]]});
      });
    }
    const size_t first = eight * laneCount;
    if (const uint32_t broken = occupiedLanes(once ^ allDigits); broken != 0)
      return {.brokenHouse = houses_[std::min(first + std::countr_zero(broken), size() - 1)]};
    const uint32_t inUse = (1U << std::min<size_t>(size() - first, laneCount)) - 1;
    tallies[eight] = {twice & ~thrice, thrice & ~more};
    const Lanes hidden = ~(twice | filled) & allDigits;
    forEachBit(occupiedLanes(hidden) & inUse, [&](int lane) {
      const Digits digits = hidden[lane];
      const FewSpots& house = houses_[first + lane];
      uint32_t holders = 0;
      repeat<usualSize>(static_cast<int>(length), [&](int at) {
        holders |= static_cast<uint32_t>((board[house[at]] & digits) != 0) << at;
      });
      forEachBit(holders, [&](int at) { board[house[at]] = lowestOf(board[house[at]] & digits); });
      finding.anyPlaced = true;
    });
  }
  return finding;
}

void Houses::point(Board& board, const Tallies& tallies, Tallies& done, Rivals& rivals) const {
  for (size_t eight = 0; eight < tallyCount(); ++eight) {
    // Places are only ever lost, so a digit with as many as before has the same ones.
    const Lanes fresh = (tallies[eight].two & ~done[eight].two) | (tallies[eight].three & ~done[eight].three);
    done[eight] = tallies[eight];
    forEachBit(occupiedLanes(fresh), [&](int lane) {
      const size_t index = (eight * laneCount) + lane;
      if (index >= size()) return;
      forEachBit(fresh[lane], [&](int digit) { rivals.strikeAroundDigit(board, houses_[index], digit); });
    });
  }
}

}  // namespace pigeonhole::search
