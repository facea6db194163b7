// Two or four boards lie side by side in wide vectors, each from a puzzle of its own. All take a round of the
// rules together. Any that then fails, stalls or is solved is seen to alone, and replaced by the next board
// of its search or by the next puzzle, so no board waits for another.

// Wide vectors pass only between functions that are inlined, so no calling convention is at stake.
#pragma GCC diagnostic ignored "-Wpsabi"

#include "search/batch.hpp"

#include <bit>
#include <type_traits>

#include "search/guess.hpp"
#include "search/search.hpp"

namespace pigeonhole {
namespace search {
namespace {

using Puzzles = std::span<const Puzzle* const>;

#ifdef __x86_64__

using TwoBoxes = uint32_t __attribute__((vector_size(32)));
using FourBoxes = uint32_t __attribute__((vector_size(64)));

/// The search of one puzzle. It has none of a Walk's remedies for a long search, and leaves such to a Walk.
class Seat {
 public:
  /// Each of these gives the board to work on next, or null once the puzzle is counted.
  PIGEONHOLE_INLINE const Board* begin(const Puzzle& puzzle, uint64_t limit, uint64_t& count) {
    puzzle_ = &puzzle;
    limit_ = limit;
    count_ = &count;
    depth_ = 0;
    blame_.forget();
    return &(pending_[0] = boardOf(puzzle));
  }

  PIGEONHOLE_INLINE const Board* afterStall(Board board) {
    if (depth_ <= 1 && applyTriples(board.cells)) return &(pending_[depth_] = board);
    const Address at = chooseCell(board);
    pending_[depth_] = board;
    split(pending_[depth_], at, pending_[depth_ + 1]);
    return &pending_[++depth_];
  }

  PIGEONHOLE_INLINE const Board* afterEnd(bool solved) {
    if (solved) ++*count_;
    if (depth_ == 0 || *count_ == limit_) return nullptr;
    if (!solved) blame_.noteDeadEnd({}, depth_);
    if (!blame_.lost() && *count_ < manySolutions) return &pending_[--depth_];
    *count_ = countSolutions(*puzzle_, limit_);
    return nullptr;
  }

 private:
  /// Handing over means starting again, which costs little this early.
  static constexpr uint64_t manySolutions = 8;

  std::array<Board, Cell::count + 1> pending_;
  int depth_ = 0;
  Blame blame_;
  const Puzzle* puzzle_ = nullptr;
  uint64_t limit_ = 0;
  uint64_t* count_ = nullptr;
};

template <class Vector, size_t... Lane>
class Table {
 public:
  Table(Puzzles puzzles, uint64_t limit, std::vector<uint64_t>& counts)
      : puzzles_(puzzles), limit_(limit), counts_(counts) {}

  PIGEONHOLE_INLINE void run() {
    BoardsIn<Vector> boards{};
    unsigned taken = 0;
    for (int seat = 0; seat < seatCount; ++seat) {
      if (const Board* board = nextPuzzle(seat)) {
        put(*board, seat, boards);
        taken |= 1U << seat;
      }
    }
    while (taken != 0) {
      const Vector solvedBefore = boards.solved;
      const unsigned failed = seatsWithAny(runRound(boards));
      unsigned due = (failed | ~seatsWithAny(boards.solved ^ solvedBefore)) & taken;
      if (due == 0) continue;
      const unsigned unsolved = seatsWithAny(boards.solved ^ allDigitsOf<Vector>);
      const auto apart = __builtin_bit_cast(Apart, boards);
      for (; due != 0; due &= due - 1) {
        const int seat = std::countr_zero(due);
        const unsigned bit = 1U << seat;
        const Board* board = (unsolved & ~failed & bit) != 0 ? seats_[seat].afterStall(boardAt(seat, apart))
                                                             : seats_[seat].afterEnd((failed & bit) == 0);
        if (board == nullptr) board = nextPuzzle(seat);
        if (board == nullptr) {
          taken &= ~bit;
        } else {
          put(*board, seat, boards);
        }
      }
    }
  }

 private:
  static constexpr int seatCount = sizeof...(Lane) / 4;
  using Apart = BoardsIn<std::array<Boxes, seatCount>>;

  PIGEONHOLE_INLINE const Board* nextPuzzle(int seat) {
    if (next_ == puzzles_.size()) return nullptr;
    const size_t at = next_++;
    return seats_[seat].begin(*puzzles_[at], limit_, counts_[at]);
  }

  /// A bit for each seat.
  PIGEONHOLE_INLINE static unsigned seatsWithAny(Vector sets) {
#ifdef __clang__
    using Bits = bool __attribute__((ext_vector_type(sizeof...(Lane))));
    using Word = std::conditional_t<seatCount == 2, uint8_t, uint16_t>;
    const unsigned lanes = __builtin_bit_cast(Word, __builtin_convertvector(sets != 0, Bits));
#else
    const unsigned lanes = (((sets[Lane] != 0 ? 1U : 0U) << Lane) | ...);
#endif
    // The product gathers every fourth bit.
    return ((((lanes | (lanes >> 1) | (lanes >> 2)) & 0x1111) * 0x249) >> 9) & 0xf;
  }

  PIGEONHOLE_INLINE static Board boardAt(int seat, const Apart& apart) {
    Board board;
    PIGEONHOLE_UNROLL
    for (int place = 0; place < placesInBox; ++place) board.cells[place] = apart.cells[place][seat];
    board.solved = apart.solved[seat];
    return board;
  }

  PIGEONHOLE_INLINE static void put(Boxes sets, int seat, Vector& into) {
    const Vector everywhere = __builtin_shufflevector(sets, sets, (Lane % 4)...);
    into = Vector{(Lane / 4)...} == static_cast<uint32_t>(seat) ? everywhere : into;
  }

  PIGEONHOLE_INLINE static void put(const Board& board, int seat, BoardsIn<Vector>& boards) {
    PIGEONHOLE_UNROLL
    for (int place = 0; place < placesInBox; ++place) put(board.cells[place], seat, boards.cells[place]);
    put(board.solved, seat, boards.solved);
  }

  Puzzles puzzles_;
  uint64_t limit_;
  std::vector<uint64_t>& counts_;
  size_t next_ = 0;
  std::array<Seat, seatCount> seats_;
};

[[gnu::target("avx2")]] void countInTwos(Puzzles puzzles, uint64_t limit, std::vector<uint64_t>& counts) {
  Table<TwoBoxes, 0, 1, 2, 3, 4, 5, 6, 7>(puzzles, limit, counts).run();
}

[[gnu::target("avx512f,avx512vl")]] void countInFours(Puzzles puzzles, uint64_t limit,
                                                      std::vector<uint64_t>& counts) {
  Table<FourBoxes, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15>(puzzles, limit, counts).run();
}

#endif

}  // namespace
}  // namespace search

std::vector<uint64_t> countEach(search::Puzzles puzzles, uint64_t limit,
                                [[maybe_unused]] search::Instructions instructions) {
  std::vector<uint64_t> counts(puzzles.size());
#ifdef __x86_64__
  if (instructions != search::Instructions::Baseline && puzzles.size() > 1 && limit > 0) {
    (instructions == search::Instructions::Avx2 ? search::countInTwos : search::countInFours)(puzzles, limit,
                                                                                              counts);
    return counts;
  }
#endif
  for (size_t i = 0; i < puzzles.size(); ++i) counts[i] = countSolutions(*puzzles[i], limit);
  return counts;
}

}  // namespace pigeonhole
