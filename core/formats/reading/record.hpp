// Records and lists that may be too long to hold as a Json.
#pragma once

#include "formats/json_view.hpp"
#include "formats/read.hpp"

namespace pigeonhole::reading {

struct RecordFields {
  /// All that `isRecord` and `readPuzzle` look at. An array or an object in it is left empty.
  Json head;
  JsonView steps;
  JsonView refutation;
};

RecordFields fieldsOfRecord(JsonView record);

/// Whether this is one of our records, of any version, and not another program's JSON.
bool isRecord(const Json& json);

/// Whether a record has more of ours than `givens`, which is a name that other programs use too.
bool isSurelyRecord(const Json& json);

/// As for a Json. Only the parts that are short enough to be one puzzle are built.
size_t findPuzzles(JsonView json, const Reader::Sink& sink);

}  // namespace pigeonhole::reading
