#include "api/wishes.hpp"

namespace pigeonhole::api {
namespace {

/// Negative for text that names no end of a range.
using ReadEnd = int (*)(std::string_view);

int numberAtEnd(std::string_view text) {
  constexpr size_t mostNumerals = 9;
  if (text.size() > mostNumerals) return -1;
  int number = 0;
  for (const char numeral : text) {
    if (numeral < '0' || numeral > '9') return -1;
    number = (number * 10) + (numeral - '0');
  }
  return number;
}

int techniqueAtEnd(std::string_view id) {
  const std::optional<Technique> technique = techniqueWithId(id);
  return technique ? static_cast<int>(*technique) : -1;
}

struct SpanOption {
  const char* key;
  Span Wishes::* span;
  std::string_view between;
  ReadEnd readEnd;
  const char* example;
};

constexpr auto spanOptions = std::to_array<SpanOption>({
    {"givens", &Wishes::givens, "-", numberAtEnd, "24-28"},
    {"effort", &Wishes::effort, "-", numberAtEnd, "150-200"},
    {"hardest", &Wishes::hardest, "..", techniqueAtEnd, "pointing..x-wing"},
});

}  // namespace

Result<Wishes> readWishes(const Json& options) {
  Wishes wishes;
  for (const SpanOption& option : spanOptions) {
    const Json& value = options[option.key];
    if (value.isNull()) continue;
    const std::string_view text = value.string();
    const size_t gap = text.find(option.between);
    const std::string_view from = text.substr(0, gap);
    const std::string_view to =
        gap == std::string_view::npos ? text : text.substr(gap + option.between.size());
    Span& span = wishes.*option.span;
    if (!from.empty()) span.lowest = option.readEnd(from);
    if (!to.empty()) span.highest = option.readEnd(to);
    if ((from.empty() && to.empty()) || span.lowest < 0 || span.lowest > span.highest) {
      return Error{
          "option", "span", {{"option", option.key}, {"value", value.dump()}, {"example", option.example}}};
    }
  }
  return wishes;
}

}  // namespace pigeonhole::api
