// A drawing while it is being made, in the form that draw/steps.hpp shows.
#pragma once

#include "draw/steps.hpp"

namespace pigeonhole::draw {

struct Draft {
  explicit Draft(const Facts& known) : facts(known), size(known.size()) {}

  void addArea(const Cells& cells, std::string_view role, bool isOutlined = true);
  void addBand(const Json& candidates, std::string_view role);
  /// A later mark takes the place of an earlier one.
  void mark(const Json& candidates, std::string_view role);
  /// Shades a cage, a line or the like, once. A house or an empty name is passed over.
  void light(std::string_view item);
  void light(const Cells& cells);
  Json finished() const;

  const Facts& facts;
  int size;
  Json areas = Json::array();
  Json bands = Json::array();
  Json arrows = Json::array();
  Json marks = Json::object();
  Json lit = Json::object();
};

bool holds(const Json& list, const Json& item);

}  // namespace pigeonhole::draw
