#include "logic/teaching/review.hpp"

#include <algorithm>

#include "logic/aim.hpp"

namespace pigeonhole {
namespace {

using Reach = Arguer::Reach;

/// What a player may do in their head: a few intersections and pairs, or one wing, and two digits on the way.
bool isWithinSight(const Story& story) {
  constexpr int mostLabour = 4000;
  return !story.empty() && story.size() <= 5 && labourOf(story) <= mostLabour &&
         std::ranges::count_if(story, [](const Step& step) { return !step.place.empty(); }) <= 3;
}

void make(Claim claim, Puzzle& game) {
  const int cell = claim.candidate.cell().index;
  if (claim.strike) {
    (*game.marks)[cell].remove(claim.candidate.digit());
  } else {
    game.placed[cell] = static_cast<uint8_t>(claim.candidate.digit().value());
  }
}

/// It passes over those of one kind of rule, which the player may never meet.
Technique techniqueAfter(Technique known) {
  for (const TechniqueRow& row : techniqueTable()) {
    if (row.technique > known && row.finder != nullptr && idOf(row.family) != "variants")
      return row.technique;
  }
  return known;
}

class Reviewer {
 public:
  Reviewer(const Puzzle& start, const View& view, const PathOptions& options)
      : view_(view),
        options_(options),
        arguer_(start, options, view),
        played_(start),
        filledAtStart_(CellSet::full() - Position(start).emptyCells()) {
    if (!played_.marks) played_.marks.emplace().fill(DigitSet::full());
    sound_ = played_;
  }

  bool take(const PlayedMove& move, int index) {
    index_ = index;
    if (move.afterPause) notePause();
    if (move.hinted && !move.claims.empty()) noteHint(move.claims.back().candidate);
    for (const Cell cell : move.erased) erase(cell);
    for (const Candidate restored : move.restored)
      (*played_.marks)[restored.cell().index].add(restored.digit());
    for (const Claim claim : move.claims) {
      // A page clears the rivals of a digit by itself, and they come back when the digit goes.
      const auto clearsIt = [&](Claim other) {
        return !other.strike && areRivals(other.candidate, claim.candidate);
      };
      if (!claim.strike || std::ranges::none_of(move.claims, clearsIt)) take(claim, move.hinted);
    }
    return arguer_.watch().mayGoOn();
  }

  Review finish() {
    const Technique hardest = best_ ? hardestIn(best_->steps) : Technique::FullHouse;
    // Whoever has found such a single, or something harder, knows it and only overlooked one.
    for (const Technique single : {Technique::HiddenSingle, Technique::NakedSingle}) {
      if (single <= hardest) missed_[static_cast<size_t>(single)] = 0;
    }
    const auto* const missed = std::ranges::max_element(missed_.data(), missed_.data() + techniqueCount);
    review_.nextWasMissed = *missed > 0;
    review_.next = *missed > 0 ? static_cast<Technique>(missed - missed_.data()) : techniqueAfter(hardest);
    if (best_) {
      const auto isLater = [&](const Remark& remark) { return remark.index > best_->index; };
      review_.remarks.insert(std::ranges::find_if(review_.remarks, isLater), std::move(*best_));
    }
    return std::move(review_);
  }

 private:
  void erase(Cell cell) {
    played_.placed[cell.index] = 0;
    // A digit of the start stays known, since the solution may be unique only with it.
    if (!filledAtStart_.has(cell)) sound_.placed[cell.index] = 0;
  }

