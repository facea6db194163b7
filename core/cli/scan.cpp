#include "cli/scan.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "api/plain.hpp"
#include "cli/in_order.hpp"
#include "cli/scan_decode.hpp"
#include "scan/report.hpp"

namespace pigeonhole::cli {
namespace {

constexpr std::string_view standardInput = "-";

Error unreadable() { return {.code = "cannot-read", .facts = {{"cause", std::strerror(errno)}}}; }

Result<scan::Reading> readFile(const std::string& path) {
  const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      path == standardInput ? stdin : std::fopen(path.c_str(), "rb"));
  if (!file) return unreadable();
  const Result<Decoded> decoded = decodePicture(file.get());
  if (!decoded) return std::ferror(file.get()) != 0 ? unreadable() : decoded.error();
  Result<scan::Reading> reading = scan::readPicture(decoded->picture());
  if (reading && decoded->mirrored) {
    // Corners are places among the file's own pixels.
    for (scan::Point& corner : reading->corners) corner.x = static_cast<float>(decoded->width) - corner.x;
  }
  return reading;
}

/// What a person should know before trusting the line.
std::string warningsFor(const scan::Reading& reading, const std::string& path, Language language) {
  std::string warnings;
  const auto warn = [&](std::string_view key, CellSet cells) {
    std::string names;
    for (const Cell cell : cells) names += (names.empty() ? "" : " ") + nameOf(cell);
    warnings += messageOf(say(language, key, {{"cells", names}}), path);
  };
  if (reading.hasCages) warn("scan.cages", {});
  if (reading.solutions == Solutions::None) warn("scan.no-solution", {});
  if (reading.solutions == Solutions::Many && !reading.hasCages) warn("scan.many-solutions", {});
  if (reading.corrected.any()) warn("scan.corrected", reading.corrected);
  if (reading.doubtful != reading.corrected) warn("scan.doubtful", reading.doubtful - reading.corrected);
  return warnings;
}

void scanOne(const std::string& path, const Invocation& invocation, Printout& printout) {
  const Language language = invocation.options.language;
  const Result<scan::Reading> reading = readFile(path);
  printout.puzzles = 1;
  printout.urgent = true;
  if (!reading) {
    printout.messages = messageOf(reading.error(), language, path);
    printout.raise(Status::BadInput);
    if (invocation.json) {
      printout.addJson(Json::object({{"file", path}, {"error", api::jsonOf(reading.error(), language)}}));
    } else if (invocation.operands.size() > 1) {
      // Keeps each picture's result on the line with its number.
      printout.results = "unreadable\n";
    }
    return;
  }
  printout.messages = warningsFor(*reading, path, language);
  if (reading->solutions != Solutions::One) printout.raise(Status::Trouble);
  if (invocation.json) {
    printout.addJson(scan::jsonOf(*reading).set("file", path));
  } else {
    printout.results = lineOf(reading->puzzle.givens) + "\n";
  }
}

}  // namespace

Status runScan(const Invocation& invocation) {
  std::vector<std::string> paths = invocation.operands;
  if (paths.empty()) paths.emplace_back(standardInput);
  Console console(invocation.options.language);
  console.expect(std::ssize(paths));
  size_t next = 0;
  const auto take = [&](size_t& index) {
    index = next++;
    return index < paths.size();
  };
  const auto answer = [&](size_t index, Printout& printout) { scanOne(paths[index], invocation, printout); };
  return runInOrder<size_t>(console, invocation.threads, take, answer);
}

}  // namespace pigeonhole::cli
