#include "formats/json.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "formats/utf8.hpp"

namespace pigeonhole {
namespace {

bool needsCare(char c) { return static_cast<signed char>(c) < ' ' || c == '"' || c == '\\'; }

bool isPlain(std::string_view text) {
  using Bytes = signed char __attribute__((vector_size(16)));
  using Words = std::array<uint64_t, 2>;
  if (text.size() < sizeof(Bytes)) return std::ranges::none_of(text, needsCare);
  Bytes found{};
  for (size_t at = 0; at < text.size(); at += sizeof(Bytes)) {
    Bytes block;
    std::memcpy(&block, text.data() + std::min(at, text.size() - sizeof(Bytes)), sizeof(Bytes));
    found |= (block < ' ') | (block == '"') | (block == '\\');
  }
  const auto words = std::bit_cast<Words>(found);
  return (words[0] | words[1]) == 0;
}

void dumpEscaped(std::string& out, char32_t point) {
  constexpr std::string_view hex = "0123456789abcdef";
  if (point == '"' || point == '\\') {
    out += {'\\', static_cast<char>(point)};
  } else if (point == '\n') {
    out += "\\n";
  } else if (point < ' ') {
    out += {'\\', 'u', '0', '0', hex[point / 16], hex[point % 16]};
  } else {
    appendUtf8(out, point);
  }
}

void dumpString(TextBuffer& out, std::string_view text) {
  const size_t start = (out << '"').size();
  escapeJsonFrom(out << text, start);
  out << '"';
}

/// Six decimals at most: enough for ratings and shares, without the C library's large float printer.
void dumpDecimal(TextBuffer& out, double value) {
  constexpr int64_t scale = 1'000'000;
  if (!std::isfinite(value)) {
    out << "null";
    return;
  }
  int exponent = 0;
  for (; std::fabs(value) >= 1e12; ++exponent) value /= 10;
  const int64_t scaled = std::llround(std::fabs(value) * scale);
  if (value < 0 && scaled != 0) out << '-';
  out << std::to_string(scaled / scale);
  if (scaled % scale != 0) {
    const std::string decimals = std::to_string(scale + (scaled % scale));
    out << '.' << decimals.substr(1, decimals.find_last_not_of('0'));
  }
  if (exponent != 0) out << 'e' << exponent;
}

}  // namespace

Json::Json() = default;
Json::Json(bool value) : value_(value) {}
Json::Json(int64_t value) : value_(value) {}
Json::Json(double value) : value_(value) {}
Json::Json(std::string value) : value_(std::move(value)) {}
Json::Json(std::string_view value) : value_(std::string(value)) {}
Json::Json(const char* value) : value_(std::string(value)) {}
Json::Json(Array items) : value_(std::move(items)) {}
Json::Json(Object members) : value_(std::move(members)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::array() { return array({}); }
Json Json::array(Array items) { return {std::move(items)}; }
Json Json::object() { return object({}); }
Json Json::object(Object members) { return {std::move(members)}; }

bool Json::boolean(bool otherwise) const { return isBool() ? std::get<bool>(value_) : otherwise; }
int64_t Json::integer(int64_t otherwise) const { return isInteger() ? std::get<int64_t>(value_) : otherwise; }

double Json::number(double otherwise) const {
  if (isInteger()) return static_cast<double>(integer());
  return isNumber() ? std::get<double>(value_) : otherwise;
}

std::string_view Json::string(std::string_view otherwise) const {
  return isString() ? std::string_view(std::get<std::string>(value_)) : otherwise;
}

const Json::Array& Json::items() const {
  static const Array none;
  return isArray() ? std::get<Array>(value_) : none;
}

const Json::Object& Json::members() const {
  static const Object none;
  return isObject() ? std::get<Object>(value_) : none;
}

const Json& Json::operator[](std::string_view key) const {
  static const Json null;
  const Object& all = members();
  const auto found =
      std::find_if(all.rbegin(), all.rend(), [&](const Member& one) { return one.key == key; });
  return found == all.rend() ? null : found->value;
}

Json& Json::set(std::string_view key, Json value) {
  Object& all = isObject() ? std::get<Object>(value_) : value_.emplace<Object>();
  const auto found =
      std::find_if(all.rbegin(), all.rend(), [&](const Member& one) { return one.key == key; });
  if (found == all.rend()) {
    all.push_back({std::string(key), std::move(value)});
  } else {
    found->value = std::move(value);
  }
  return *this;
}

Json& Json::push(Json item) {
  (isArray() ? std::get<Array>(value_) : value_.emplace<Array>()).push_back(std::move(item));
  return *this;
}

std::string Json::dump() const {
  return written([this](TextBuffer& out) { writeTo(out); });
}

void Json::dumpTo(std::string& out) const {
  TextBuffer text;
  writeTo(text);
  out += text.view();
}

void Json::writeTo(TextBuffer& out) const {
  if (isString()) {
    dumpString(out, string());
  } else if (isArray()) {
    out << '[';
    for (const Json& item : items()) {
      if (&item != items().data()) out << ',';
      item.writeTo(out);
    }
    out << ']';
  } else if (isObject()) {
    writeMembersTo(out << '{');
    out << '}';
  } else if (isInteger()) {
    out << std::to_string(integer());
  } else if (isNumber()) {
    dumpDecimal(out, number());
  } else if (isBool()) {
    out << std::string_view(boolean() ? "true" : "false");
  } else {
    out << "null";
  }
}

void Json::writeMembersTo(TextBuffer& out) const {
  for (const Member& member : members()) {
    if (&member != members().data()) out << ',';
    dumpString(out, member.key);
    member.value.writeTo(out << ':');
  }
}

void escapeJsonFrom(TextBuffer& out, size_t start) {
  std::string_view rest = out.view(start);
  if (isPlain(rest)) return;
  std::string escaped;
  while (!rest.empty()) {
    const auto plain = static_cast<size_t>(std::ranges::find_if(rest, needsCare) - rest.begin());
    escaped += rest.substr(0, plain);
    rest.remove_prefix(plain);
    if (!rest.empty()) dumpEscaped(escaped, takeCodePoint(rest));
  }
  out.truncate(start);
  out << escaped;
}

bool Json::operator==(const Json& other) const { return value_ == other.value_; }

}  // namespace pigeonhole
