#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "garrison/v1/scenario.pb.h"
#include "rules/table/geometry/edge_line.h"
#include "rules/table/geometry/geometry.h"
#include "rules/table/ground/ground.h"
#include "rules/table/house_rules.h"
#include "rules/table/vocabulary.h"

namespace garrison {

inline const pb::Army& army_in(const pb::Scenario& scenario, Side side) {
  return side == kRed ? scenario.red() : scenario.blue();
}
inline pb::Army& edit_army(pb::Scenario& scenario, Side side) {
  return side == kRed ? *scenario.mutable_red() : *scenario.mutable_blue();
}

// The scenario without its briefings and timetables.
pb::Scenario without_secrets(pb::Scenario scenario);

// Everything public about a match that never changes: the scenario, and its ground as shapes.
class Layout {
 public:
  explicit Layout(pb::Scenario scenario);

  [[nodiscard]] const pb::Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const TableRules& house() const { return house_; }

  [[nodiscard]] const pb::Army& army(Side side) const { return army_in(scenario_, side); }
  // The bearing away from the side's home edge.
  [[nodiscard]] int forward(Side side) const {
    return normal_angle(bearing_of(army(side).home()) + 180);
  }
  // T8, T15: those in which the side's army, or any of its commands, may deploy.
  [[nodiscard]] const std::vector<std::uint32_t>& deployment_sections(Side side) const {
    return deployment_sections_[side];
  }
  [[nodiscard]] bool has(UnitId id) const {
    return id != UnitId::kNone && std::cmp_less_equal(raw(id), scenario_.units_size());
  }
  [[nodiscard]] bool has(SectionId id) const {
    return id != SectionId::kNone && std::cmp_less_equal(raw(id), scenario_.sections_size());
  }
  [[nodiscard]] bool has(CommandId id) const;
  // `unit`, `section`, `command` and `shape` throw for an id that the scenario does not have.
  [[nodiscard]] const pb::Unit& unit(UnitId id) const {
    if (!has(id)) throw std::out_of_range("no such unit");
    return scenario_.units(static_cast<int>(id) - 1);
  }
  [[nodiscard]] const pb::Section& section(SectionId id) const {
    if (!has(id)) throw std::out_of_range("no such section");
    return scenario_.sections(static_cast<int>(id) - 1);
  }
  [[nodiscard]] const pb::Command& command(CommandId id) const;
  [[nodiscard]] const Shape& shape(SectionId id) const { return sections_.at(raw(id) - 1); }
  // What a gateway leaves of a section that has one.
  [[nodiscard]] const std::vector<Shape>& beside_gateway(SectionId id) const {
    return beside_gateways_.at(id);
  }
  [[nodiscard]] Rect rect(SectionId id) const { return from_message(section(id).shape()); }

  [[nodiscard]] const std::string& name(Side side) const { return army(side).name(); }
  [[nodiscard]] const std::string& name(UnitId id) const { return unit(id).name(); }
  [[nodiscard]] const std::string& name(SectionId id) const { return section(id).name(); }

  [[nodiscard]] bool contains(Point point) const;
  [[nodiscard]] bool contains(const Shape& shape) const;
  [[nodiscard]] EdgeLine line_of(pb::Edge edge) const {
    return {{scenario_.width(), scenario_.depth()}, edge};
  }
  // How far a point is from an edge of the table; negative beyond that edge.
  [[nodiscard]] Length distance_to(pb::Edge edge, Point point) const;

  [[nodiscard]] const Ground& ground() const { return ground_; }

 private:
  pb::Scenario scenario_;
  TableRules house_;
  Ground ground_;
  BySide<std::vector<std::uint32_t>> deployment_sections_;
  std::vector<Shape> sections_;
  std::map<SectionId, std::vector<Shape>> beside_gateways_;
};

inline UnitId id_of(const pb::Unit& unit) {
  return UnitId{unit.id()};
}

inline SectionId id_of(const pb::Section& section) {
  return SectionId{section.id()};
}

inline CommandId id_of(const pb::Command& command) {
  return CommandId{command.id()};
}

// In roster order. None for a command that the scenario does not have.
std::vector<UnitId> units_of(const Layout& layout, CommandId command);

// What a side scores for holding a section (T9) or an objective (T14).
template <typename Place>
int points_for(const Place& place, Side side) {
  return static_cast<int>(side == kRed ? place.red_points() : place.blue_points());
}

}  // namespace garrison
