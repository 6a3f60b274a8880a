#include "rules/brigade/deployment/deployment.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "rules/brigade/towns/faces.h"
#include "rules/brigade/troops/arms.h"
#include "rules/brigade/troops/brigades.h"
#include "rules/table/movement/part_changes.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/timetable.h"

namespace garrison::brigade {
namespace {

// A section has one lot in the draw, and one more for each point that it is worth, up to this many.
constexpr int kMostLotsForWorth = 5;

}  // namespace

Result<pb::Part> muster_brigade(const View& view, const HouseRules& house,
                                const pb::Placement& placement,
                                const std::vector<pb::Part>& placed) {
  const pb::Unit& unit = view.layout().unit(UnitId{placement.unit()});
  pb::Part part;
  part.set_id(raw(part_id(id_of(unit))));
  part.set_unit(unit.id());
  part.set_side(unit.side());
  part.set_models(1);
  part.mutable_brigade()->set_morale(std::max(unit.brigade().morale(), pb::MORALE_FORMED));
  if (placement.has_at()) {
    part.mutable_brigade()->set_formation(first_formation(view, house, part));
    *part.mutable_footprint() = to_message(
        footprint_at(view, house, part, from_message(placement.at()), placement.facing()));
    return part;
  }

  if (const Arm arm = arm_of(house, unit); !arm.may_enter_towns)
    return refuse(arm.fighting.is_cavalry ? "B17" : "B1", "{} is {}, and cannot be in a town",
                  unit.name(), arm.noun);
  for (const pb::Part& other : placed) {
    if (other.section() != placement.section()) continue;
    return refuse("B5", "{} holds one brigade, and {} is there",
                  view.layout().name(section_of(other)), view.name(other));
  }
  part.set_section(placement.section());
  if (!unit.brigade().starts_unestablished() || house.moves_to_occupy == 0) {
    part.mutable_brigade()->set_occupation(house.moves_to_occupy);
    part.mutable_brigade()->set_established(true);
  }
  return part;
}

void take_starting_casualties(Resolution& resolution) {
  for (const pb::Unit& unit : resolution.layout().scenario().units()) {
    const std::uint32_t casualties = unit.brigade().casualties();
    if (casualties == 0) continue;
    edit_losses_of(resolution, id_of(unit)).set_casualties(casualties);
    // The event has no place, since the brigade may be hidden.
    pb::Suffered& suffered =
        *resolution
             .tell({"T16", unit.side()}, resolution.words("{} starts with {}.", unit.name(),
                                                          counted(static_cast<int>(casualties),
                                                                  "casualty", "casualties")))
             .mutable_suffered();
    suffered.set_unit(unit.id());
    suffered.set_casualties(casualties);
  }
}

std::vector<pb::Placement> draw_garrisons(const View& view, const HouseRules& house,
                                          Random& random) {
  const pb::Scenario& scenario = view.layout().scenario();
  std::vector<std::uint32_t> lots;
  for (const std::uint32_t id : view.layout().deployment_sections(view.side())) {
    if (std::ranges::count(timetable_of(view, view.side()).set_ups(), id, &pb::SetUp::section) > 0)
      continue;
    const int worth = points_for(view.layout().section(SectionId{id}), view.side());
    lots.insert(lots.end(), 1 + std::min(worth, kMostLotsForWorth), id);
  }
  std::vector<std::uint32_t> candidates;
  for (const pb::Unit& unit : scenario.units()) {
    if (unit.side() == view.side() && arm_of(house, unit).may_enter_towns &&
        is_to_be_deployed(view, unit))
      candidates.push_back(unit.id());
  }
  random.shuffle(candidates);

  std::vector<pb::Placement> garrisons;
  for (const std::uint32_t unit : candidates) {
    std::vector<std::uint32_t> its_lots = lots;
    std::erase_if(its_lots, [&](std::uint32_t id) {
      return !may_deploy_in(scenario, view.layout().unit(UnitId{unit}), SectionId{id});
    });
    if (its_lots.empty()) continue;
    pb::Placement& placement = garrisons.emplace_back();
    placement.set_unit(unit);
    placement.set_section(random.pick(its_lots));
    std::erase(lots, placement.section());
  }
  return garrisons;
}

std::vector<Passage> passages_of(const Position& table, const HouseRules& house) {
  const Layout& layout = table.layout();
  std::vector<UnitId> units;
  for (const pb::Unit& unit : layout.scenario().units()) {
    if (arm_of(house, unit).may_enter_towns) units.push_back(id_of(unit));
  }
  std::vector<Passage> passages;
  for (const pb::Section& section : layout.scenario().sections()) {
    const SectionId id = id_of(section);
    const Rect rect = layout.rect(id);
    for (const pb::Face face : kFaces) {
      if (gives_onto_open_ground(table, house, rect, face))
        passages.push_back({id, {}, rect.point_off_face(face), rect.outward(face), units});
    }
    for (const pb::Section& other : layout.scenario().sections()) {
      if (face_shared_with(layout, id, id_of(other)))
        passages.push_back({.section = id, .beyond = id_of(other), .units = units});
    }
  }
  return passages;
}

}  // namespace garrison::brigade
