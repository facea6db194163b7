// Puzzles are tried one after another until one meets the request. Published seeds depend on every constant
// here.
#include "generate/generate.hpp"

#include <algorithm>
#include <memory>

#include "generate/climb.hpp"
#include "generate/digging.hpp"
#include "generate/relabelling.hpp"
#include "generate/simplest_moves.hpp"
#include "generate/stock.hpp"
#include "logic/effort.hpp"
#include "logic/path.hpp"
#include "logic/teaching/arguer.hpp"
#include "rating/rater.hpp"
#include "search/search.hpp"

namespace pigeonhole {
namespace {

/// From this rating up, climbing is quicker than trying random puzzles.
constexpr int climbFrom = 90;
/// For a technique with a stock, the work after which the stock is used, and harder steps are let in.
constexpr int workBeforeStock = 50'000;
constexpr int stockTries = 1'024;
constexpr int stockTriesPerTurn = 16;
/// No puzzle has fewer givens.
constexpr int fewestPossible = 17;
/// Digging seldom gets below this many givens, so a puzzle with fewer is sought by varying a sparse one.
constexpr int fewestByDigging = 22;
constexpr int variationsOfOne = 2'000;

int countOf(const Grid& givens) { return Cell::count - static_cast<int>(std::ranges::count(givens, 0)); }

Technique hardestAllowedBy(const Wishes& wishes) {
  return static_cast<Technique>(std::min(wishes.hardest.highest, static_cast<int>(Technique::Nested)));
}

/// Whether it is plain without a try that no puzzle will do.
bool isImpossible(const PuzzleRequest& request) {
  const auto& [givens, effort, hardest] = request.wishes;
  const bool isEasy = request.rating.highest <= rangeOf(Grade::Easy).highest;
  return givens.highest < fewestPossible || givens.lowest >= Cell::count || effort.highest == 0 ||
         request.technique > hardestAllowedBy(request.wishes) ||
         (isEasy && hardest.lowest > static_cast<int>(Technique::HiddenSingle));
}

/// Easy puzzles are kinder, and quicker to find, with more givens than they need.
int fewestGivensFor(const PuzzleRequest& request) {
  if (request.minimal || request.technique) return 0;
  if (request.rating.highest < 12 || hardestAllowedBy(request.wishes) == Technique::FullHouse) return 64;
  if (request.rating.highest <= rangeOf(Grade::Easy).highest) return 34;
  return request.rating.highest <= rangeOf(Grade::Medium).highest ? 28 : 0;
}

// Work is counted in units of about the time of one easy try.

int workOfRating(int reached) {
  if (reached < 65) return 0;
  return reached < 76 ? 5 : reached < 90 ? 40 : 150;
}

int workOfWalk(Technique technique) {
  if (technique < Technique::XChain) return 3;
  return technique < Technique::AlsXz ? 10 : 25;
}

int workOfEffort(int effort) { return 4 + (effort / 16); }

bool pathUses(const Grid& givens, Technique technique, const KeepGoing& keepGoing) {
  const auto isOfTechnique = [&](const Step& step) { return step.technique == rowOf(technique).id; };
  return std::ranges::any_of(explain({.givens = givens}, pathOptionsFor(keepGoing)).steps, isOfTechnique);
}

class Quest {
 public:
  Quest(const PuzzleRequest& request, uint64_t seed, uint64_t index, const GenerateProgress& onProgress)
      : request_(request),
        random_(Random(Random(seed).next() ^ index).next()),
        watch_(askerOf(onProgress, spent_)) {
    if (request.technique) {
      sought_ = request.technique;
    } else if (request.wishes.hardest.lowest == request.wishes.hardest.highest) {
      sought_ = hardestAllowedBy(request.wishes);
    }
    if (sought_) stock_ = stockFor(*sought_);
    if (request.rating.lowest >= climbFrom) climb_ = std::make_unique<Climb>(request.symmetry);
  }

  Result<Generated> run() {
    if (!scaleHasValueIn(request_.rating)) return outOfReach("scale");
    if (stock_.rarity == Rarity::Masked) return outOfReach("masked");
    if (isImpossible(request_)) return outOfReach("impossible");
    for (; spent_ < request_.budget && watch_.mayGoOn(); ++spent_) {
      const bool isStock = settlesForLess() && stockTried_ < stockTries;
      const std::optional<Generated> puzzle = isStock  ? fromStock()
                                              : climb_ ? climb_->step(random_)
                                                       : newPuzzle();
      if (puzzle && meetsRequest(puzzle->givens) && !watch_.stopped()) return *puzzle;
    }
    if (watch_.stopped()) return Error{.code = "stopped", .variant = "generate"};
    return outOfReach("budget");
  }

 private:
  bool wantsRating() const { return request_.rating != RatingRange{}; }

  bool settlesForLess() const {
    return stock_.rarity == Rarity::Rare ||
           (stock_.rarity == Rarity::Occasional && spent_ >= workBeforeStock);
  }

  /// Variations give more variety than relabelling alone, but may lose the pattern, so the two take turns.
  Generated fromStock() {
    const Grid& original = stock_.puzzles[random_.below(static_cast<int>(stock_.puzzles.size()))];
    const Grid givens = Relabelling(random_).of(original);
    Generated puzzle{givens, solve({.givens = givens}).grids[0]};
    if (stockTried_++ / stockTriesPerTurn % 2 == 0) vary(puzzle, Symmetry::None, random_);
    return puzzle;
  }

