#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/geometry/geometry.h"

// The things on a table that places are named after.
namespace garrison {

struct Landmark {
  enum class Kind { kBuilding, kGround, kHill, kRoad, kWater, kObstacle };

  Kind kind = Kind::kGround;
  // As the scenario has it, which outlives this. It may be empty.
  const std::string* name = nullptr;
  // What it is called if it has no name: "the woods".
  std::string_view noun;
  // The landmark's point that is nearest to the place being named, and the gap between the two.
  Point nearest;
  Length gap;
  // The bearing on which it is longest, or the opposite one.
  int lie = 0;

  [[nodiscard]] bool is_underfoot() const { return gap == Length{}; }
  // "the Church", "the woods".
  [[nodiscard]] std::string title() const;
};

// The sections, objectives and terrain within `reach` of a point, the nearest first.
std::vector<Landmark> landmarks_near(const pb::Scenario& scenario, Point point, Length reach);

}  // namespace garrison
