// `book`. Every puzzle is looked at before anything is printed, so that no half book is written.
#include <unistd.h>

#include <map>
#include <mutex>

#include "api/binding.hpp"
#include "api/book_links.hpp"
#include "api/plain.hpp"
#include "api/puzzles.hpp"
#include "api/solving.hpp"
#include "cli/commands.hpp"
#include "cli/descriptors.hpp"
#include "cli/in_order.hpp"
#include "cli/puzzle_source.hpp"
#include "variants/engine.hpp"

namespace pigeonhole::cli {
namespace {

void addMembers(Json& json, const Json& more) {
  for (const auto& [key, value] : more.members()) json.set(key, value);
}

Json classicLeafOf(const Puzzle& whole, const api::Options& options) {
  // A player's work is left out, but some puzzles are given as pencil marks.
  Puzzle puzzle{.givens = whole.givens};
  if (whole.marks && countSolutions(puzzle, 2) == 2) puzzle = whole;
  Json leaf = api::jsonOf(solve(puzzle)).set("position", jsonOf(puzzle));
  if (const Result<Rating> rating = api::ratePuzzle(puzzle, options))
    addMembers(leaf, api::jsonOf(*rating, puzzle, options));
  return leaf;
}

Json variantLeafOf(const Json& record, const api::Options& options) {
  const Json position = Json::object({{"version", 2}, {"puzzle", record["puzzle"]}});
  const Json arguments = Json::object(
      {{"lang", languageTags[static_cast<size_t>(options.language)]}, {"effort", options.effort}});
  Json leaf = Json::object({{"position", position}});
  const auto ask = [&](std::string_view method) {
    const Result<Json> reply =
        parseJson(pigeonhole_variants::call(method, position.dump(), arguments.dump()));
    if (!reply || reply->has("error"))
      leaf.set("error", reply ? (*reply)["error"] : api::jsonOf(reply.error(), options.language));
    return reply ? (*reply)["value"] : Json();
  };
  addMembers(leaf, ask("solve"));
  if (leaf["solutions"] != Json("one")) return leaf;
  addMembers(leaf, ask("rate"));
  const Json layout = ask("layout");
  return leaf.set("sentences", layout["sentences"]);
}

/// The flags under the names that JavaScript has for them.
Json bookOptionsOf(const Json& flags) {
  Json options = flags;
  return options.set("perPage", flags["per-page"]).set("solutions", !flags.has("no-solutions"));
}

class Gatherer {
 public:
  Gatherer(const Invocation& invocation, Console& console)
      : invocation_(invocation), options_(invocation.options) {
    options_.path = false;
    options_.effort = invocation.flags["order"].string("given") != "given";
    options_.onHeadway = console.progressOfOne();
  }

  /// Any thread may call it.
  void gather(const Batch& batch, Printout& printout) {
    int64_t index = batch.before;
    for (const Result<Entry>& entry : batch.entries) {
      if (entry) {
        add(index++, *entry, batch.file, printout);
      } else {
        complain(entry.error(), Status::BadInput, batch.file, printout);
      }
    }
    printout.puzzles = std::ssize(batch.entries);
  }

  std::vector<Json> takeLeaves() {
    std::vector<Json> leaves;
    leaves.reserve(leaves_.size());
    for (auto& [index, leaf] : leaves_) leaves.push_back(std::move(leaf));
    return leaves;
  }

 private:
  void add(int64_t index, const Entry& entry, std::string_view file, Printout& printout) {
    for (Error warning : entry.imported ? entry.imported->warnings : std::vector<Error>()) {
      warning.line = entry.line;
      printout.messages += messageOf(warning, options_.language, file);
    }
    Json leaf = entry.isVariant() ? variantLeafOf(entry.imported->record, options_)
                                  : classicLeafOf(entry.puzzle, options_);
    leaf.set("line", entry.line);
    if (const std::optional<Error> fault = api::faultInLeaf(leaf, invocation_.flags))
      complain(*fault, leaf.has("error") ? Status::BadInput : Status::Trouble, file, printout);
    const std::scoped_lock lock(mutex_);
    leaves_.emplace(index, std::move(leaf));
  }

  void complain(const Error& error, Status status, std::string_view file, Printout& printout) const {
    if (invocation_.json) printout.addJson(Json::object({{"error", api::jsonOf(error, options_.language)}}));
    printout.messages += messageOf(error, options_.language, file);
    printout.raise(status);
  }

  const Invocation& invocation_;
  api::Options options_;
  std::mutex mutex_;
  std::map<int64_t, Json> leaves_;
};

}  // namespace

Status runBook(const Invocation& invocation) {
  const Language language = invocation.options.language;
  const Json options = bookOptionsOf(invocation.flags);
  if (std::optional<Error> fault = api::faultInBookOptions(options)) {
    if (fault->facts.front().value == "perPage") fault->facts.front().value = "per-page";
    return refuse(*fault, language);
  }
  if (invocation.operands.empty() && isTerminal(STDIN_FILENO))
    printMessage(say(language, "cli.type-in") + "\n");

  Console console(language);
  Gatherer gatherer(invocation, console);
  PuzzleSource source(invocation.operands, {.variants = true}, 1,
                      [&](bool waiting) { console.setWaiting(waiting); });
  const auto take = [&](Batch& batch) {
    console.setShareRead(source.shareRead());
    return source.take(batch);
  };
  const Status status =
      runInOrder<Batch>(console, invocation.threads, take,
                        [&](const Batch& batch, Printout& printout) { gatherer.gather(batch, printout); });
  if (status != Status::Done) {
    printMessage(messageOf(say(language, "book.not-written"), {}));
    return status;
  }
  Json::Array leaves = gatherer.takeLeaves();
  api::addFragments(leaves, options);
  const Result<Json> book = api::bookJson(leaves, options);
  if (!book) return refuse(book.error(), language);
  return invocation.json ? print(book->dump() + "\n", language) : print((*book)["html"].string(), language);
}

}  // namespace pigeonhole::cli
