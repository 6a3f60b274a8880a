#pragma once

#include <string>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/geometry/geometry.h"
#include "rules/table/house_rules.h"
#include "rules/table/vocabulary.h"

namespace garrison {

// Everything public about a match that never changes: the scenario without its briefings, and its
// ground as shapes.
class Layout {
 public:
  explicit Layout(pb::Scenario scenario);

  [[nodiscard]] const pb::Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const TableRules& house() const { return house_; }

  [[nodiscard]] const pb::Army& army(Side side) const {
    return side == kRed ? scenario_.red() : scenario_.blue();
  }
  // The bearing away from the side's home edge.
  [[nodiscard]] int forward(Side side) const {
    return normal_angle(bearing_of(army(side).home()) + 180);
  }
  [[nodiscard]] bool has(UnitId id) const;
  [[nodiscard]] bool has(SectionId id) const;
  // `unit`, `section` and `shape` throw for an id that the scenario does not have.
  [[nodiscard]] const pb::Unit& unit(UnitId id) const;
  [[nodiscard]] const pb::Section& section(SectionId id) const;
  [[nodiscard]] const Shape& shape(SectionId id) const { return sections_.at(raw(id) - 1); }
  [[nodiscard]] Rect rect(SectionId id) const { return from_message(section(id).shape()); }

  [[nodiscard]] const std::string& name(Side side) const { return army(side).name(); }
  [[nodiscard]] const std::string& name(UnitId id) const { return unit(id).name(); }
  [[nodiscard]] const std::string& name(SectionId id) const { return section(id).name(); }

  [[nodiscard]] bool contains(Point point) const;
  [[nodiscard]] bool contains(const Shape& shape) const;
  // How far a point is from an edge of the table; negative beyond that edge.
  [[nodiscard]] Length distance_to(pb::Edge edge, Point point) const;

  // T3: a road cancels the terrain under it. `water` has its bridges cut out already.
  [[nodiscard]] const std::vector<Shape>& water() const { return water_; }
  [[nodiscard]] const std::vector<Shape>& woods() const { return woods_; }
  [[nodiscard]] const std::vector<Shape>& rough() const { return rough_; }
  [[nodiscard]] const std::vector<Shape>& roads() const { return roads_; }
  [[nodiscard]] bool in_woods(Point point) const;

 private:
  pb::Scenario scenario_;
  TableRules house_;
  std::vector<Shape> sections_;
  std::vector<Shape> water_;
  std::vector<Shape> woods_;
  std::vector<Shape> rough_;
  std::vector<Shape> roads_;
};

inline UnitId id_of(const pb::Unit& unit) {
  return UnitId{unit.id()};
}

inline SectionId id_of(const pb::Section& section) {
  return SectionId{section.id()};
}

// What a side scores for holding a section (T9).
inline int points_for(const pb::Section& section, Side side) {
  return static_cast<int>(side == kRed ? section.red_points() : section.blue_points());
}

}  // namespace garrison
