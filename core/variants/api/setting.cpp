#include "variants/api/setting.hpp"

#include "api/options.hpp"
#include "grid/names.hpp"
#include "proof/record.hpp"
#include "variants/rules/in_force.hpp"
#include "variants/setting/mends.hpp"
#include "variants/setting/needs.hpp"
#include "variants/setting/slips.hpp"

namespace pigeonhole::api {
namespace {

using setting::Clue;
using setting::Effort;
using setting::Mend;

constexpr int64_t usualSettingBudget = 20'000;
constexpr int64_t largestSettingBudget = 1'000'000'000;

/// A draft whose rules are in force.
struct Draft {
  const Phrases& phrases;
  Effort& effort;
  const std::vector<setting::Slip>& faults;

  std::optional<Solved> solve() const { return effort.solve(InForce::rules().source); }
};

const char* wordFor(Solutions count) {
  return count == Solutions::None ? "none" : count == Solutions::One ? "one" : "many";
}

Json verdictJson(const std::optional<Solved>& solved) {
  return Json::object({{"solutions", solved ? wordFor(solved->count) : "unknown"}});
}

Json clueJson(const Clue& clue, const Phrases& phrases) {
  return Json::object({{"name", clue.name()},
                       {"label", phrases.spaced(clue.label(phrases))},
                       {"cells", namesOf(clue.cells())}});
}

Json cluesJson(const std::vector<Clue>& clues, const Phrases& phrases) {
  return Json::arrayOf(clues, [&](const Clue& clue) { return clueJson(clue, phrases); });
}

Json inspectDraft(const Draft& draft) {
  const bool isPlayable = draft.faults.empty();
  const std::optional<Solved> solved = isPlayable ? draft.solve() : std::nullopt;
  // What was left out for its faults would show as gaps, so the other slips wait.
  const Json slips = Json::arrayOf(
      isPlayable ? setting::slipsAtSight(draft.phrases) : draft.faults, [](const setting::Slip& slip) {
        return Json::object({{"kind", slip.kind}, {"text", slip.text}, {"cells", namesOf(slip.cells)}});
      });
  Json json = verdictJson(solved).set("playable", isPlayable).set("slips", slips);
  if (solved && solved->count == Solutions::One) json.set("solution", lineOf(solved->grids[0]));
  return json;
}

Json mendJson(const Mend& mend, const Phrases& phrases) {
  constexpr std::array<std::string_view, 3> changes = {"value", "move", "remove"};
  const std::string_view change = changes[static_cast<size_t>(mend.change)];
  const bool isMove = mend.change == Mend::Change::Move;
  const std::string value = mend.value.isString() ? std::string(mend.value.string()) : mend.value.dump();
  const std::string text = phrases.say("setting.mend." + std::string(change),
                                       {{"clue", mend.clue.label(phrases)},
                                        {"value", value},
                                        {"cell", nameOf(mend.moved)},
                                        {"cage", isMove ? mend.receiver.label(phrases) : ""}});
  Json json = Json::object({{"change", change},
                            {"clue", clueJson(mend.clue, phrases)},
                            {"text", phrases.spaced(text)},
                            {"cells", namesOf(isMove ? std::vector{mend.moved} : mend.clue.cells())},
                            {"solutions", wordFor(mend.solutions)},
                            {"puzzle", mend.puzzle()}});
  if (mend.change == Mend::Change::Value) json.set("value", value);
  return json;
}

Json mendDraft(const Draft& draft) {
  const std::optional<Solved> solved = draft.solve();
  const setting::Mends mends = solved && solved->count == Solutions::None
                                   ? setting::findMends(draft.effort)
                                   : setting::Mends{.isComplete = solved.has_value()};
  return verdictJson(solved)
      .set("mends",
           Json::arrayOf(mends.list, [&](const Mend& mend) { return mendJson(mend, draft.phrases); }))
      .set("conflict", cluesJson(mends.conflict, draft.phrases))
      .set("complete", mends.isComplete);
}

Json candidatesOfDraft(const Draft& draft) {
  const setting::TrueCandidates found = setting::findTrueCandidates(draft.effort);
  const auto listed = [](const Marks& marks) {
    Json names = Json::array();
    for (const Candidate candidate : all<Candidate>) {
      if (marks[candidate.cell().index].has(candidate.digit())) names.push(nameOf(candidate));
    }
    return names;
  };
  return Json::object({{"possible", listed(found.possible)}, {"undecided", listed(found.undecided)}});
}

Json spareCluesOfDraft(const Draft& draft) {
  const std::optional<Solved> solved = draft.solve();
  const setting::SpareClues found = solved && solved->count == Solutions::One
                                        ? setting::findSpareClues(solved->grids[0], draft.effort)
                                        : setting::SpareClues{};
  return verdictJson(solved)
      .set("spare", cluesJson(found.spare, draft.phrases))
      .set("undecided", cluesJson(found.undecided, draft.phrases));
}

struct SettingMethod {
  std::string_view name;
  Json (*answer)(const Draft&);
  bool takesFaults = false;
};

constexpr auto settingMethods = std::to_array<SettingMethod>({
    {"inspect", inspectDraft, true},
    {"mends", mendDraft},
    {"trueCandidates", candidatesOfDraft},
    {"spareClues", spareCluesOfDraft},
});

Result<Json> answerOn(const SettingMethod& method, std::string_view record, const Json& arguments,
                      const OnProgress& onProgress) {
  const Result<Json> head = parseJson(record);
  if (!head) return head.error();
  const Result<int64_t> budget = bound(arguments, "budget", largestSettingBudget, usualSettingBudget);
  if (!budget) return budget.error();
  const Phrases phrases(languageOf(arguments));
  const Result<setting::Salvage> draft = setting::salvage((*head)["puzzle"], phrases.language());
  if (!draft) return draft.error();
  if (!method.takesFaults && !draft->faults.empty()) return readRules((*head)["puzzle"]).error();

  Effort effort(*budget, [&](size_t done, size_t of) {
    return !onProgress || onProgress(Json::object({{"done", done}, {"of", of}}).dump());
  });
  const InForce inForce(*draft->rules, [&] { return effort.mayGoOn(); });
  Json answer = method.answer({phrases, effort, draft->faults});
  if (effort.isStopped()) return Error{.code = "stopped"};
  return answer;
}

}  // namespace

std::optional<Result<Json>> settingAnswer(std::string_view method, std::string_view record,
                                          const Json& arguments, const OnProgress& onProgress) {
  const auto found = std::ranges::find(settingMethods, method, &SettingMethod::name);
  if (found == settingMethods.end()) return std::nullopt;
  return answerOn(*found, record, arguments, onProgress);
}

}  // namespace pigeonhole::api
