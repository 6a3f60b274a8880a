#include "rules/table/state/deployment_places.h"

#include <algorithm>

#include "rules/table/state/with_id.h"

namespace garrison {
namespace {

template <typename Thing>
void add_if_new(std::vector<Thing>& things, const Thing& thing) {
  if (std::ranges::find(things, thing) == things.end()) things.push_back(thing);
}

// `holder` is an army or a command.
template <typename Holder>
std::vector<Rect> zones_listed_by(const Holder& holder) {
  std::vector<Rect> zones;
  for (const pb::Rect& zone : holder.zones()) zones.push_back(from_message(zone));
  return zones;
}

template <typename Holder>
void add_compounds(const pb::Scenario& scenario, const Holder& holder,
                   std::vector<Compound>& compounds) {
  for (const std::uint32_t id : holder.compounds()) {
    const pb::Rampart& rampart = with_id(scenario.ramparts(), id);
    if (rampart.path_size() > 3 && std::ranges::count(compounds, &rampart, &Compound::rampart) == 0)
      compounds.push_back({&rampart, from_message(rampart.path())});
  }
}

std::vector<Rect> with_bounds_of(const std::vector<Compound>& compounds, std::vector<Rect> zones) {
  for (const Compound& compound : compounds) zones.push_back(compound.bounds());
  return zones;
}

}  // namespace

std::vector<Rect> zones_for(const pb::Scenario& scenario, const pb::Unit& unit) {
  return unit.command() != 0 ? zones_listed_by(with_id(scenario.commands(), unit.command()))
                             : zones_listed_by(army_in(scenario, unit.side()));
}

bool may_deploy_in(const pb::Scenario& scenario, const pb::Unit& unit, SectionId section) {
  const auto& allowed = unit.command() != 0
                            ? with_id(scenario.commands(), unit.command()).sections()
                            : army_in(scenario, unit.side()).sections();
  return std::ranges::count(allowed, raw(section)) > 0;
}

std::vector<Rect> zones_of(const pb::Scenario& scenario, Side side) {
  std::vector<Rect> zones = zones_listed_by(army_in(scenario, side));
  for (const pb::Command& command : scenario.commands()) {
    if (command.side() != side) continue;
    for (const Rect& zone : zones_listed_by(command)) add_if_new(zones, zone);
  }
  return zones;
}

std::vector<std::uint32_t> deployment_sections_of(const pb::Scenario& scenario, Side side) {
  const auto& own = army_in(scenario, side).sections();
  std::vector<std::uint32_t> sections(own.begin(), own.end());
  for (const pb::Command& command : scenario.commands()) {
    if (command.side() != side) continue;
    for (const std::uint32_t section : command.sections()) add_if_new(sections, section);
  }
  return sections;
}

Point centre_of_interest(const pb::Scenario& scenario) {
  Point sum;
  int count = 0;
  const auto add = [&](const auto& place) {
    if (place.red_points() + place.blue_points() == 0) return;
    sum = sum + from_message(place.shape().centre());
    ++count;
  };
  std::ranges::for_each(scenario.sections(), add);
  std::ranges::for_each(scenario.objectives(), add);
  if (count == 0) return {scenario.width() / 2, scenario.depth() / 2};
  return {sum.x / count, sum.y / count};
}

std::vector<Compound> compounds_for(const pb::Scenario& scenario, const pb::Unit& unit) {
  std::vector<Compound> compounds;
  if (unit.command() != 0) {
    add_compounds(scenario, with_id(scenario.commands(), unit.command()), compounds);
  } else {
    add_compounds(scenario, army_in(scenario, unit.side()), compounds);
  }
  return compounds;
}

std::vector<Compound> compounds_of(const pb::Scenario& scenario, Side side) {
  std::vector<Compound> compounds;
  add_compounds(scenario, army_in(scenario, side), compounds);
  for (const pb::Command& command : scenario.commands()) {
    if (command.side() == side) add_compounds(scenario, command, compounds);
  }
  return compounds;
}

std::vector<Rect> deployment_ground_for(const pb::Scenario& scenario, const pb::Unit& unit) {
  return with_bounds_of(compounds_for(scenario, unit), zones_for(scenario, unit));
}

std::vector<Rect> deployment_ground_of(const pb::Scenario& scenario, Side side) {
  return with_bounds_of(compounds_of(scenario, side), zones_of(scenario, side));
}

}  // namespace garrison
