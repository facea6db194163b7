// The errors that several readers give.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/reading/text.hpp"
#include "grid/error.hpp"

namespace pigeonhole::reading {

/// A fact for a message: a number, a cell, or some of the input, which is shortened and made safe to print.
class Detail {
 public:
  Detail(const char* name, std::string_view text) : name_(name), text_(text) {}
  Detail(const char* name, size_t number) : name_(name), number_(number) {}
  Detail(const char* name, Cell cell) : name_(name), cell_(cell) {}

  void addTo(Error& error) const;

 private:
  const char* name_;
  std::string_view text_;
  std::optional<size_t> number_;
  std::optional<Cell> cell_;
};

/// `key` is `code` or `code.variant`.
Error problem(std::string_view key, std::initializer_list<Detail> details = {});

/// For a cell's text that is neither a digit nor a blank.
Error badCell(std::string_view text, Cell cell);

/// For one line that should have had 81 cells.
Error wrongCellCount(const Texts& cells);

/// Why these are not nine rows of nine cells, if they are not. A `row` fact counts from 1.
std::optional<Error> faultInShape(const std::vector<Texts>& rows);

}  // namespace pigeonhole::reading
