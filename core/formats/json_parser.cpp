// RFC 8259 by recursive descent. The nesting limit bounds the stack.
#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <utility>

#include "formats/json_view.hpp"
#include "formats/limits.hpp"
#include "formats/utf8.hpp"

namespace pigeonhole {
namespace {

enum class Purpose : uint8_t {
  Parse,
  Check,   // keeps no items or members
  Reread,  // has no limits
};

/// Gives a value to a Json that owns nothing yet. Assigning would make and destroy a second one.
template <class Value>
void settle(Json& out, Value&& value) {
  std::construct_at(&out, std::forward<Value>(value));
}

class Parser {
 public:
  Parser(std::string_view text, Purpose purpose)
      : text_(text), limited_(purpose != Purpose::Reread), keeps_(purpose != Purpose::Check) {}

  Result<Json> document() {
    Json json;
    if (!value(json, 0)) return std::move(error_);
    skipSpace();
    if (at_ == text_.size()) return json;
    unexpected();
    return std::move(error_);
  }

 private:
  bool value(Json& out, int depth) {
    skipSpace();
    if (limited_ && ++values_ > maxJsonValues) return fail({.code = "too-large", .variant = "values"});
    if (peek() == '{' || peek() == '[') {
      if (limited_ && depth == maxNesting) return fail({.code = "too-deep"});
      return peek() == '{' ? object(out, depth + 1) : array(out, depth + 1);
    }
    if (peek() == '"') {
      std::string text;
      if (!string(text)) return false;
      if (keeps_) settle(out, std::move(text));
    } else if (take("true")) {
      settle(out, true);
    } else if (take("false")) {
      settle(out, false);
    } else if (!take("null")) {
      return number(out);
    }
    return true;
  }

  bool array(Json& out, int depth) {
    ++at_;
    Json::Array items;
    for (bool first = true; !takeToken("]"); first = false) {
      if (keeps_ && first) items.reserve(std::exchange(lastItemCount_, 0));
      Json& item = keeps_ ? items.emplace_back() : unkept_.value;
      if ((!first && !expect(",")) || !value(item, depth)) return false;
    }
    if (!items.empty()) lastItemCount_ = items.size();
    if (keeps_) settle(out, std::move(items));
    return true;
  }

  bool object(Json& out, int depth) {
    ++at_;
    Json::Object members;
    for (bool first = true; !takeToken("}"); first = false) {
      if (keeps_ && first) members.reserve(std::exchange(lastMemberCount_, 0));
      Json::Member& member = keeps_ ? members.emplace_back() : unkept_;
      if (!first && !expect(",")) return false;
      if (!string(member.key) || !expect(":") || !value(member.value, depth)) return false;
    }
    if (!members.empty()) lastMemberCount_ = members.size();
    if (keeps_) settle(out, std::move(members));
    return true;
  }

  bool string(std::string& out) {
    if (!expect("\"")) return false;
    while (true) {
      const size_t start = at_;
      while (static_cast<uint8_t>(peek()) >= ' ' && peek() != '"' && peek() != '\\') ++at_;
      if (keeps_) out += text_.substr(start, at_ - start);
      if (take("\"")) return true;
      if (!take("\\") || !escape(out)) return unexpected();
    }
  }

  bool escape(std::string& out) {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    if (const size_t which = letters.find(peek()); which != std::string_view::npos) {
      out += meanings[which];
      ++at_;
      return true;
    }
    std::optional<char32_t> point = codeUnit("u");
    if (!point) return false;
    const size_t afterFirst = at_;
    const char32_t low = isHighSurrogate(*point) ? codeUnit("\\u").value_or(0) : 0;
    if (isLowSurrogate(low)) {
      point = joinSurrogates(*point, low);
    } else {
      at_ = afterFirst;
    }
    appendUtf8(out, *point);
    return true;
  }

