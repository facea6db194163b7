#include "api/options.hpp"

#include <algorithm>
#include <limits>

#include "formats/reading/cells.hpp"
#include "grid/names.hpp"
#include "logic/fewest/fewest.hpp"

namespace pigeonhole::api {
namespace {

constexpr int64_t largestNumber = std::numeric_limits<int64_t>::max();
constexpr int64_t highestFewestLimit = 1'000'000;
constexpr std::array<std::string_view, 2> sortIds = {"technique", "progress"};

constexpr std::array<std::string_view, 1> aimIds = {"digit"};

/// The techniques that only the engine for variants has. One file may hold puzzles for both engines.
constexpr auto variantIds = std::to_array<std::string_view>(
    {"variants", "cage-combination", "thermometer", "dot-pair", "whisper", "arrow", "sandwich", "rule",
     "innies", "outies", "crossing", "cell-clash", "cage-digit", "leftovers", "totals"});

bool isOfVariants(const Json& id) {
  return isClassic && std::ranges::find(variantIds, id.string()) != variantIds.end();
}

std::string textOf(const Json& value) {
  return value.isString() ? std::string(value.string()) : value.dump();
}

Error badOption(std::string variant, std::vector<Fact> facts) {
  return {.code = "option", .variant = std::move(variant), .facts = std::move(facts)};
}

// Reads one key after another and keeps the first fault.
class OptionReader {
 public:
  explicit OptionReader(const Json& json) : json_(json) {}

  const std::optional<Error>& fault() const { return fault_; }

  int64_t taken(const Result<int64_t>& number) {
    if (number) return *number;
    refuse(number.error());
    return 0;
  }

  bool flag(std::string_view key, bool otherwise = false) {
    const Json& value = json_[key];
    if (value.isNull() || value.isBool()) return value.boolean(otherwise);
    if (value != Json(0) && value != Json(1))
      refuse(badOption("flag", {{"option", std::string(key)}, {"value", value.dump()}}));
    return value.integer() == 1;
  }

  /// Where the key's value stands among `ids`.
  std::optional<size_t> choice(std::string_view key, std::span<const std::string_view> ids) {
    if (!json_.has(key)) return std::nullopt;
    const auto found = std::ranges::find(ids, json_[key].string());
    if (found != ids.end()) return found - ids.begin();
    refuse(badOption(
        "choice", {{"option", std::string(key)}, {"value", textOf(json_[key])}, {"choices", listOf(ids)}}));
    return std::nullopt;
  }

  const Format* format() {
    std::vector<std::string_view> ids;
    for (const Format& format : allFormats()) ids.push_back(format.id);
    const std::optional<size_t> index = choice("to", ids);
    return index ? &allFormats()[*index] : nullptr;
  }

  std::optional<Technique> technique() {
    if (!json_.has("technique")) return std::nullopt;
    const std::optional<Technique> technique = techniqueWithId(json_["technique"].string());
    if (!technique) refuseTechnique(json_["technique"]);
    return technique;
  }

  /// The techniques that a list of technique and family ids names.
  TechniqueSet techniques(std::string_view key) {
    TechniqueSet named;
    if (json_.has(key) && !json_[key].isArray()) refuse(badOption("list", {{"option", std::string(key)}}));
    for (const Json& id : json_[key].items()) {
      bool known = isOfVariants(id);
      for (const TechniqueRow& row : techniqueTable()) {
        if (row.id != id.string() && idOf(row.family) != id.string()) continue;
        named.add(row.technique);
        known = true;
      }
      if (!known) refuseTechnique(id);
    }
    return named;
  }

  /// A size, or `true` for the default.
  std::optional<int> fewest() {
    if (!json_.has("fewest")) return std::nullopt;
    if (!json_["fewest"].isBool())
      return static_cast<int>(taken(bound(json_, "fewest", highestFewestLimit, 1)));
    return json_["fewest"].boolean() ? std::optional(defaultFewestLimit) : std::nullopt;
  }

  std::optional<RatingRange> rating() {
    if (!json_.has("rating")) return std::nullopt;
    const std::optional<RatingRange> range = ratingRangeOf(json_["rating"].string());
    if (!range) refuse(badOption("rating", {{"value", textOf(json_["rating"])}}));
    if (json_.has("grade")) refuse(badOption("grade-and-rating", {}));
    return range;
  }

  Series series() {
    const Json& name = json_["series"];
    if (!name.isNull() && !name.isString()) refuse(badOption("text", {{"option", "series"}}));
    return {std::string(name.string()), static_cast<Period>(choice("period", periodIds).value_or(0))};
  }

  std::optional<Cell> cell(std::string_view key) {
    if (!json_.has(key)) return std::nullopt;
    const std::optional<Cell> cell = cellNamed(json_[key].string());
    if (!cell) refuse(badOption("cell", {{"value", json_[key].dump()}}));
    return cell;
  }

  std::optional<Marks> marks(std::string_view key) {
    if (!json_.has(key)) return std::nullopt;
    const Result<Marks> marks = reading::marksOfCharacters(json_[key].string());
    if (marks) return *marks;
    refuse(badOption("marks", {{"option", std::string(key)}}));
    return std::nullopt;
  }

 private:
  void refuse(const Error& error) {
    if (!fault_) fault_ = error;
  }
  void refuseTechnique(const Json& id) { refuse(badOption("technique", {{"value", textOf(id)}})); }

