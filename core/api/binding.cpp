#include "api/binding.hpp"

#include <algorithm>

#include "api/options.hpp"
#include "book/book.hpp"
#include "rating/grade.hpp"
#include "words/errors.hpp"

namespace pigeonhole::api {
namespace {

Error unfit(const Json& options, const char* key, std::string variant, std::string choices = {}) {
  const Json& value = options[key];
  return {"option",
          std::move(variant),
          {{"option", key},
           {"value", value.isString() ? std::string(value.string()) : value.dump()},
           {"choices", std::move(choices)}}};
}

/// The address without its fragment. Nothing unless it is one that a phone would open in its browser.
std::optional<std::string> siteOf(std::string_view address) {
  address = address.substr(0, address.find('#'));
  if (!address.starts_with("https://") && !address.starts_with("http://")) return std::nullopt;
  const std::string_view rest = address.substr(address.find("//") + 2);
  if (rest.empty() || rest.find_first_of("/?") == 0) return std::nullopt;
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string site;
  for (const char c : address) {
    const auto byte = static_cast<uint8_t>(c);
    if (byte <= ' ') return std::nullopt;
    // Readers of QR codes guess at any encoding but ASCII.
    site += byte < 0x7F ? std::string{c} : std::string{'%', hex[byte >> 4], hex[byte & 15]};
  }
  return rest.find_first_of("/?") == std::string_view::npos ? site + '/' : site;
}

book::Leaf leafOf(const Json& json, const std::optional<std::string>& site, Language language) {
  book::Leaf leaf{
      .line = json["line"].integer(),
      .position = json["position"],
      .solution = std::string(json["solution"].string()),
      .grade = static_cast<int>(std::ranges::find(gradeIds, json["grade"].string()) - gradeIds.begin()),
      .gradeName = std::string(json["gradeName"].string())};
  if (json.has("effort")) leaf.effort = json["effort"].integer();
  for (const Json& sentence : json["sentences"].items())
    leaf.rules.append(leaf.rules.empty() || language != Language::English ? "" : " ")
        .append(sentence.string());
  if (site) leaf.link = *site + '#' + std::string(json["fragment"].string());
  return leaf;
}

Json contentsLineOf(const book::Leaf& leaf) {
  Json json = Json::object(
      {{"line", leaf.line}, {"grade", gradeIds[std::min<size_t>(leaf.grade, gradeIds.size() - 1)]}});
  if (leaf.effort) json.set("effort", *leaf.effort);
  if (!leaf.link.empty()) json.set("link", leaf.link);
  return json;
}

}  // namespace

std::optional<Error> faultInBookOptions(const Json& options) {
  if (options.has("title") && !options["title"].isString()) return unfit(options, "title", "text");
  if (options.has("perPage") && std::ranges::count(book::countsPerPage, options["perPage"].integer()) == 0)
    return unfit(options, "perPage", "choice", "1, 2, 4, 6");
  if (options.has("order") && std::ranges::count(book::orderIds, options["order"].string()) == 0)
    return unfit(options, "order", "choice", "given, effort, grade");
  if (options.has("site") && !siteOf(options["site"].string())) return unfit(options, "site", "site");
  if (options.has("solutions") && !options["solutions"].isBool()) return unfit(options, "solutions", "flag");
  return std::nullopt;
}

std::optional<Error> faultInLeaf(const Json& leaf, const Json& options) {
  const std::string_view solutions = leaf["solutions"].string();
  if (solutions == "one" && !leaf.has("error")) return std::nullopt;
  Error error = leaf.has("error")
                    ? Error{"book", "puzzle", {{"sentence", std::string(leaf["error"]["message"].string())}}}
                    : Error{solutions == "none" ? "no-solution" : "many-solutions", "brief"};
  if (leaf["inList"].boolean())
    return Error{"book",
                 "item",
                 {{"number", leaf["line"].dump()}, {"sentence", describe(error, languageOf(options))}}};
  error.line = leaf["line"].integer();
  return error;
}

Result<Json> bookJson(std::span<const Json> leaves, const Json& options) {
  if (std::optional<Error> fault = faultInBookOptions(options)) return std::move(*fault);
  book::Design design{.title = std::string(options["title"].string()),
                      .solutions = options["solutions"].boolean(true),
                      .language = languageOf(options)};
  design.perPage = static_cast<int>(options["perPage"].integer(design.perPage));
  const std::optional<std::string> site = siteOf(options["site"].string());
  std::vector<book::Leaf> ordered;
  for (const Json& leaf : leaves) {
    if (std::optional<Error> fault = faultInLeaf(leaf, options)) return std::move(*fault);
    ordered.push_back(leafOf(leaf, site, design.language));
  }
  const auto order = std::ranges::find(book::orderIds, options["order"].string(book::orderIds.front()));
  book::arrange(ordered, static_cast<book::Order>(order - book::orderIds.begin()));
  Result<book::Book> bound = book::bind(ordered, design);
  if (!bound) return bound.error();
  Json json = Json::object({{"pages", bound->pages}, {"puzzles", Json::arrayOf(ordered, contentsLineOf)}});
  json.set("html", std::move(bound->html));
  return json;
}

}  // namespace pigeonhole::api