  std::optional<char32_t> codeUnit(std::string_view prefix) {
    if (!take(prefix) || text_.size() - at_ < 4) return std::nullopt;
    uint32_t unit = 0;
    if (std::from_chars(here(), here() + 4, unit, 16).ptr != here() + 4) return std::nullopt;
    at_ += 4;
    return unit;
  }

  bool number(Json& out) {
    const char* start = here();
    const double sign = take("-") ? -1 : 1;
    double mantissa = 0;
    if (!take("0") && digits(mantissa) == 0) return unexpected();
    int64_t whole = 0;
    if (peek() != '.' && peek() != 'e' && peek() != 'E' &&
        std::from_chars(start, here(), whole).ec == std::errc()) {
      settle(out, whole);
      return true;
    }
    double exponent = 0;
    const bool hasPoint = take(".");
    const int decimals = hasPoint ? digits(mantissa) : 0;
    if (hasPoint && decimals == 0) return unexpected();
    if (take("e") || take("E")) {
      const bool negative = !take("+") && take("-");
      if (digits(exponent) == 0) return unexpected();
      if (negative) exponent = -exponent;
    }
    out = sign * timesPowerOfTen(mantissa, exponent - decimals);
    return true;
  }

  /// Appends a run of digits to `sum` and counts them.
  int digits(double& sum) {
    int count = 0;
    for (; peek() >= '0' && peek() <= '9'; ++count) sum = (sum * 10) + (text_[at_++] - '0');
    return count;
  }

  static double timesPowerOfTen(double value, double exponent) {
    double power = 1;
    double square = 10;
    for (int left = static_cast<int>(std::min(std::max(exponent, -exponent), 511.0)); left > 0; left /= 2) {
      if (left % 2 == 1) power *= square;
      square *= square;
    }
    return exponent < 0 || value == 0 ? value / power : value * power;
  }

  const char* here() const { return text_.data() + at_; }
  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  void skipSpace() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') ++at_;
  }

  bool take(std::string_view word) {
    if (!text_.substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }

  bool takeToken(std::string_view token) {
    skipSpace();
    return take(token);
  }

  bool expect(std::string_view token) { return takeToken(token) || unexpected(); }

  bool unexpected() {
    if (at_ == text_.size()) return fail({.code = "json-syntax", .variant = "end"});
    std::string_view rest = text_.substr(at_);
    const size_t column = at_ - (text_.substr(0, at_).rfind('\n') + 1) + 1;
    return fail({.code = "json-syntax",
                 .facts = {{"character", shown(takeCodePoint(rest))}, {"column", std::to_string(column)}}});
  }

  bool fail(Error error) {
    error_ = std::move(error);
    error_.line = 1 + std::ranges::count(text_.substr(0, at_), '\n');
    return false;
  }

  std::string_view text_;
  bool limited_;
  bool keeps_;
  size_t at_ = 0;
  size_t values_ = 0;
  // A list is commonly as long as the one before it, as a grid's rows are, so it starts with that much room.
  size_t lastItemCount_ = 0;
  size_t lastMemberCount_ = 0;
  /// Where a check puts what it does not keep.
  Json::Member unkept_;
  Error error_;
};

}  // namespace

Result<Json> parseJson(std::string_view text) {
  if (text.size() > maxRecordBytes) return recordTooLarge(0);
  return Parser(text, Purpose::Parse).document();
}

Result<JsonView> viewJson(std::string_view text) {
  if (text.size() > maxRecordBytes) return recordTooLarge(0);
  Result<Json> checked = Parser(text, Purpose::Check).document();
  if (!checked) return std::move(checked.error());
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(text.find_first_not_of(space));
  return JsonView(text.substr(0, text.find_last_not_of(space) + 1));
}

Json JsonView::toJson() const { return std::move(*Parser(text_, Purpose::Reread).document()); }

Json rereadJson(const TextBuffer& text) { return JsonView(text.view()).toJson(); }

}  // namespace pigeonhole