  const Json& json_;
  std::optional<Error> fault_;
};

TechniqueSet allowedBy(const Json& json, OptionReader& reader) {
  TechniqueSet allowed = json.has("techniques") ? reader.techniques("techniques") : TechniqueSet::full();
  const TechniqueSet without = reader.techniques("without");
  for (const TechniqueRow& row : techniqueTable()) {
    if (without.has(row.technique)) allowed.remove(row.technique);
  }
  return allowed;
}

/// Those of formats, ratings and new puzzles.
void readPuzzleOptions(const Json& json, OptionReader& reader, Options& options) {
#ifndef PIGEONHOLE_VARIANTS
  options.puzzleMarks = reader.marks("puzzleCandidates");
  options.format = reader.format();
#endif
  options.seed = reader.taken(wholeNumber(json, "seed", 0, largestNumber, 0));
  if (const auto grade = reader.choice("grade", gradeIds)) options.grade = static_cast<Grade>(*grade);
#ifndef PIGEONHOLE_VARIANTS
  options.rating = reader.rating();
#endif
  options.symmetry = static_cast<Symmetry>(reader.choice("symmetry", symmetryIds).value_or(0));
  options.minimal = reader.flag("minimal");
  options.budget = static_cast<int>(reader.taken(bound(json, "budget", 1'000'000'000, defaultBudget)));
}

Json progressJson(PathProgress path) {
  return Json::object({{"steps", path.steps}, {"candidatesLeft", path.candidatesLeft}});
}
Json progressJson(RatingHeadway rating) { return Json::object({{"atLeast", rating.atLeast / 10.0}}); }
Json progressJson(GeneratorHeadway generator) { return Json::object({{"tried", generator.tried}}); }

}  // namespace

Watcher Options::watcher() const {
  if (onHeadway || !onProgress) return onHeadway;
  return [report = onProgress](const Headway& headway) {
    return report(std::visit([](auto progress) { return progressJson(progress); }, headway));
  };
}

PathOptions Options::forPaths() const {
  PathOptions options{.allowed = allowed, .unique = unique, .shortest = shortest, .onLongWork = onLongWork};
  if (Watcher watch = watcher()) options.onProgress = std::move(watch);
  return options;
}

CheckOptions Options::forChecks() const {
  CheckOptions options{.puzzleMarks = puzzleMarks, .all = allMistakes};
  if (Watcher watch = watcher()) options.onProgress = std::move(watch);
  return options;
}

GenerateProgress Options::generatorProgress() const {
  Watcher watch = watcher();
  if (!watch) return {};
  return [watch = std::move(watch)](int tried) { return watch(GeneratorHeadway{tried}); };
}

Language languageOf(const Json& options) {
  return languageTagged(options["lang"].string()).value_or(Language::English);
}

Result<Options> readOptions(const Json& json) { return readOptions(json, false); }

Result<Options> readOptions(const Json& json, bool takesVariantTechnique) {
  OptionReader reader(json);
  Options options;
  options.language = static_cast<Language>(reader.choice("lang", languageTags).value_or(0));
  options.allowed = allowedBy(json, reader);
  options.unique = reader.flag("unique", true);
  options.shortest = reader.flag("shortest");
  options.fewest = reader.fewest();
  options.post = reader.flag("post");
  options.sortByProgress = reader.choice("sort", sortIds) == 1;
  options.backdoors = reader.flag("backdoors");
  options.isTechniqueOfVariants = takesVariantTechnique && isOfVariants(json["technique"]);
  if (!options.isTechniqueOfVariants) options.technique = reader.technique();
  if (json.has("limit")) options.limit = reader.taken(bound(json, "limit", largestNumber, 1));
  options.reasons = reader.flag("reasons");
  options.allMistakes = reader.flag("all");
  options.aimed = reader.choice("aim", aimIds).has_value();
  options.candidatesShown = reader.flag("candidatesShown");
  if (isClassic && namesSomeCell(json["near"]) && !cellNamed(json["near"].string())) {
    options.faultIfClassic = badOption("cell", {{"value", json["near"].dump()}});
  } else {
    options.near = reader.cell("near");
  }
  options.path = reader.flag("path", true);
  options.effort = !json["effort"].isString() && reader.flag("effort");
  options.series = reader.series();
  readPuzzleOptions(json, reader, options);
  if (reader.fault()) return *reader.fault();
  return options;
}

bool namesSomeCell(const Json& name) {
  std::string letters(name.string());
  std::erase_if(letters, [](char c) { return c >= '0' && c <= '9'; });
  return (letters == "rc" || letters == "-rc") && !name.string().ends_with('c');
}

Result<int64_t> wholeNumber(const Json& options, std::string_view key, int64_t least, int64_t most,
                            int64_t otherwise) {
  const Json& value = options[key];
  if (value.isNull()) return otherwise;
  if (value.isInteger() && value.integer() >= least && value.integer() <= most) return value.integer();
  return badOption(most == largestNumber ? "at-least" : "range", {{"option", std::string(key)},
                                                                  {"value", textOf(value)},
                                                                  {"least", std::to_string(least)},
                                                                  {"most", std::to_string(most)}});
}

Result<int64_t> bound(const Json& options, std::string_view key, int64_t most, int64_t otherwise) {
  if (options[key].string() == "Infinity") return most;
  return wholeNumber(options, key, 1, most, otherwise);
}

std::string listOf(std::span<const std::string_view> ids) {
  std::string list;
  for (const std::string_view id : ids) list.append(list.empty() ? "" : ", ").append(id);
  return list;
}

}  // namespace pigeonhole::api
