#include "cli/commands.hpp"

#include <array>

#include "cli/console.hpp"
#include "cli/shell.hpp"

#ifdef PIGEONHOLE_SCAN
#include "cli/scan.hpp"
#endif

namespace pigeonhole::cli {
namespace {

#ifndef PIGEONHOLE_SCAN
Status runScan(const Invocation& invocation) {
  return refuse({.code = "no-scan"}, invocation.options.language);
}
#endif

constexpr std::string_view files = "[FILE...]";

constexpr std::string_view bookExamples =
    "  pigeonhole book --title \"Sunday Sudoku\" --per-page 6 puzzles.txt > book.html\n"
    "  pigeonhole generate --count 40 --grade medium | pigeonhole book --order effort > book.html\n";
constexpr std::string_view drawExamples =
    "  pigeonhole draw puzzle.txt > puzzle.svg\n"
    "  pigeonhole draw --step 12 --theme print puzzle.txt > step.svg\n";

constexpr auto table = std::to_array<CommandRow>({
    {"solve", files, "json threads", runSolve},
    {"count", files, "limit json threads", runCount},
    {"hint", files,
     "aim near candidates-shown shortest no-unique techniques without proof brief json threads", runHint},
    {"explain", files, "shortest fewest post no-unique techniques without proof brief json threads",
     runExplain},
    {"steps", files,
     "technique sort backdoors shortest no-unique techniques without proof brief json threads", runSteps},
    {"why", files, "move candidates-shown no-unique techniques without proof brief json threads", runWhy},
    {"check", files, "shortest no-unique techniques without proof brief json threads", runCheck},
    {"verify", files, "json threads", runVerify},
    {"rate", files, "effort json threads", runRate},
    {"generate", "",
     "variant size count seed grade rating technique hardest effort givens symmetry minimal budget "
     "to json threads",
     runGenerate},
    {"daily", "[DATE]", "variant size series period grade to json", runDaily},
    {"practice", "", "technique seed to json", runPractice},
    {"book", files, "title per-page site order no-solutions json threads", runBook, bookExamples},
    {"convert", files, "to json threads", runConvert},
    {"draw", files,
     "step candidates no-candidates digit labels no-labels theme shortest no-unique techniques without json "
     "threads",
     runDraw, drawExamples},
    {"techniques", "", "technique variants json", runTechniques},
    {"scan", "IMAGE...", "json threads", runScan},
    {"shell", "", "", runShell},
});

}  // namespace

bool CommandRow::takes(std::string_view flag) const {
  const auto padded = [](std::string_view words) { return std::string(" ").append(words).append(" "); };
  return (padded(flags) + "lang help version ").find(padded(flag)) != std::string::npos;
}

std::span<const CommandRow> commandTable() { return table; }

}  // namespace pigeonhole::cli
