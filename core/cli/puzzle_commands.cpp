// rate, generate, daily and practice.
#include <array>
#include <ctime>
#include <limits>
#include <random>

#include "api/plain.hpp"
#include "api/puzzles.hpp"
#include "api/wishes.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/each_puzzle.hpp"
#include "cli/in_order.hpp"
#include "cli/new_variants.hpp"

namespace pigeonhole::cli {
namespace {

void rateOne(const Task& task) {
  Result<Rating> rating = api::ratePuzzle(task.entry.puzzle, task.options);
  if (!rating) {
    const char* placeholder = rating.error().code == "no-solution" ? "no solution" : "many solutions";
    task.fail(std::move(rating.error()), Status::Trouble, placeholder);
  } else if (task.json) {
    task.printout.addJson(api::jsonOf(*rating, task.entry.puzzle, task.options));
  } else if (task.options.effort) {
    api::Options options = task.options;
    options.path = false;
    const Json figures = api::jsonOf(*rating, task.entry.puzzle, options);
    task.printout.results += ratingText(*rating) + " " + figures["effort"].dump() + "\n";
  } else {
    task.printout.results += ratingText(*rating) + "\n";
  }
}

api::Options seededOptions(const Invocation& invocation) {
  api::Options options = invocation.options;
  if (!invocation.flags.has("seed")) options.seed = std::random_device()();
  return options;
}

const Format& formatOf(const Invocation& invocation, std::string_view otherwise) {
  return invocation.options.format != nullptr ? *invocation.options.format : *formatNamed(otherwise);
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> date{};
  return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", std::localtime(&now))};
}

}  // namespace

Status runRate(const Invocation& invocation) { return forEachPuzzle(invocation, {.answer = rateOne}); }

Status runGenerate(const Invocation& invocation) {
  api::Options options = seededOptions(invocation);
  const Result<int64_t> count =
      api::wholeNumber(invocation.flags, "count", 0, std::numeric_limits<int64_t>::max(), 1);
  if (!count) return refuse(count.error(), options.language);
  const Result<Wishes> wishes = api::readWishes(invocation.flags);
  if (!wishes) return refuse(wishes.error(), options.language);
  const Format& format = formatOf(invocation, "line");
  Console console(options.language);
  console.expect(*count);
  options.onHeadway = console.progressOfOne();

  int64_t next = 0;
  const auto take = [&](int64_t& index) {
    index = next++;
    return index < *count;
  };
  const auto answer = [&](int64_t index, Printout& printout) {
    printout.puzzles = 1;
    printout.urgent = true;
    if (api::asksForNewVariant(invocation.flags)) {
      Json arguments = invocation.flags;
      printNewVariant(invocation, arguments.set("seed", options.seed).set("index", index), options.onHeadway,
                      printout);
      return;
    }
    const Result<Generated> generated = api::newPuzzle(options, index, *wishes);
    if (!generated) {
      printout.messages = messageOf(generated.error(), options.language);
      printout.status = Status::Trouble;
      printout.last = true;
    } else if (invocation.json) {
      printout.addJson(api::jsonOf(*generated).set("seed", options.seed).set("index", index));
    } else {
      printout.results =
          (index == 0 || format.oneLine ? "" : "\n") + format.write({.givens = generated->givens});
    }
  };
  return runInOrder<int64_t>(console, invocation.threads, take, answer);
}

Status runDaily(const Invocation& invocation) {
  const Language language = invocation.options.language;
  const std::vector<std::string>& dates = invocation.operands;
  if (dates.size() > 1) return refuse(usageError("operand", dates[1]), language);
  const std::string date = dates.empty() ? today() : dates[0];
  if (api::asksForNewVariant(invocation.flags)) {
    Console console(language);
    Printout printout;
    printNewVariant(invocation, Json(invocation.flags).set("date", date), console.progressOfOne(), printout);
    console.write(printout);
    return console.finish();
  }
  const Result<Generated> daily = seriesPuzzle(invocation.options.series, date, invocation.options.grade);
  if (!daily) return refuse(daily.error(), language);
  return print(invocation.json ? api::jsonOf(*daily).dump() + "\n"
                               : formatOf(invocation, "line").write({.givens = daily->givens}),
               language);
}

Status runPractice(const Invocation& invocation) {
  const api::Options options = seededOptions(invocation);
  if (!options.technique) return refuse(usageError("needs-flag", "--technique ID"), options.language);
  const Result<Practice> practice = practise(*options.technique, options.seed);
  if (!practice) {
    printMessage(messageOf(practice.error(), options.language));
    return Status::Trouble;
  }
  if (!invocation.json && !practice->leftAside.empty())
    printMessage(say(options.language, "practice.left-aside") + "\n");
  return print(invocation.json ? api::jsonOf(*practice, *options.technique, options.language).dump() + "\n"
                               : formatOf(invocation, "marks").write(practice->puzzle),
               options.language);
}

}  // namespace pigeonhole::cli
