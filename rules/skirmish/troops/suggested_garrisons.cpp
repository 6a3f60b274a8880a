#include "rules/skirmish/troops/suggested_garrisons.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "rules/skirmish/buildings/capacity.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/timetable.h"

namespace garrison::skirmish {
namespace {

// The sections that a side may deploy in, as they fill up.
class GarrisonDraw {
 public:
  GarrisonDraw(const SkirmishView& view, Random& random) : view_(view), random_(random) {
    for (const std::uint32_t id : view.layout.deployment_sections(view.side)) {
      room_[SectionId{id}] = static_cast<int>(view.section(SectionId{id}).capacity());
    }
    for (const pb::SetUp& start : timetable_of(view.pieces, view.side).set_ups()) {
      const pb::Unit& unit = view.layout.unit(UnitId{start.unit()});
      if (const auto room = room_.find(SectionId{start.section()}); room != room_.end())
        room->second -= models_of(unit) * bulk_of(unit.skirmish(), view.house);
    }
  }

  // Draws a section with room for so many models and their leaders, the likelier the more it is
  // worth or threatened; none if all are full.
  SectionId draw(const pb::Unit& unit, int models, const std::vector<const pb::Unit*>& leaders) {
    const pb::Profile& profile = unit.skirmish();
    constexpr int kMostLotsForWorth = 4;
    const bool machine = profile.weapon().has_machine();
    int kept = 0;
    for (const pb::Unit* leader : leaders) kept += bulk_of(leader->skirmish(), view_.house);
    std::vector<SectionId> lots;
    for (const auto& [section, room] : room_) {
      const auto can_come = [&, there = section](const pb::Unit* leader) {
        return can_be_in(view_, there, leader->skirmish()) &&
               may_deploy_in(view_.layout.scenario(), *leader, there);
      };
      if (!std::ranges::all_of(leaders, can_come)) continue;
      const bool bears =
          view_.section(section).bears_machine() && std::ranges::count(armed_, section) == 0;
      if ((machine && !bears) || !may_deploy_in(view_.layout.scenario(), unit, section) ||
          !check_fit(view_, section, profile, models, room - kept))
        continue;
      lots.insert(
          lots.end(),
          1 + std::min(points_for(view_.layout.section(section), view_.side), kMostLotsForWorth) +
              lots_for_threat(section),
          section);
    }
    if (lots.empty()) return SectionId::kNone;
    const SectionId section = random_.pick(lots);
    room_[section] -= kept + (models * bulk_of(profile, view_.house));
    if (machine) armed_.push_back(section);
    return section;
  }

 private:
  // S26: a rampart is manned first where it faces the enemy's home, and thinly all along that.
  [[nodiscard]] int lots_for_threat(SectionId id) const {
    constexpr int kLotsForFacingTheEnemy = 12;
    const pb::Section& section = view_.layout.section(id);
    const int toward_enemy = bearing_of(view_.layout.army(enemy_of(view_.side)).home());
    const bool is_bare = std::cmp_equal(room_.at(id), section.skirmish().capacity());
    return section.rampart() != 0 && is_bare &&
                   angle_between(section.shape().facing(), toward_enemy) < 90
               ? kLotsForFacingTheEnemy
               : 0;
  }

  const SkirmishView& view_;
  Random& random_;
  std::map<SectionId, int> room_;
  std::vector<SectionId> armed_;
};

// S31: the leaders that are to be deployed with the unit.
std::vector<const pb::Unit*> leaders_joining(const SkirmishView& view, const pb::Unit& unit) {
  std::vector<const pb::Unit*> leaders;
  for (const pb::Unit& other : view.layout.scenario().units()) {
    if (other.skirmish().joins() == unit.id() && is_to_be_deployed(view.pieces, other))
      leaders.push_back(&other);
  }
  return leaders;
}

void place_inside(const pb::Unit& unit, int models, SectionId section,
                  std::vector<pb::Placement>& garrisons) {
  pb::Placement& placement = garrisons.emplace_back();
  placement.set_unit(unit.id());
  placement.set_models(models);
  placement.set_section(raw(section));
}

void draw_for_unit(const SkirmishView& view, const pb::Unit& unit, GarrisonDraw& sections,
                   Random& random, std::vector<pb::Placement>& garrisons) {
  const pb::Profile& profile = unit.skirmish();
  const int least = profile.size() == pb::SIZE_MAN ? view.house.least_part : 1;
  std::vector<const pb::Unit*> leaders = leaders_joining(view, unit);
  std::map<SectionId, int> shares;
  for (int left = models_of(unit); left > 0;) {
    const bool whole = left < 2 * least || profile.weapon().has_machine();
    const int models = whole ? left : random.between(least, std::min(2 * least - 1, left - least));
    const SectionId section = sections.draw(unit, models, leaders);
    if (section == SectionId::kNone) break;
    for (const pb::Unit* leader : std::exchange(leaders, {}))
      place_inside(*leader, 1, section, garrisons);
    shares[section] += models;
    left -= models;
  }
  for (const auto& [section, models] : shares) place_inside(unit, models, section, garrisons);
}

}  // namespace

std::vector<pb::Placement> draw_garrisons(const SkirmishView& view, Random& random) {
  std::vector<const pb::Unit*> units;
  for (const pb::Unit& unit : view.layout.scenario().units()) {
    const pb::Profile& troops = unit.skirmish();
    // A leader who joins a unit is drawn with it.
    const bool belongs_outside = troops.ram() || troops.ladders() > 0 || troops.joins() != 0;
    if (unit.side() == view.side && !belongs_outside && is_to_be_deployed(view.pieces, unit))
      units.push_back(&unit);
  }
  random.shuffle(units);
  // A machine has the fewest places to go.
  std::ranges::stable_partition(
      units, [](const pb::Unit* unit) { return unit->skirmish().weapon().has_machine(); });
  GarrisonDraw sections(view, random);
  std::vector<pb::Placement> garrisons;
  for (const pb::Unit* unit : units) draw_for_unit(view, *unit, sections, random, garrisons);
  return garrisons;
}

}  // namespace garrison::skirmish
