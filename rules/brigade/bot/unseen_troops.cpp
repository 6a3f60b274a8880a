#include "rules/brigade/bot/unseen_troops.h"

#include <algorithm>
#include <vector>

#include "rules/bots/hiding.h"
#include "rules/bots/rough_measures.h"
#include "rules/brigade/command/generals.h"
#include "rules/brigade/house_rules/house_rules.h"
#include "rules/brigade/towns/garrisons.h"
#include "rules/brigade/troops/arms.h"
#include "rules/table/sight/sightings.h"
#include "rules/table/state/deployment_places.h"

namespace garrison::brigade {
namespace {

// H9: a general is on the table as soon as any of his command is.
bool is_known_to_be_absent(const Position& world, const pb::Unit& unit) {
  const CommandId command{unit.command()};
  return command != CommandId::kNone && world.layout().command(command).has_general() &&
         world.find<pb::GeneralMarker>(command) == nullptr;
}

// Whether a garrison there would have had a shot at the enemy, and a reason to take it.
bool has_kept_silent(const Position& world, const HouseRules& house, const pb::Unit& unit,
                     SectionId section) {
  if (2 * world.status().turn() <= world.last_turn()) return false;
  for (const pb::Part& part : world.parts()) {
    if (part.side() != unit.side() && !is_inside(part) &&
        within(world.layout().shape(section), world.rect_of(part),
               arm_of(house, unit).long_range.range))
      return true;
  }
  return false;
}

// Each section that could hide the unit, as many times as it is likely to.
std::vector<SectionId> lots_to_hide_in(const Position& world, const HouseRules& house,
                                       const pb::Unit& unit) {
  constexpr int kMostLotsForWorth = 5;
  constexpr int kLotsUnlessSilent = 3;
  const Layout& layout = world.layout();
  const pb::Scenario& scenario = layout.scenario();
  std::vector<SectionId> lots;
  for (const pb::Section& section : scenario.sections()) {
    const SectionId id = id_of(section);
    if (!world.stands(id) || garrison_of(world, id) != nullptr ||
        sighting_of(world, id, unit.side()) != nullptr)
      continue;
    if (!may_deploy_in(scenario, unit, id) && !may_be_set_up_in(layout, unit.side(), id)) continue;
    const int worth = 1 + std::min(points_for(section, unit.side()), kMostLotsForWorth);
    const int count = worth * (has_kept_silent(world, house, unit, id) ? 1 : kLotsUnlessSilent);
    lots.insert(lots.end(), count, id);
  }
  return lots;
}

}  // namespace

void hide_unseen(Resolution& world, const RuleSet& rules, Side side, Random& random) {
  const pb::Scenario& scenario = world.layout().scenario();
  const auto house = house_rules_of<HouseRules>(scenario);
  std::vector<const pb::Unit*> units;
  for (const pb::Unit& unit : scenario.units()) {
    if (unit.side() == side && is_unseen(world, unit) && arm_of(house, unit).may_enter_towns &&
        !is_known_to_be_absent(world, unit))
      units.push_back(&unit);
  }
  random.shuffle(units);
  const View theirs = world.view(role_of(side));
  const auto hide = [&](const pb::Unit& unit, SectionId section) {
    pb::Placement placement;
    placement.set_unit(unit.id());
    placement.set_section(raw(section));
    const pb::Part part = rules.muster(theirs, placement, {}).value();
    world.edit<pb::Part>(id_of(part)) = part;
    world.set_secrecy<pb::Part>(id_of(part), side);
  };

  for (const pb::Section& section : scenario.sections()) {
    const SectionId id = id_of(section);
    if (units.empty() || !is_seen_held(world, id, side) || garrison_of(world, id) != nullptr)
      continue;
    const auto its_own = std::ranges::find_if(
        units, [&](const pb::Unit* unit) { return may_deploy_in(scenario, *unit, id); });
    const auto unit = its_own != units.end() ? its_own : units.begin();
    hide(**unit, id);
    units.erase(unit);
  }
  for (const pb::Unit* unit : units) {
    const std::vector<SectionId> lots = lots_to_hide_in(world, house, *unit);
    if (!lots.empty()) hide(*unit, random.pick(lots));
  }
}

}  // namespace garrison::brigade