  void take(Claim claim, bool hinted) {
    const Candidate candidate = claim.candidate;
    if (!claim.strike) erase(candidate.cell());
    const Position seen(played_);
    make(claim, played_);
    Remark remark{Remark::Kind::Mistake, index_, claim, Position(sound_)};
    const bool isOpen = remark.position.isOpen(candidate);
    const bool right = arguer_.mayBeRight(claim);
    const bool looksForced = claim.strike ? !seen.isOpen(candidate) : isForced(seen, candidate);
    if (right) make(claim, sound_);
    const bool isNew =
        claim.strike ? seen.emptyCells().has(candidate.cell()) : !right || !found_.has(candidate.cell());
    if (right && !claim.strike) found_.add(candidate.cell());
    if ((hinted && right) || !isNew) return;
    if (!right) {
      if (isOpen) remark.steps = arguer_.simplest(remark.position, candidate, Reach::Complete);
      remark.misled = looksForced;
      if (!looksForced) noteMissed(isWithinSight(remark.steps) ? remark.steps : easiestIn(remark.position));
      review_.remarks.push_back(std::move(remark));
    } else if (isOpen) {
      weigh(std::move(remark), looksForced);
    }
  }

  /// Gives credit for a right move, or else doubts it. A strike is never doubted: it may be a mere note.
  void weigh(Remark remark, bool looksForced) {
    const Claim claim = remark.claim;
    remark.steps = arguer_.simplest(remark.position, claim.candidate, Reach::Quick);
    if (isWithinSight(remark.steps) || (claim.strike && remark.steps.size() == 1)) {
      // A player without marks remembers what they have worked out.
      for (const Step& step : remark.steps) {
        for (const Candidate removed : step.remove) make({removed, true}, sound_);
      }
      remark.kind = Remark::Kind::Best;
      if (!best_ || hardestIn(remark.steps) > hardestIn(best_->steps)) best_ = std::move(remark);
    } else if (!claim.strike && !looksForced) {
      remark.kind = Remark::Kind::Guess;
      if (remark.steps.empty())
        remark.steps = arguer_.simplest(remark.position, claim.candidate, Reach::Complete);
      noteMissed(easiestIn(remark.position));
      review_.remarks.push_back(std::move(remark));
    }
  }

  /// Singles are passed over, since a page may fill in many of them at one press.
  void noteHint(Candidate candidate) {
    const Position position(sound_);
    if (!position.isOpen(candidate)) return;
    const Story story = arguer_.simplest(position, candidate, Reach::Quick);
    if (hardestIn(story) > Technique::NakedSingle) noteMissed(story);
  }

  void notePause() {
    Remark remark{Remark::Kind::Pause, index_, {}, Position(sound_)};
    remark.steps = easiestIn(remark.position);
    noteMissed(remark.steps);
    if (!remark.steps.empty()) review_.remarks.push_back(std::move(remark));
  }

  Story easiestIn(const Position& position) const {
    return aimedHint(position.puzzle(), view_, options_).steps;
  }

  /// Everyone overlooks a single now and then, so that counts for less than a technique that was not seen.
  void noteMissed(const Story& story) {
    if (story.empty()) return;
    const Technique technique = std::max(hardestIn(story), Technique::HiddenSingle);
    missed_[static_cast<size_t>(technique)] += rowOf(technique).family == Family::Singles ? 1 : 3;
  }

  const View& view_;
  const PathOptions& options_;
  Arguer arguer_;
  /// The player's board, and what the player has found that is true.
  Puzzle played_;
  Puzzle sound_;
  CellSet filledAtStart_;
  /// A digit that is rubbed out and written again is judged once.
  CellSet found_;
  int index_ = 0;
  std::optional<Remark> best_;
  std::array<int, techniqueCount> missed_{};
  Review review_;
};

}  // namespace

std::optional<Review> review(const Puzzle& start, const std::vector<PlayedMove>& moves, const View& view,
                             const std::function<bool(int)>& onMove) {
  int done = 0;
  Watch watch([&] { return !onMove || onMove(done); });
  PathOptions options;
  if (onMove) options.onProgress = [&](const PathProgress& /*progress*/) { return watch.mayGoOn(); };
  Reviewer reviewer(start, view, options);
  for (const PlayedMove& move : moves) {
    if (!reviewer.take(move, done)) return std::nullopt;
    ++done;
  }
  return reviewer.finish();
}

}  // namespace pigeonhole
