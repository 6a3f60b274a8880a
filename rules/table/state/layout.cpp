#include "rules/table/state/layout.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "rules/table/state/deployment_places.h"

namespace garrison {

pb::Scenario without_secrets(pb::Scenario scenario) {
  for (pb::Army* army : {scenario.mutable_red(), scenario.mutable_blue()}) {
    army->clear_briefing();
    army->clear_timetable();
  }
  return scenario;
}

Layout::Layout(pb::Scenario scenario)
    : scenario_(without_secrets(std::move(scenario))),
      house_(house_rules_of<TableRules>(scenario_)),
      ground_(scenario_),
      deployment_sections_{deployment_sections_of(scenario_, kRed),
                           deployment_sections_of(scenario_, kBlue)} {
  for (const pb::Section& section : scenario_.sections()) {
    sections_.emplace_back(from_message(section.shape()));
    if (!section.has_gateway()) continue;
    Rect way = from_message(section.gateway().shape());
    way.depth += kTouching * 2;
    beside_gateways_[id_of(section)] = subtract(sections_.back(), way);
  }
}

bool Layout::contains(Point point) const {
  return point.x >= 0 && point.y >= 0 && point.x <= scenario_.width() &&
         point.y <= scenario_.depth();
}

bool Layout::contains(const Shape& shape) const {
  const Point slack{kRounding.hundredths, kRounding.hundredths};
  return contains(shape.bounds().low + slack) && contains(shape.bounds().high - slack);
}

Length Layout::distance_to(pb::Edge edge, Point point) const {
  if (edge == pb::EDGE_NORTH) return {scenario_.depth() - point.y};
  if (edge == pb::EDGE_EAST) return {scenario_.width() - point.x};
  return {edge == pb::EDGE_SOUTH ? point.y : point.x};
}

bool Layout::has(CommandId id) const {
  return id != CommandId::kNone && std::cmp_less_equal(raw(id), scenario_.commands_size());
}

const pb::Command& Layout::command(CommandId id) const {
  if (!has(id)) throw std::out_of_range("no such command");
  return scenario_.commands(static_cast<int>(id) - 1);
}

std::vector<UnitId> units_of(const Layout& layout, CommandId command) {
  std::vector<UnitId> units;
  for (const pb::Unit& unit : layout.scenario().units()) {
    if (command != CommandId::kNone && unit.command() == raw(command)) units.push_back(id_of(unit));
  }
  return units;
}

}  // namespace garrison