  /// With a wish for givens or effort, each try stops digging at a number of its own.
  int givensToKeep() {
    const auto& [givens, effort, hardest] = request_.wishes;
    if (request_.minimal || (givens.isAny() && effort.isAny())) return fewestGivensFor(request_);
    // Little effort needs few empty cells.
    const int most = givens.highest < Cell::count ? givens.highest : Cell::count - 1 - (effort.highest / 3);
    const int least = std::max(givens.lowest, fewestPossible);
    return least + random_.below(std::max(most - least, 0) + 1);
  }

  Generated newPuzzle() {
    if (request_.wishes.givens.highest < fewestByDigging && variations_++ % variationsOfOne != 0) {
      Generated varied = last_;
      vary(varied, request_.symmetry, random_);
      if (countOf(varied.givens) <= countOf(last_.givens)) last_ = varied;
      return varied;
    }
    const Grid solution = randomSolution(random_);
    last_ = {solution, solution};
    dig(last_, request_.symmetry, givensToKeep(), random_);
    return last_;
  }

  bool meetsRequest(const Grid& givens) {
    const Wishes& wishes = request_.wishes;
    return wishes.givens.holds(countOf(givens)) && hasSymmetry(givens, request_.symmetry) &&
           (!request_.minimal || isMinimal(givens)) && (!wantsRating() || meetsRating(givens)) &&
           (!request_.technique || needs(*request_.technique, givens)) &&
           (wishes.hardest.isAny() || meetsHardest(givens)) && (wishes.effort.isAny() || meetsEffort(givens));
  }

  bool meetsRating(const Grid& givens) {
    int reached = 0;
    rateProper(Position(Puzzle{.givens = givens}), [&](int atLeast) {
      reached = atLeast;
      return atLeast <= request_.rating.highest && (atLeast < firstSlowRating || watch_.mayGoOn());
    });
    spent_ += workOfRating(reached);
    if (climb_ && reached > request_.rating.highest) climb_->abandon();
    return request_.rating.holds(reached);
  }

  bool needs(Technique technique, const Grid& givens) {
    spent_ += workOfWalk(technique);
    const Need need = needFor(technique, givens, watch_.keepGoing());
    if (need != Need::WithHarder) return need == Need::AsHardest;
    // A harder step may make this one needless, and then the path leaves it out.
    return (wantsRating() || settlesForLess()) && pathUses(givens, technique, watch_.keepGoing());
  }

  /// The walk is quick, and gives up where the puzzle is too hard. The path is what `rate` reports.
  bool meetsHardest(const Grid& givens) {
    const Span wished = request_.wishes.hardest;
    const KeepGoing keepGoing = watch_.keepGoing();
    Position position(Puzzle{.givens = givens});
    Technique reached{};
    while (const auto move = takeSimplestMove(position, hardestAllowedBy(request_.wishes), keepGoing))
      reached = std::max(reached, *move);
    spent_ += workOfWalk(position.isFull() ? reached : hardestAllowedBy(request_.wishes));
    return position.isFull() && wished.holds(static_cast<int>(reached)) &&
           wished.holds(
               static_cast<int>(hardestIn(explain({.givens = givens}, pathOptionsFor(keepGoing)).steps)));
  }

  bool meetsEffort(const Grid& givens) {
    const Span wished = request_.wishes.effort;
    const KeepGoing keepGoing = watch_.keepGoing();
    const std::optional<int> effort = effortOf({.givens = givens}, pathOptionsFor(keepGoing), wished.highest);
    spent_ += workOfEffort(effort.value_or(0));
    return effort && wished.holds(*effort);
  }

  Error outOfReach(const char* variant) const {
    return {.code = "out-of-reach",
            .variant = variant,
            .facts = {{"budget", std::to_string(request_.budget)},
                      {"lowest", ratingText(request_.rating.lowest)},
                      {"highest", ratingText(request_.rating.highest)},
                      {"id", sought_ ? std::string(rowOf(*sought_).id) : ""}}};
  }

  const PuzzleRequest& request_;
  Random random_;
  /// The one technique that the puzzle must need, if there is one.
  std::optional<Technique> sought_;
  Stock stock_;
  Generated last_;
  int variations_ = 0;
  int stockTried_ = 0;
  int spent_ = 0;
  Watch watch_;
  std::unique_ptr<Climb> climb_;
};

}  // namespace

std::optional<Symmetry> symmetryWithId(std::string_view id) {
  const auto found = std::ranges::find(symmetryIds, id);
  if (found == symmetryIds.end()) return std::nullopt;
  return static_cast<Symmetry>(found - symmetryIds.begin());
}

std::function<bool()> askerOf(const GenerateProgress& onProgress, const int& spent) {
  if (!onProgress) return {};
  return [&] { return onProgress(spent); };
}

Result<Generated> generate(const PuzzleRequest& request, uint64_t seed, uint64_t index,
                           const GenerateProgress& onProgress) {
  return Quest(request, seed, index, onProgress).run();
}

}  // namespace pigeonhole
