// Gathers rows, and decides where one grid ends and the next begins.
#pragma once

#include <span>
#include <vector>

#include "formats/reading/rows.hpp"
#include "grid/error.hpp"
#include "grid/puzzle.hpp"

namespace pigeonhole::reading {

class RowRun {
 public:
  class Listener {
   public:
    virtual void onGrid(Result<Puzzle> puzzle, int64_t line) = 0;
    /// A row with too few others near it to be part of a grid.
    virtual void onStray(const Row& row) = 0;

   protected:
    ~Listener() = default;
  };

  explicit RowRun(Listener& listener) : listener_(listener) {}

  bool empty() const { return rows_.empty(); }
  /// Whether a grid has begun and lacks rows.
  bool unfinished() const;
  void add(Row row);
  /// An empty line or a comment, which may lie between two bands or between two grids.
  void gap();
  /// Anything that cannot be inside a grid.
  void close();

 private:
  void resolve(std::vector<Row> rows);
  bool resolveSeveral(std::span<const Row> rows);

  Listener& listener_;
  std::vector<Row> rows_;
  /// How many of the rows came before the last gap.
  size_t beforeGap_ = 0;
};

}  // namespace pigeonhole::reading
