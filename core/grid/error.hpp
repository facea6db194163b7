// Errors are values with a code and a place. Their sentences come from words/.
#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "grid/types.hpp"

namespace pigeonhole {

/// A value for one `{slot}` of a sentence.
struct Fact {
  std::string name;
  std::string value;
};

struct Error {
  /// Stable, in lower case with hyphens, such as `cell-count`.
  std::string code;
  /// Picks among several sentences for one code: the catalogue key is `error.<code>[.<variant>]`.
  std::string variant;
  std::vector<Fact> facts;
  std::vector<Cell> cells;
  /// The line of the input, from 1; 0 where none applies.
  int64_t line = 0;
};

template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() { return std::get<0>(content_); }
  const T& operator*() const { return std::get<0>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  Error& error() { return std::get<1>(content_); }
  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<T, Error> content_;
};

}  // namespace pigeonhole
