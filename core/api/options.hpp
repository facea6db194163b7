// What a caller may ask for. The command line and JavaScript both say it in JSON, so one reader checks both.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <variant>

#include "formats/json.hpp"
#include "formats/write.hpp"
#include "generate/generate.hpp"
#include "logic/mistakes.hpp"
#include "words/catalogue.hpp"

namespace pigeonhole::api {

struct RatingHeadway {
  /// In tenths.
  int atLeast = 0;
};

struct GeneratorHeadway {
  int tried = 0;
};

/// How far long work has got.
using Headway = std::variant<PathProgress, RatingHeadway, GeneratorHeadway>;

/// Told of headway during long work. Returning false stops it.
using Watcher = std::function<bool(const Headway&)>;

/// A Watcher for bindings to other languages, which is told in JSON: `{steps, candidatesLeft}`, `{atLeast}`,
/// `{tried}` or `{found}`.
using Progress = std::function<bool(const Json&)>;

inline constexpr uint64_t defaultCountLimit = 1'000'000;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): programs initialise the fields in this order
struct Options {
  Language language = Language::English;
  Progress onProgress;

  TechniqueSet allowed = TechniqueSet::full();
  bool unique = true;
  bool shortest = false;
  /// The one technique to list, to practise, or that a new puzzle must need.
  std::optional<Technique> technique;

  /// How many solutions to count, or entries to read.
  std::optional<uint64_t> limit;
  /// Whether each mistake comes with its proof.
  bool reasons = false;
  /// Whether a rating comes with the techniques and the largest step of our own path.
  bool path = true;
  const Format* format = nullptr;

  uint64_t seed = 0;
  std::optional<Grade> grade;
  std::optional<RatingRange> rating;
  Symmetry symmetry = Symmetry::None;
  bool minimal = false;
  int budget = defaultBudget;

  /// Called now and then once a path or a rating proves slow. Unlike `onProgress`, it costs a quick one
  /// nothing.
  std::function<void()> onLongWork;

  /// The marks that came with the puzzle.
  std::optional<Marks> puzzleMarks;
  /// Whether a wrong digit that is blamed for a conflict is also listed by itself.
  bool allMistakes = false;

  /// Whether a hint goes on to the next digit.
  bool aimed = false;
  bool candidatesShown = false;
  std::optional<Cell> near;

  /// Whether open steps are in order of what they gain, and whether the backdoors come with them.
  bool sortByProgress = false;
  bool backdoors = false;
  /// Whether a whole path comes with a forum post.
  bool post = false;
  /// Asks a whole path for the fewest steps beyond the basics, with none above this size if that can be.
  std::optional<int> fewest;

  /// Takes the place of `onProgress`.
  Watcher onHeadway;

  /// Whether the one technique that was asked for is one that only variants have. Then `technique` is not
  /// set.
  bool isTechniqueOfVariants = false;
  /// A fault in the options that counts only if the puzzle turns out to be a classic one.
  std::optional<Error> faultIfClassic;

  /// Whether a rating comes with the puzzle's effort.
  bool effort = false;
  Series series;

  /// Whom long work tells: `onHeadway`, or else `onProgress`. Empty if there is neither.
  Watcher watcher() const;
  PathOptions forPaths() const;
  CheckOptions forChecks() const;
  PuzzleRequest forGenerator() const;
  GenerateProgress generatorProgress() const;
};

/// The language that `lang` names, or else English: even bad options are refused in some language.
Language languageOf(const Json& options);

/// Keys are those of the JavaScript API; others are passed over. Errors have the code `option`.
Result<Options> readOptions(const Json& json);
Result<Options> readOptions(const Json& json, bool takesVariantTechnique);

/// Whether a name is shaped like that of a cell, a candidate or a move, whatever its numbers.
bool namesSomeCell(const Json& name);

/// The value under `key` if it is a whole number in the range, and `otherwise` if there is none.
Result<int64_t> wholeNumber(const Json& options, std::string_view key, int64_t least, int64_t most,
                            int64_t otherwise);

/// The same for a bound of at least 1, where "Infinity" stands for `most`.
Result<int64_t> bound(const Json& options, std::string_view key, int64_t most, int64_t otherwise);

/// "a, b, c"
std::string listOf(std::span<const std::string_view> ids);

}  // namespace pigeonhole::api
