#include "cli/arguments.hpp"

#include <getopt.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <thread>

namespace pigeonhole::cli {
namespace {

using enum Flag::Kind;

constexpr auto flagRows = std::to_array<Flag>({
    {"limit", Number, "N"},
    {"technique", Text, "ID"},
    {"move", Text, "MOVE"},
    {"aim", Text, "digit"},
    {"near", Text, "CELL"},
    {"candidates-shown", Switch},
    {"shortest", Switch},
    {"fewest", OptionalNumber, "SIZE"},
    {"post", Switch},
    {"sort", Text, "ORDER"},
    {"backdoors", Switch},
    {"no-unique", Switch},
    {"techniques", List, "ID,..."},
    {"without", List, "ID,..."},
    {"proof", OptionalNumber, "DEPTH"},
    {"brief", Switch},
    {"variant", Text, "KIND"},
    {"size", Number, "N"},
    {"count", Number, "N"},
    {"seed", Number, "S"},
    {"grade", Text, "GRADE"},
    {"rating", Text, "3.0-4.5"},
    {"hardest", Text, "ID..ID"},
    {"effort", Wish, "150-200"},
    {"givens", Text, "24-28"},
    {"series", Text, "NAME"},
    {"period", Text, "daily|weekly"},
    {"symmetry", Text, "KIND"},
    {"minimal", Switch},
    {"budget", Number, "N"},
    {"title", Text, "TEXT"},
    {"per-page", Number, "1|2|4|6"},
    {"site", Text, "URL"},
    {"order", Text, "ORDER"},
    {"no-solutions", Switch},
    {"variants", Switch},
    {"step", Number, "N|ID"},
    {"candidates", Switch},
    {"no-candidates", Switch},
    {"digit", Number, "D"},
    {"labels", Switch},
    {"no-labels", Switch},
    {"theme", Text, "light|dark|print"},
    {"to", Text, "FORMAT"},
    {"json", Switch},
    {"threads", Number, "N"},
    {"lang", Text, "en|zh-Hans|zh-Hant"},
    {"help", Switch},
    {"version", Switch},
});

// What getopt_long returns for the first flag of the table: above every short option.
constexpr int firstFlagCode = 256;
constexpr int operandCode = 1;
constexpr int mostThreads = 1024;

std::vector<option> longOptions(bool generates) {
  std::vector<option> options;
  for (const Flag& flag : flagRows) {
    const int argument = flag.isSwitch(generates)      ? no_argument
                         : flag.kind == OptionalNumber ? optional_argument
                                                       : required_argument;
    options.push_back({flag.name, argument, nullptr, firstFlagCode + static_cast<int>(options.size())});
  }
  options.push_back({});
  return options;
}

/// Text that is no number stays text, for the reader of options to refuse by name.
Json numberOrText(std::string_view text) {
  int64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(end - text.size(), end, number);
  return fault == std::errc() && stop == end ? Json(number) : Json(text);
}

Json withItems(Json list, std::string_view text) {
  while (true) {
    const size_t comma = text.find(',');
    list.push(text.substr(0, comma));
    if (comma == std::string_view::npos) return list;
    text.remove_prefix(comma + 1);
  }
}

Json valueOf(const Flag& flag, const char* text, const Json& before) {
  if (text == nullptr) return true;
  if (flag.kind == Text || flag.kind == Wish) return text;
  return flag.kind == List ? withItems(before, text) : numberOrText(text);
}

int threadsFor([[maybe_unused]] int asked) {
#ifdef __EMSCRIPTEN__
  return 1;
#else
  return asked != 0 ? asked : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
#endif
}

}  // namespace

std::span<const Flag> flagTable() { return flagRows; }

Arguments readArguments(std::span<char*> words) {
  const std::vector<option> options =
      longOptions(std::ranges::any_of(words, [](std::string_view word) { return word == "generate"; }));
  const int count = static_cast<int>(words.size());
  Arguments arguments;
  while (true) {
    const int at = optind;
    // "-" yields operands in place, and ":" leaves the messages to us.
    const int code = getopt_long(count, words.data(), "-:h", options.data(), nullptr);
    if (code == -1) break;
    if (code == operandCode) {
      arguments.words.emplace_back(optarg);
    } else if (code == 'h') {
      arguments.flags.set("help", true);
    } else if (code >= firstFlagCode) {
      const Flag& flag = flagRows[code - firstFlagCode];
      arguments.flags.set(flag.name, valueOf(flag, optarg, arguments.flags[flag.name]));
    } else if (!arguments.fault) {
      const std::string_view word = words[at];
      const bool namesOutput = word == "-o" || word.starts_with("--out");
      arguments.fault = usageError(code == ':'   ? "no-value"
                                   : namesOutput ? "output"
                                                 : "unknown-flag",
                                   words[at]);
    }
    // Some libraries step past the end after a missing value.
    if (optind >= count) return arguments;
  }
  arguments.words.insert(arguments.words.end(), words.begin() + optind, words.end());
  return arguments;
}

Result<Invocation> invocationOf(const Arguments& arguments) {
  Result<api::Options> options = api::readOptions(
      arguments.flags, arguments.words.front() == "steps" || arguments.words.front() == "techniques");
  if (!options) return options.error();
  options->candidatesShown = arguments.flags.has("candidates-shown");
  options->unique = !arguments.flags.has("no-unique");
  const Result<int64_t> threads = api::wholeNumber(arguments.flags, "threads", 0, mostThreads, 1);
  if (!threads) return threads.error();
  return Invocation{.options = *options,
                    .flags = arguments.flags,
                    .operands = {arguments.words.begin() + 1, arguments.words.end()},
                    .json = arguments.flags.has("json"),
                    .threads = threadsFor(static_cast<int>(*threads)),
                    .command = arguments.words.front()};
}

Error usageError(std::string variant, std::string word) {
  return {.code = "usage", .variant = std::move(variant), .facts = {{"word", std::move(word)}}};
}

}  // namespace pigeonhole::cli
