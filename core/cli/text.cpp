#include "cli/text.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "grid/names.hpp"
#include "words/steps.hpp"

namespace pigeonhole::cli {
namespace {

void appendIndented(std::string& out, std::string_view lines, size_t indent) {
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    out.append(indent, ' ').append(line).push_back('\n');
    lines.remove_prefix(std::min(lines.size(), line.size() + 1));
  }
}

/// `label` opens the first line, and the others are indented to its width.
void appendStep(std::string& out, std::string_view label, const Step& step, const Position& position,
                const TextStyle& style, Language language) {
  const StepWords words = describe(position, step, language);
  out.append(label)
      .append(words.name)
      .append(phrase(language, "cli.colon"))
      .append(words.notation)
      .push_back('\n');
  if (!style.brief) appendIndented(out, words.text, label.size());
  if (style.proofDepth) {
    appendIndented(out, outline(walk(position, step.proof, language), *style.proofDepth), label.size() + 2);
  }
}

void appendEnding(std::string& out, const api::Advice& advice, const Position& end, const TextStyle& style,
                  Language language) {
  appendIndented(out, api::endingText(advice, language), 0);
  if (!advice.path) return;
  const Path& path = *advice.path;
  if (path.ending == Ending::Solved && end.isFull()) appendIndented(out, lineOf(end.values()), 0);
  if (path.ending == Ending::Many) {
    for (const Grid& solution : path.solutions) appendIndented(out, lineOf(solution), 0);
  }
  if (path.ending == Ending::None && (style.proofDepth || !style.brief)) {
    appendIndented(out, outline(walk(end, path.refutation, language), style.proofDepth.value_or(0)), 2);
  }
}

}  // namespace

Result<TextStyle> textStyleOf(const Invocation& invocation) {
  TextStyle style{.brief = invocation.flags.has("brief")};
  if (invocation.flags["proof"].isBool()) {
    style.proofDepth = maxNesting;
  } else if (invocation.flags.has("proof")) {
    const Result<int64_t> depth = api::wholeNumber(invocation.flags, "proof", 0, maxNesting, 0);
    if (!depth) return depth.error();
    style.proofDepth = static_cast<int>(*depth);
  }
  return style;
}

void appendAdvice(std::string& out, const api::Advice& advice, const TextStyle& style,
                  const api::Options& options) {
  appendDiagnosis(out, advice.diagnosis, advice.puzzle, style, options);
  const size_t count = advice.path ? advice.path->steps.size() : 0;
  const size_t labelWidth = std::to_string(count).size() + 2;
  int number = 0;
  const Position end = api::replay(advice, [&](const Step& step, const Position& position) {
    const std::string label = count == 1 ? "" : padded(std::to_string(++number) + ".", labelWidth);
    appendStep(out, label, step, position, style, options.language);
  });
  appendEnding(out, advice, end, style, options.language);
}

void appendDiagnosis(std::string& out, const Diagnosis& diagnosis, const Puzzle& puzzle,
                     const TextStyle& style, const api::Options& options) {
  for (const Mistake& mistake : diagnosis.mistakes) {
    appendIndented(out, describe(mistake, options.language), 0);
    if (!options.reasons) continue;
    if (const std::optional<Reason> reason = reasonFor(puzzle, mistake, options.forPaths())) {
      appendStep(out, "  ", reason->step, Position(reason->from), style, options.language);
    }
  }
  if (diagnosis.clash) appendIndented(out, describe(*diagnosis.clash, puzzle, options.language), 0);
}

std::string padded(std::string_view text, size_t width) {
  std::string line(text);
  line.resize(std::max(width, text.size() + 1), ' ');
  return line;
}

}  // namespace pigeonhole::cli
