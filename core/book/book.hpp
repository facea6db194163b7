// Binds puzzles into one HTML file to print. It solves and rates nothing, so the same code serves the classic
// and the variants. docs/books.md describes the book.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/json.hpp"
#include "words/catalogue.hpp"

namespace pigeonhole::book {

/// One puzzle, with what an engine has found out about it.
struct Leaf {
  /// Where it stood in the input.
  int64_t line = 0;
  /// `{givens}`, with `candidates` if the puzzle needs them, or a record of version 2.
  Json position;
  /// As `solve` prints it.
  std::string solution;
  /// Its place among the grades, and its name.
  int grade = 0;
  std::string gradeName;
  /// Needed only for an order other than the given one. A puzzle without it comes last.
  std::optional<int64_t> effort;
  /// A variant's, in sentences.
  std::string rules;
  /// What its QR code opens. Empty for no code.
  std::string link;
};

/// By grade means by effort within each grade.
enum class Order : uint8_t { Given, Effort, Grade };
inline constexpr std::array<std::string_view, 3> orderIds = {"given", "effort", "grade"};

inline constexpr std::array<int, 4> countsPerPage = {1, 2, 4, 6};

struct Design {
  /// If empty, a plain one.
  std::string title;
  /// One of `countsPerPage`.
  int perPage = 4;
  bool solutions = true;
  Language language = Language::English;
};

struct Book {
  std::string html;
  int pages = 0;
};

void arrange(std::vector<Leaf>& leaves, Order order);

/// Errors: `book`, for a link that no QR code can hold.
Result<Book> bind(const std::vector<Leaf>& leaves, const Design& design);

}  // namespace pigeonhole::book
