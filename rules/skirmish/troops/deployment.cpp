#include "rules/skirmish/troops/deployment.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "rules/skirmish/buildings/capacity.h"
#include "rules/skirmish/buildings/openings.h"
#include "rules/skirmish/buildings/structures.h"
#include "rules/skirmish/state/skirmish_position.h"
#include "rules/skirmish/troops/formation.h"
#include "rules/skirmish/troops/leaders.h"
#include "rules/skirmish/troops/parts.h"
#include "rules/table/state/deployment_places.h"
#include "rules/table/state/timetable.h"

namespace garrison::skirmish {
namespace {

Result<> check_garrison(const SkirmishPosition& view, const pb::Part& part,
                        const std::vector<pb::Part>& placed) {
  const SectionId section = section_of(part);
  const pb::SkirmishSection& spec = view.section(section);
  if (has_machine(part) && !spec.bears_machine()) {
    return refuse("S23", "a war machine can be deployed in the open, or on the parapet of a tower");
  }
  int room = static_cast<int>(spec.capacity());
  for (const pb::Part& other : placed) {
    if (section_of(other) != section) continue;
    room -= models_of(other) * bulk_of(view.profile(other), view.house);
    if (has_machine(part) && has_machine(other)) {
      return refuse("S23", "the parapet of {} bears only one machine", view.name(section));
    }
  }
  return check_fit(view, section, view.profile(part), models_of(part), room);
}

Result<> form_up(const SkirmishPosition& view, const pb::Placement& placement, pb::Part& part) {
  const std::uint32_t usual = usual_files(view, part);
  const std::uint32_t whole = view.layout.unit(unit_of(part)).models();
  const bool chosen = placement.has_files() && !has_machine(part);
  part.mutable_skirmish()->set_files(chosen ? std::min(placement.files(), whole) : usual);
  const Rect footprint = footprint_at(view, part, from_message(placement.at()), placement.facing());
  *part.mutable_footprint() = to_message(footprint);
  if (is_loose(part) && !may_be_loose(view, part, footprint)) {
    return too_far_to_be_loose(view, part);
  }
  return {};
}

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
  // worth or
  // the more it is threatened; none if all are full.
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

template <typename Test>
std::vector<UnitId> units_that(const SkirmishPosition& table, const Test& test) {
  std::vector<UnitId> units;
  for (const pb::Unit& unit : table.layout.scenario().units()) {
    if (test(unit)) units.push_back(id_of(unit));
  }
  return units;
}

Passage passage_at(const SkirmishPosition& table, const SectionOpening& opening) {
  const auto passes = [&](const pb::Unit& unit) {
    const pb::Profile& troops = unit.skirmish();
    return opening.fits(troops) && !troops.weapon().has_machine() &&
           can_be_in(table, opening.section, troops) &&
           (!opening.is_inner() || can_be_in(table, opening.beyond, troops)) &&
           (!opening.is_way_up() || opening.is_flown_to(troops) ||
            (opening.spec->takes_ladder() && troops.ladders() > 0));
  };
  return {opening.section,
          opening.beyond,
          opening.at,
          opening.outward,
          units_that(table, passes),
          opening.spec->has_barred() ? enemy_of(opening.spec->owner()) : pb::SIDE_UNSPECIFIED};
}

// S26, S27, S32: through the gate, through a breach or overhead. Each is a passage on both sides of
// the rampart.
void add_ways_across(const SkirmishPosition& table, const pb::Section& section,
                     std::vector<Passage>& passages) {
  const Rect rect = from_message(section.shape());
  const auto add = [&](const auto& passes, Side barred_against) {
    for (const pb::Face face : {pb::FACE_FRONT, pb::FACE_REAR})
      passages.push_back({id_of(section),
                          {},
                          rect.point_off_face(face),
                          rect.outward(face),
                          units_that(table, passes),
                          barred_against});
  };
  add([](const pb::Unit& unit) { return unit.skirmish().flies(); }, pb::SIDE_UNSPECIFIED);
  for (const Side side : kSides) {
    add(
        [&](const pb::Unit& unit) {
          return unit.side() == side && can_destroy(unit, section.skirmish().structure(),
                                                    StructureKind::kWalls, table.house);
        },
        side);
  }
  if (!section.has_gateway()) return;
  add([](const pb::Unit&) { return true; },
      enemy_of(table.opening(OpeningId{section.gateway().gate()}).owner()));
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

Result<pb::Part> part_placed(const SkirmishView& view, const pb::Placement& placement,
                             const std::vector<pb::Part>& placed) {
  const pb::Unit& unit = view.layout.unit(UnitId{placement.unit()});
  const SectionId section{placement.section()};
  pb::Part part;
  part.set_id(raw(placement.has_at() ? part_id(id_of(unit)) : inside_id(id_of(unit), section)));
  part.set_unit(unit.id());
  part.set_side(unit.side());
  part.set_models(placement.models());
  part.set_section(raw(section));
  if (std::ranges::count(placed, part.id(), &pb::Part::id) > 0) {
    return refuse("S2", "{} can have one part in each section, and one in the open", unit.name());
  }
  pb::SkirmishPart& state = *part.mutable_skirmish();
  state.set_machine(unit.skirmish().weapon().has_machine());
  if (state.machine() && placement.models() != unit.models()) {
    return refuse("S23", "the crew of {} must all be with it", unit.name());
  }
  if (std::ranges::count(placed, unit.id(), &pb::Part::unit) == 0) {
    state.set_ram(unit.skirmish().ram());
    state.set_ladders(unit.skirmish().ladders());
  }
  // S31: in the open a leader takes his place in his unit, wherever he was put.
  const auto host =
      std::ranges::find(placed, raw(part_id(UnitId{unit.skirmish().joins()})), &pb::Part::id);
  if (placement.has_at() && host != placed.end()) return standing_with(view, part, *host);
  GARRISON_TRY(placement.has_at() ? form_up(view, placement, part)
                                  : check_garrison(view, part, placed));
  return part;
}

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

std::vector<Passage> passages_of(const SkirmishPosition& table) {
  std::vector<Passage> passages;
  for (const pb::Opening& spec : table.layout.scenario().openings()) {
    const auto opening = opening_of(table, SectionId{spec.section()}, OpeningId{spec.id()});
    if (opening && opening->may_be_passed()) passages.push_back(passage_at(table, *opening));
  }
  for (const pb::Section& section : table.layout.scenario().sections()) {
    if (section.rampart() != 0) add_ways_across(table, section, passages);
  }
  return passages;
}

}  // namespace garrison::skirmish
